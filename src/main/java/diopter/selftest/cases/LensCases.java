package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectImage;

import diopter.scene.Scene;
import diopter.testing.Checks;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Spherical, conic and aspheric lenses. */
final class LensCases {
  private static final double IOR = 1.5;
  private static final int PIXEL_COUNT = 256;

  private LensCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases = new ArrayList<>(SolidCases.createCases(Family.LENSES));
    cases.add(
        createFocusCase(
            "a hyperboloid focuses to a point", "conic: " + -IOR * IOR, PIXEL_COUNT, PIXEL_COUNT));
    cases.add(
        createFocusCase(
            "a hyperboloid as aspheric terms focuses to a point",
            "conic: -1, aspheric: " + expandHyperboloid(),
            PIXEL_COUNT,
            PIXEL_COUNT));
    cases.add(
        createFocusCase("a sphere has spherical aberration", "conic: 0", 1, PIXEL_COUNT / 4 - 1));
    return cases;
  }

  private static List<Double> expandHyperboloid() {
    double curvature = -0.1;
    List<Double> terms = new ArrayList<>();
    double term = curvature / 2;
    for (int order = 1; order <= 10; order++) {
      term *= (1 - IOR * IOR) * curvature * curvature * (2 * order - 1) / (2 * order + 2);
      terms.add(term);
    }
    return terms;
  }

  /** Counts the pixels across an f/2 lens that see a small emitter at its paraxial focus. */
  private static TestCase createFocusCase(
      String name, String backSurface, int minLitCount, int maxLitCount) {
    Scene scene =
        Scenes.parse(
            """
            camera: {type: orthographic, height: 0.039, position: [0, 0, 10], up: [1, 2, 0]}
            image: {width: %s, height: 1, samples: 16, max_bounces: 2, filter: box}
            objects:
              - {type: lens, center: [0, 0, 1], diameter: 10, thickness: 2, back: {radius: -10, %s}}
              - {type: sphere, center: [0, 0, -20], radius: 0.001,
                 material: {type: emitter, radiance: 1}}
            """,
            PIXEL_COUNT, backSurface);
    return new TestCase(
        name,
        scene,
        expectImage(
            image -> {
              double litCount =
                  (double) Arrays.stream(Pixels.greys(image)).filter(grey -> grey > 0).count();
              Checks.assertBetween("the count of lit pixels", litCount, minLitCount, maxLitCount);
            }));
  }
}

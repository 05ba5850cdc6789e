package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectColor;
import static diopter.selftest.cases.Expectation.expectGrey;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Probes;
import diopter.testing.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Whitted's integrator, which evaluates its formulas without noise. */
public final class ClassicCases {
  public static final String ONE_SAMPLE = "integrator: classic, samples: 1";
  private static final Vec3 TO_CAMERA = new Vec3(-0.6, 0.8, 0);

  private ClassicCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases =
        new ArrayList<>(
            List.of(
                createDiffuseCase("{type: point, position: [30, 40, 0], intensity: 2}", 1.6),
                createDiffuseCase("{type: point, position: [0, -1, 0]}", 0),
                createDiffuseCase("{type: directional, direction: [4, -3, 0], irradiance: 2}", 1.2),
                createDiffuseCase(
                    "{type: spot, position: [0, 2, 0], direction: [1, -1, 0], angle: 91}", 1),
                createDiffuseCase(
                    "{type: spot, position: [0, 2, 0], direction: [1, -1, 0], angle: 89}", 0),
                createDiffuseCase(
                    "{type: point, position: [3, 4, 0]}, {type: point, position: [0, 9, 0], intensity: 0.01},"
                        + " {type: directional, direction: [4, -3, 0]}, {type: ambient, color: 0.1}",
                    1.51),
                createHighlightCase(0.6, 0.8),
                createHighlightCase(0, 1),
                createHighlightCase(0.96, 0.28),
                createHighlightCase(-0.96, 0.28),
                createHighlightCase(0.96, -0.28),
                createPhongDefaultsCase()));
    addSpecularCases(cases);
    Stream.of(0, 1, 2, 5).map(ClassicCases::createBounceCountCase).forEach(cases::add);
    return cases;
  }

  private static TestCase createDiffuseCase(String lights, double sum) {
    return new TestCase(
        "diffuse: " + lights,
        Probes.floor(ONE_SAMPLE, lights, ""),
        expectGrey(Probes.FLOOR_ALBEDO * sum));
  }

  private static TestCase createHighlightCase(double x, double y) {
    Vec3 color = new Vec3(0.9, 0.5, 0.1);
    Scene scene =
        createObliqueView(
            """
            lights: [{type: ambient, color: 0.2}, {type: point, position: %s, intensity: 2}],
            objects: [{type: plane, material: {type: phong, color: %s, ambient: 0.5, diffuse: 0.7,
                                               specular: 0.4, shininess: 6}}]
            """,
            new Vec3(x, y, 0).times(9), color);
    double cosine = y > 0 ? Math.max(0, new Vec3(-x, y, 0).dot(TO_CAMERA)) : 0;
    Vec3 expected =
        color
            .times(0.5 * 0.2 + 0.7 * 2 * Math.max(0, y))
            .plus(Vec3.all(0.4 * 2 * Math.pow(cosine, 6)));
    return new TestCase("Phong highlight from " + x + ", " + y, scene, expectColor(expected));
  }

  private static TestCase createPhongDefaultsCase() {
    Scene scene =
        createObliqueView(
            """
            lights: [{type: ambient, color: 0.2}, {type: directional, direction: [-1, -1, 0]}],
            objects: [{type: plane, material: {type: phong, color: 1}}]
            """);
    double cosine = Math.sqrt(0.5);
    return new TestCase(
        "Phong defaults",
        scene,
        expectGrey(0.2 + 0.9 * cosine + 0.5 * Math.pow(1.4 * cosine, 100)));
  }

  /** The background is 0.9 in the mirror direction; below, it gives the refracted ray's slope. */
  private static void addSpecularCases(List<TestCase> cases) {
    double cosine = Math.sqrt(1 - 0.4 * 0.4);
    double below = (1 - cosine) / 2;
    double fresnel =
        (Math.pow((0.8 - 1.5 * cosine) / (0.8 + 1.5 * cosine), 2)
                + Math.pow((1.5 * 0.8 - cosine) / (1.5 * 0.8 + cosine), 2))
            / 2;
    cases.addAll(
        List.of(
            createSpecularCase(
                "metal, color: 0.5, roughness: 0.7", 1, 0.9 * (0.5 + 0.5 * Math.pow(0.2, 5))),
            createSpecularCase("glass, roughness: 0.7", 1, 0.9 * fresnel + below * (1 - fresnel)),
            createSpecularCase("phong, reflective: 0.3", 1, 0.9 * 0.3),
            createSpecularCase(
                "phong, reflective: 0.3, transparency: 0.6", 1, 0.9 * 0.3 + below * 0.6),
            createSpecularCase("phong, transparency: 0.6, ior: 1", 1, 0.1 * 0.6),
            // From inside the glass, total internal reflection adds the transmitted weight.
            createSpecularCase("glass, ior: 2", -1, 0.9),
            createSpecularCase(
                "phong, ior: 2, reflective: 0.1, transparency: 0.6", -1, 0.9 * 0.7)));
  }

  private static TestCase createSpecularCase(String material, int normalY, double expected) {
    Scene scene =
        createObliqueView(
            "background: {type: gradient, bottom: 0, top: 1},"
                + " objects: [{type: plane, normal: [0, %s, 0], material: {type: %s}}]",
            normalY, material);
    return new TestCase("reflection and refraction: " + material, scene, expectGrey(expected));
  }

  /** Between two mirrors, each bounce adds the ambient term once more, at half the weight. */
  private static TestCase createBounceCountCase(int maxBounces) {
    Scene scene =
        Probes.along(
            TO_CAMERA,
            Vec3.ZERO,
            ONE_SAMPLE + ", max_bounces: " + maxBounces,
            "lights: [{type: ambient, color: 1}], objects: [%s]",
            Solid.group(
                "{type: plane}, {type: plane, point: [0, 1, 0]}",
                "{type: phong, color: 1, reflective: 0.5}",
                "[]"));
    return new TestCase(
        "max_bounces " + maxBounces, scene, expectGrey(2 - Math.pow(0.5, maxBounces - 1)));
  }

  private static Scene createObliqueView(String sections, Object... values) {
    return Probes.along(TO_CAMERA, Vec3.ZERO, ONE_SAMPLE, sections, values);
  }
}

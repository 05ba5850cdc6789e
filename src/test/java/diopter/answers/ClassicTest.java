package diopter.answers;

import static diopter.selftest.cases.ClassicCases.ONE_SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.OnOneLayout;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whitted's integrator gives its formulas, and without noise unless a light has a size. */
class ClassicTest extends OnOneLayout {
  private static final String MANY_SAMPLES = "integrator: classic, samples: 1024";

  /** So far up that the cosine is 1 all over them. */
  private static final String OVERHEAD = "[{rotate_x: 50}, {translate: [0, 500, 0]}]";

  private static final String LAMP = "{type: emitter, radiance: 2}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
specular: 0                                                | 0.6
metallic: 1, roughness: 1                                  | 0.6
metallic: 1, roughness: 0                                  | 1.5
roughness: 0                                               | 0.72
roughness: 0, specular: 0, clearcoat: 1                    | 0.72
roughness: 0, transmission: 1                              | 1.56
roughness: 0, transmission: 1, thickness: 1                | 1.56
specular: 0, emissive: 2                                   | 2.6
""")
  void principledIsTheNearestPhong(String fields, double expected) {
    // Head-on, with a sun of 1 at 60 degrees, an ambient light of 0.7, and a sky of 3 to mirror.
    Scene scene =
        Probes.along(
            Vec3.Y,
            Vec3.ZERO,
            "integrator: classic, samples: 256",
"""
background: 3,
lights: [{type: ambient, color: 0.7}, {type: directional, direction: [1.7320508, -1, 0]}],
objects: [{type: disk, material: {type: principled, base_color: 0.5, %s}}]
""",
            fields);
    assertThat(Pixels.mean(renderer.render(scene))).isCloseTo(expected, within(0.01));
  }

  @Test
  void aShadowLeavesTheAmbientAndTheOtherLights() {
    String lights =
        "{type: point, position: [0, 4, 0]}, {type: point, position: [3, 4, 0]},"
            + " {type: ambient, color: 0.1}";
    Scene scene = Probes.floor(ONE_SAMPLE, lights, "{type: sphere, center: [0, 2, 0]}");
    Pixels.assertGrey(renderer.render(scene), Probes.FLOOR_ALBEDO * 0.9);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "INSTANCED_MESH")
  void anEmitterInFullViewCountsInFull(Solid solid) {
    assertLitBy(solid.of(LAMP, OVERHEAD), 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{type: quad, corner: [-1, 0, -1], u: [2, 0, 0], v: [0, 0, 2]}",
        "{type: disk, normal: [0, -1, 0]}",
        "{type: triangle, vertices: [[0, 0, 0], [1, 0, 0], [0, 0, 1]]}",
        "{type: cylinder, axis: [1, 0, 0], radius: 0.1}"
      })
  void soDoesAFlatOrSlenderOne(String shape) {
    assertLitBy(Solid.group(shape, LAMP, OVERHEAD), 2);
  }

  @ParameterizedTest
  @EnumSource(names = {"SPHERE", "BOX", "CONE", "MESH"})
  void anEmitterHalfHiddenCountsHalf(Solid solid) {
    String screen = "{type: quad, corner: [0, 250, -9], u: [9, 0, 0], v: [0, 0, 18]}";
    Scene scene =
        Probes.floor(
            "integrator: classic, samples: 8192", "", solid.of(LAMP, OVERHEAD) + ", " + screen);
    renderer.measure(scene).assertIs(Probes.FLOOR_ALBEDO);
  }

  /** The mean cosine over a cone is halfway between its edge's and 1. */
  @Test
  void theCosineIsAveragedOverANearEmitter() {
    String ball = "{type: sphere, center: [0, 5, 0], radius: 3, material: {type: emitter}}";
    String sun = "{type: directional, direction: [0, -1, 0], angle: 120}";
    renderer.measure(Probes.floor(MANY_SAMPLES, "", ball)).assertIs(Probes.FLOOR_ALBEDO * 0.9);
    renderer.measure(Probes.floor(MANY_SAMPLES, sun, "")).assertIs(Probes.FLOOR_ALBEDO * 0.75);
  }

  @ParameterizedTest
  @EnumSource(names = {"SPHERE", "BOX", "CYLINDER"})
  void splittingLosesNoLightInGlass(Solid solid) {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [1, 2, 3], look_at: [0, 0, 0]}
            image: {width: 16, height: 16, max_bounces: 10000, %s}
            background: 1
            objects: [%s]
            """,
            ONE_SAMPLE, solid.of("{type: glass}", "[]"));
    Pixels.assertGrey(renderer.render(scene), 1);
  }

  private void assertLitBy(String lamp, double radiance) {
    Scene scene = Probes.floor("integrator: classic, samples: 256", "", lamp);
    Pixels.assertGrey(renderer.render(scene), Probes.FLOOR_ALBEDO * radiance);
  }
}

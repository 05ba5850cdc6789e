package diopter.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import diopter.image.Image;
import diopter.scene.Scene;
import diopter.testing.Estimate;
import diopter.testing.Models;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Glass around the camera, and in contact with a floor. */
class GlassTest extends OnEveryBackend {

  /** Radiance within glass is the index squared times that outside. */
  @ParameterizedTest
  @EnumSource(names = {"SPHERE", "BOX", "LENS_BY_RADII", "ASPHERIC_LENS", "INSTANCED_MESH"})
  void aCameraInsideGlassKnowsIt(Solid solid) {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 0, 0.2], fov: 1}
            image: {width: 2, height: 2, samples: 64, max_bounces: 1000}
            background: 1
            objects: [%s]
            """,
            solid.of("{type: glass}", "[]"));
    renderer.measure(scene).assertIs(1.5 * 1.5);
  }

  @Test
  void aCameraHalfInGlassKnowsWhichHalf() {
    Image image =
        renderer.render(
            Scenes.parse(
                """
                camera: {type: orthographic, height: 1, position: [-0.01, 0, 0]}
                image: {width: 4, height: 1, samples: 4, filter: box}
                background: 1
                objects:
                  - {type: box, min: [0, -5, -2], max: [5, 5, 1],
                     material: {type: glass, ior: 1, absorption: 0.25}}
                """));
    assertThat(image.pixel(0, 0).mean()).isCloseTo(1, within(Estimate.ROUNDING));
    assertThat(image.pixel(3, 0).mean()).isCloseTo(Math.exp(-0.5), within(Estimate.ROUNDING));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{type: plane, point: [0, 0, 0], normal: [0, 1, 0]}",
        "{type: quad, corner: [-50, 0, -50], u: [0, 0, 100], v: [100, 0, 0]}",
        "{type: triangle, vertices: [[-50, 0, 50], [50, 0, 50], [0, 0, -50]]}"
      })
  void glassStandingOnAFloorLetsNothingUpFromBelow(String floor) {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 5, 4], look_at: [0, 0, 0], fov: 40}
            image: {width: 48, height: 24, samples: 16}
            objects:
              - %s
              - {type: quad, corner: [-9, -0.1, -9], u: [0, 0, 18], v: [18, 0, 0],
                 material: {type: emitter, radiance: 1e6}}
              - {type: box, min: [-3.5, 0, -1], max: [-1.5, 0.7, 1], material: {type: glass}}
              - {type: lens, center: [0, 0.3, 0], axis: [0, 1, 0], diameter: 2, thickness: 0.6,
                 back: {radius: -2}}
              - {type: mesh, file: %s, material: {type: glass},
                 transform: [{rotate_y: 20}, {translate: [2.5, 1, 0]}]}
            """,
            floor, Models.CUBE);
    assertThat(Pixels.mean(renderer.render(scene))).isZero();
  }
}

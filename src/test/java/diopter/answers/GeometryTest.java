package diopter.answers;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.image.Comparison;
import diopter.image.Image;
import diopter.math.Transform;
import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Models;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import diopter.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Axis-aligned rays, negative scales and instances. */
class GeometryTest extends OnEveryBackend {
  private static final String LAMP = "{type: emitter, radiance: 1}";

  @ParameterizedTest
  @CsvSource({"0, 1", "0, -1", "1, 1", "1, -1", "2, 1", "2, -1"})
  void raysAlongAnAxisHitFlatShapes(int axis, int sign) {
    Vec3 normal = Transform.IDENTITY.row(axis);
    Vec3 corner = Vec3.all(1).minus(normal);
    String box = Scenes.yaml("{type: box, min: %s, max: %s}", corner.times(-1), corner);
    String mesh = Scenes.yaml("{type: mesh, file: %s}", Models.CUBE);
    for (String object : List.of(box, mesh)) {
      // The spheres put the shape in a tree. Times -1, a zero component becomes a negative zero.
      Scene scene =
          Scenes.parse(
              """
              camera: {type: orthographic, height: 1, position: %s, look_at: %s}
              image: {width: 8, height: 8, samples: 4, max_bounces: 0}
              background: 1
              objects:
                - %s
                - {type: sphere, center: [9, 9, 9], radius: 1}
                - {type: sphere, center: [-9, -9, -9], radius: 1}
              """,
              normal.times(3 * sign), Vec3.ZERO.times(-sign), object);
      assertThat(Pixels.mean(renderer.render(scene))).as(object).isZero();
    }
  }

  @Test
  void aNegativeScaleGivesTheMirrorImage() {
    Image plain = renderer.render(lopsided(1));
    Image mirrored = renderer.render(lopsided(-1));
    Pixels.assertMatch(Comparison.of(flipped(plain), mirrored));
    assertThat(Comparison.of(plain, mirrored).matches()).isFalse();
  }

  static List<Path> balls() {
    return List.of(Models.BALL, Models.SMOOTH_BALL);
  }

  @ParameterizedTest
  @MethodSource("balls")
  void instancesLookLikeSeparateCopies(Path model) throws IOException {
    Scene instances = threeBalls(model, model, model);
    Scene copies = threeBalls(model, Models.copy(model), Models.copy(model));
    assertThat(World.of(instances).meshes()).hasSize(1);
    assertThat(World.of(copies).meshes()).hasSize(3);
    Pixels.assertMatch(
        Comparison.ofSameSamples(renderer.render(instances), renderer.render(copies)));
  }

  private static Scene threeBalls(Path first, Path second, Path third) {
    return Scenes.parse(
        """
        camera: {position: [0, 0, 8], fov: 25}
        image: {width: 48, height: 24, samples: 32}
        background: {type: gradient, bottom: 0, top: 1}
        lights: [{type: point, position: [2, 4, 4], intensity: 30}]
        objects:
          - {type: mesh, file: %s, transform: [{scale: [1, 1.5, 0.4]}, {rotate_z: 30}]}
          - {type: mesh, file: %s, material: {type: metal, color: 0.9},
             transform: [{scale: [-0.8, 0.8, 0.8]}, {translate: [2.2, 0, 0]}]}
          - {type: mesh, file: %s, material: {type: glass, absorption: 0.3},
             transform: [{scale: [1, 1, -0.7]}, {rotate_y: 50}, {translate: [-2.2, 0, 0]}]}
        """,
        first, second, third);
  }

  private static Scene lopsided(int scaleX) {
    return Scenes.parse(
        """
        camera: {position: [0, 0, 8], fov: 30}
        image: {width: 48, height: 32, samples: 64}
        background: {type: gradient, bottom: 0, top: 0.5}
        objects:
          - type: group
            transform: [{scale: [%1$s, 1, 1]}]
            objects:
              - {type: plane, point: [0, -2, 0], normal: [0, 1, 0]}
              - {type: quad, corner: [-3, -1, -2], u: [2, 0, 0], v: [0, 2, 0], material: %2$s}
              - {type: triangle, vertices: [[0, -1, -2], [3, -1, -2], [3, 2, -2]], material: %2$s}
              - {type: mesh, file: %3$s, material: {type: glass, absorption: 0.5},
                 transform: [{scale: 0.7}, {rotate_y: 30}, {translate: [-1.5, 0, 0]}]}
              - {type: lens, center: [1.5, 0, 0], axis: [1, 0, -2], diameter: 2, thickness: 0.6,
                 front: {radius: 1.5}, material: {type: glass, absorption: 0.5}}
        """,
        scaleX, LAMP, Models.CUBE);
  }

  private static Image flipped(Image image) {
    float[] rgb = new float[image.rgb().length];
    for (int at = 0; at < rgb.length / 3; at++) {
      int opposite = at + image.width() - 1 - 2 * (at % image.width());
      System.arraycopy(image.rgb(), 3 * at, rgb, 3 * opposite, 3);
    }
    return new Image(image.width(), image.height(), rgb);
  }
}

package diopter.answers;

import static diopter.selftest.cases.PhotonCases.LENS;
import static diopter.selftest.cases.PhotonCases.SUN;
import static diopter.selftest.cases.PhotonCases.createFloor;
import static org.assertj.core.api.Assertions.assertThat;

import diopter.render.Film;
import diopter.render.Region;
import diopter.render.SampleRange;
import diopter.render.Tracer;
import diopter.scene.ImageSettings;
import diopter.scene.Scene;
import diopter.testing.Estimate;
import diopter.testing.OnOneLayout;
import diopter.testing.Pixels;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.world.World;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Light that reaches a surface by way of smooth glass and metal. */
class CausticTest extends OnOneLayout {

  private static final Map<String, Estimate> BY_PATHS = new HashMap<>();

  @Test
  void aPointLightIsSeenInAMirrorAsItsImage() {
    // A ceiling mirror at height 2 puts the image of a light at height 1 at height 3.
    Scene scene =
        createFloor(
            0.2,
            "max_bounces: 2",
            "{type: point, position: [0, 1, 0], intensity: 1}",
            "{type: disk, center: [0, 2, 0], radius: 0.1, material: {type: metal, color: 1}}");
    double direct = Pixels.mean(renderer.render(withoutPhotons(scene)));
    renderer
        .measure(World.of(scene), image -> Pixels.mean(image) - direct)
        .assertIs(0.5 / Math.PI / 9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{type: point, position: [0, 1000, 0], intensity: 1e6}", SUN})
  void photonsFindASmallViewOfALargeLake(String light) {

    Scene scene =
        createFloor(
            2,
            "max_bounces: 2",
            light,
            "{type: box, min: [-500, -1, -500], max: [500, 0.6, 500], material: {type: glass}}");
    assertThat(Pixels.greys(renderer.render(scene))).doesNotContain(0);
    renderer.measure(scene).assertIs(0.96 * 0.5 / Math.PI);
  }

  @Test
  void aLookAtNearTheCameraLosesNoCaustic() {
    Scene scene =
        Scenes.parse(
            """
        camera: {fov: 1.6, position: [0, 50, 0], look_at: [0, 49.99, 0]}
        image: {width: 8, height: 8, samples: 1024, max_bounces: 3}
        lights: [{type: directional, direction: [-1, -1, 0]}]
        objects: [{type: plane}, {type: box, min: [1, 0, -1], max: [1.1, 2, 1], material: {type: glass}}]
        """);
    // Two faces at 45 degrees.
    renderer.measure(scene).assertIs(0.9498 * 0.9498 * Math.sqrt(0.5) * 0.5 / Math.PI);
  }

  @Test
  void bouncesAreCountedFromBothEnds() {
    Scene scene = createFloor(0.2, "max_bounces: 2", SUN, LENS);
    assertThat(Pixels.mean(renderer.render(scene))).isZero();
    assertThat(Pixels.mean(renderer.render(scene.withImage(scene.image().withMaxBounces(3)))))
        .isPositive();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{type: sphere, center: [0, 0.8, 0], radius: 0.5, material: {type: glass}}",
        "{type: sphere, center: [0, 0.8, 0], radius: 0.5, material: {type: principled, roughness: 0, transmission: 0.8, thickness: 1, metallic: 0.3, clearcoat: 1}}, {type: disk, center: [0, 1.5, 0], material: {type: principled, roughness: 0, transmission: 0.8, alpha: 0.7}}",
        "{type: sphere, center: [0, 0.8, 0], radius: 0.5, material: {type: glass, roughness: 0.08, abbe: 5}, motion: [0.4, 0, 0]}",
        "{type: cylinder, center: [0, 0.5, 0], radius: 0.6, height: 1, capped: false, material: {type: phong, reflective: 0.6}}",
        "{type: box, min: [-1, 0.7, -1], max: [1, 0.8, 1], material: {type: glass}}, {type: sphere, center: [0.3, 0.2, 0], radius: 0.2, material: {type: diffuse, color: 0.9}}"
      })
  void photonsAgreeWithPathsUnderALargeLight(String objects) {
    String lights =
        "{type: quad, corner: [-0.6, 3.5, -0.6], u: [1.2, 0, 0], v: [0, 0, 1.2], material: {type: emitter, radiance: 4}}, {type: sphere, center: [-2.5, 2.5, 0], radius: 0.6, material: {type: emitter, radiance: 2}}, ";
    assertPhotonsAgreeWithPaths(lights + objects, 5, 0);
  }

  /** Fog's cells start wider than a surface's, so these are late samples. */
  @Test
  void photonsAgreeWithPathsInFog() {
    assertPhotonsAgreeWithPaths(
        "{type: box, min: [-1, 0.7, -1], max: [1, 0.8, 1], material: {type: glass}}, {type: box, min: [-3, -1, -3], max: [3, 0.7, 3], medium: {density: 0.7, color: 0.5}}",
        4,
        200);
  }

  private void assertPhotonsAgreeWithPaths(String objects, int bounces, int first) {
    Scene small =
        createFloor(
            2,
            "caustics: true, filter: box, max_bounces: " + bounces,
            "{type: directional, direction: [-1, -1, 0], angle: 50}",
            objects);
    // Photons blur light over about a pixel, so these must be small.
    Scene scene = small.withImage(small.image().withSize(96, 96));
    assertThat(World.of(scene).caustics().isUsed()).isTrue();
    Scene byPaths = withoutPhotons(small.withImage(small.image().withSamples(2048)));
    renderer
        .measure(World.of(scene), new SampleRange(first, first + 8), Pixels::mean)
        .assertAgreesWith(BY_PATHS.computeIfAbsent(objects, key -> renderer.measure(byPaths)));
  }

  @Test
  void anyRangesOfSamplesAddUpToTheWhole() {
    Scene scene = createFloor(0.2, "max_bounces: 4", SUN, LENS);
    Scene large = scene.withImage(scene.image().withSize(48, 48).withSamples(20));
    try (Tracer tracer = renderer.backend().prepare(World.of(large), false)) {
      Film film = new Film(Region.of(large.image()));
      Renderer.expose(tracer, new SampleRange(11, 20), film);
      Renderer.expose(tracer, new SampleRange(0, 3), film);
      Pixels.assertSameToRounding(
          Renderer.expose(tracer, new SampleRange(3, 11), film), renderer.render(large));
    }
  }

  private static Scene withoutPhotons(Scene scene) {
    return scene.withImage(scene.image().withCaustics(ImageSettings.Caustics.FALSE));
  }
}

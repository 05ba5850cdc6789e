package diopter.answers;

import static diopter.selftest.cases.LightCases.createFloor;
import static diopter.selftest.cases.LightCases.formatSpotLight;
import static org.assertj.core.api.Assertions.assertThat;

import diopter.scene.Scene;
import diopter.testing.Estimate;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import diopter.world.Strategy;
import diopter.world.World;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The radiance of a floor under each kind of light, against its closed form. */
class LightingTest extends OnEveryBackend {
  private static final double ALBEDO = Probes.FLOOR_ALBEDO;
  private static final String LAMP = "{type: emitter, radiance: 1}";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "type: cylinder, center: [3, 2, 3], axis: [1, 0, 1], radius: 0.01, height: 200",
        "type: sphere, transform: [{scale: [100, 0.01, 0.01]}, {rotate_y: 30}, {translate: [0, 2, 0]}]"
      })
  void aLongThinTubeLightsWithLittleNoise(String shape) {
    // An endless one fills its radius over its height of the view.
    String tube = Scenes.yaml("{%s, material: %s}", shape, LAMP);
    renderer.measure(createFloor("", tube)).assertIs(ALBEDO * 0.01 / 2);
  }

  @Test
  void anEmitterIsDarkBehindUnlessItIsTwoSided() {
    String upward =
        "{type: quad, corner: [-1, 2, -1], u: [0, 0, 2], v: [2, 0, 0],"
            + " material: {type: emitter, radiance: 1, two_sided: %s}}";
    String downward = "{type: quad, corner: [-1, 2, -1], u: [2, 0, 0], v: [0, 0, 2], material: %s}";
    renderer.measure(createFloor("", Scenes.yaml(upward, false))).assertIs(0);
    renderer
        .measure(createFloor("", Scenes.yaml(upward, true)))
        .assertAgreesWith(renderer.measure(createFloor("", Scenes.yaml(downward, LAMP))));
  }

  @Test
  void aSpotFadesAcrossItsBlend() {
    double[] levels =
        DoubleStream.of(0.2, 0.3, 0.5, 1)
            .map(
                blend ->
                    -Pixels.mean(renderer.render(createFloor(formatSpotLight(120, blend), ""))))
            .toArray();
    assertThat(levels).isSorted().doesNotHaveDuplicates().doesNotContain(-0.0);
  }

  @Test
  void lightsOfEveryKindAddUp() {
    String lights =
        "{type: point, position: [3, 4, 0], intensity: 25},"
            + " {type: directional, direction: [3, -4, 0], irradiance: 1, angle: 5}";
    String ball = Solid.SPHERE.of(LAMP, "[{translate: [0, 2, 0]}]");
    renderer.measure(createFloor(lights, ball)).assertIs(ALBEDO * (1.6 / Math.PI + 0.25));
  }

  @ParameterizedTest
  @EnumSource
  void everySolidCastsAShadow(Solid solid) {
    String light = "{type: point, position: [0, 6, 0], intensity: 8}";
    Scene scene = createFloor(light, solid.of("{type: diffuse}", "[{translate: [0, 3, 0]}]"));
    assertThat(Pixels.mean(renderer.render(scene))).isZero();
  }

  @Test
  void aGradientSkyLightsByItsMeanOverTheCosine() {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 1, 0], look_at: [0, 0, 0]}
            image: {width: 4, height: 4, samples: 64}
            background: {type: gradient, bottom: 0, top: 1}
            objects: [{type: plane, point: [0, 0, 0], normal: [0, 1, 0]}]
            """);
    renderer.measure(scene).assertIs(0.5 * (2.0 / 3 + 1) / 2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{type: diffuse, color: 0.8}",
        "{type: metal, color: 0.8, roughness: 0.6}",
        "{type: glass, ior: 2.4, roughness: 0.9}"
      })
  void allStrategiesGiveOneMean(String material) {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 0, 2.5], fov: 30}
            image: {width: 2, height: 2, samples: 16384}
            lights: [{type: directional, direction: [0, 1, -1], irradiance: 1, angle: 70}]
            objects:
              - {type: plane, point: [0, 0, 0], normal: [0, 0, 1], material: %1$s}
              - {type: sphere, center: [3, 1, 2.5], radius: 2, material: %2$s}
              - {type: quad, corner: [-1, -1, -3], u: [2, 0, 0], v: [0, 2, 0], material: %2$s}
            """,
            material, LAMP);
    Estimate combined = renderer.measure(scene);
    for (Strategy strategy : List.of(Strategy.LIGHT_SAMPLING, Strategy.BSDF_SAMPLING)) {
      renderer.measure(World.of(scene, strategy), Pixels::mean).assertAgreesWith(combined);
    }
  }

  /** Each bounce in a sphere with a light at its centre adds one more power of the albedo. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 50})
  void maxBouncesCountsScatterings(int bounces) {
    renderer
        .measure(integratingSphere("max_bounces: " + bounces))
        .assertIs(ALBEDO * (1 - Math.pow(ALBEDO, bounces)) / (1 - ALBEDO));
  }

  @Test
  void clampLimitsIndirectLightAlone() {
    double found = Pixels.mean(renderer.render(integratingSphere("clamp: 0.01")));
    assertThat(found).isBetween(ALBEDO + 0.005, (ALBEDO + 0.01) * (1 + Estimate.ROUNDING));
  }

  private static Scene integratingSphere(String setting) {
    return Scenes.parse(
        """
        image: {width: 4, height: 4, samples: 256, %s}
        lights: [{type: point, position: [0, 0, 0], intensity: %s}]
        objects: [{type: sphere, center: [0, 0, 0], radius: 1, material: {type: diffuse, color: %s}}]
        """,
        setting, Math.PI, ALBEDO);
  }
}

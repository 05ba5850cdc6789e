package diopter.answers;

import diopter.scene.Scene;
import diopter.testing.Estimate;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.world.Strategy;
import diopter.world.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The principled material, and the rough metal and glass that share its compensation. */
class PrincipledTest extends OnEveryBackend {

  @ParameterizedTest
  @CsvSource({
    "'metallic: 1, roughness: 0.5', 'metal, roughness: 0.5'",
    "'specular: 0', diffuse",
    "'transmission: 1, thickness: 1, roughness: 0.3', 'glass, roughness: 0.3'"
  })
  void atItsExtremesItIsAPlainMaterial(String fields, String plain) {
    lit("principled, base_color: 0.7, " + fields, Strategy.COMBINED)
        .assertAgreesWith(lit(plain + ", color: 0.7", Strategy.COMBINED));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "roughness: 0",
        "roughness: 0.5, metallic: 0.3, clearcoat: 1, clearcoat_roughness: 0.3"
      })
  void lightSamplingAndBouncesFindOneMean(String fields) {
    String material =
        "principled, transmission: 0.6, alpha: 0.8, emissive: 0.1, double_sided: true, " + fields;
    lit(material, Strategy.COMBINED).assertAgreesWith(lit(material, Strategy.BSDF_SAMPLING));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 1})
  void aLampWithinRoughGlassIsFoundBothWays(double roughness) {
    Scene scene =
        Scenes.parse(
"""
camera: {type: orthographic, height: 1.4, position: [0, 0, 3]}
image: {width: 12, height: 12, samples: 128, max_bounces: 6}
objects:
  - {type: sphere, material: {type: glass, roughness: %s}}
  - {type: sphere, radius: 0.7, material: {type: emitter}}
""",
            roughness);
    renderer
        .measure(scene)
        .assertAgreesWith(renderer.measure(World.of(scene, Strategy.BSDF_SAMPLING), Pixels::mean));
  }

  @ParameterizedTest
  @CsvSource({"'', 1", "', alpha: 0.25', 0.25", "', alpha: 0.25, alpha_cutoff: 0.5', 0"})
  void anEmissiveBallIsSampledAsALight(String alpha, double share) {
    Scene scene =
        Probes.floor(
            "samples: 64, max_bounces: 1",
            "",
            "{type: sphere, center: [0, 10, 0], radius: 0.1, material: {type: principled, emissive: 1e4"
                + alpha
                + "}}");
    renderer.measure(scene).assertIs(share * Probes.FLOOR_ALBEDO);
  }

  /** A ball on a floor, under a large lamp. */
  private Estimate lit(String material, Strategy strategy) {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 2, 4], look_at: [0, 0.7, 0], fov: 30}
            image: {width: 12, height: 12, samples: 64, max_bounces: 6, caustics: false}
            objects:
              - {type: plane}
              - {type: disk, center: [0, 2.5, 0], normal: [0, -1, 0], radius: 5, material: {type: emitter}}
              - {type: sphere, center: [0, 1.1, 0], material: {type: %s}}
            """,
            material);
    return renderer.measure(World.of(scene, strategy), Pixels::mean);
  }
}

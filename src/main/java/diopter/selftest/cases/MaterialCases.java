package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectColor;
import static diopter.selftest.cases.Expectation.expectGrey;
import static diopter.selftest.cases.Expectation.expectMean;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Checks;
import diopter.testing.Estimate;
import diopter.testing.Measurements;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import java.util.ArrayList;
import java.util.List;

/** The principled and unlit materials, and rough metal and glass. */
final class MaterialCases {
  private static final String QUAD = "corner: [-9, -9, 0], u: [18, 0, 0], v: [0, 18, 0]";

  private static final List<String> LOSSLESS_MATERIALS =
      List.of(
          "metal, color: 1, roughness: 0.1",
          "metal, color: 1, roughness: 0.5",
          "metal, color: 1, roughness: 1",
          "glass, roughness: 0.1",
          "glass, roughness: 0.5",
          "glass, roughness: 1",
          "glass, roughness: 1, ior: 2.4",
          "glass, roughness: 0.7, ior: 1.1",
          "principled, base_color: 1, roughness: 0",
          "principled, base_color: 1, roughness: 0.07, metallic: 0.5, clearcoat: 1",
          "principled, base_color: 1, roughness: 0.4, ior: 2.5, specular: 0.6",
          "principled, base_color: 1, roughness: 1, metallic: 0.5",
          "principled, base_color: 1, roughness: 0.8, metallic: 1, clearcoat: 1, clearcoat_roughness: 0.3",
          "principled, base_color: 1, roughness: 0, transmission: 0.7, clearcoat: 1, clearcoat_roughness: 1",
          "principled, base_color: 1, roughness: 0.7, transmission: 1",
          "principled, base_color: 1, roughness: 0.6, transmission: 0.8, thickness: 1, metallic: 0.2, clearcoat: 1");

  private MaterialCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases = new ArrayList<>();
    LOSSLESS_MATERIALS.forEach(material -> cases.add(createFurnaceCase(material)));
    cases.addAll(
        List.of(
            createDielectricCase(1.5, 1, 1, 0.04),
            createDielectricCase(2, 1, 1, 0.11111),
            createDielectricCase(1.5, 0.5, 1, 0.02),
            createDielectricCase(1.5, 1, 3, 0.12),
            createDielectricCase(1.5, 0.5, 99, 0.5),
            createNormalIncidenceCase(
                "base_color: 0.5, specular: 0, clearcoat: 1", expectMean(0.04 + 0.96 * 0.5)),
            createNormalIncidenceCase(
                "base_color: 0.5, specular: 0, emissive: 0.5, emissive_strength: 4",
                expectMean(2.5)),
            createAttenuationCase(),
            createThinWallCase(0),
            createThinWallCase(0.08),
            createUnlitCase("metal, color: 0.5", 1),
            createUnlitCase("diffuse, color: 1", 0),
            createUnlitCase("principled, roughness: 0.5", 0),
            createUnlitCase("unlit, color: 3", 3)));
    return cases;
  }

  /** The sphere fills the image, so that the background does not dilute an error. */
  private static TestCase createFurnaceCase(String material) {
    Scene scene =
        Scenes.parse(
            """
            camera: {type: orthographic, height: 2, position: [0, 0, 3]}
            image: {width: 8, height: 8, samples: 64, max_bounces: 1000, filter: box}
            background: 1
            objects: [{type: sphere, radius: 1.1, material: {type: %s}}]
            """,
            material);
    return new TestCase(
        "white furnace: " + material,
        scene,
        (backend, world) -> {
          Estimate actual = Measurements.estimate(backend, world, Pixels::mean);
          Checks.assertBetween("the mean", actual.mean(), 0.98, 1 + actual.margin());
        });
  }

  private static TestCase createDielectricCase(
      double ior, double specular, double color, double expected) {
    String fields =
        Scenes.yaml(
            "base_color: 0, roughness: 0, ior: %s, specular: %s, specular_color: %s",
            ior, specular, color);
    return createNormalIncidenceCase(fields, expectGrey(expected));
  }

  private static TestCase createNormalIncidenceCase(String fields, Expectation expectation) {
    Scene scene =
        Probes.along(
            Vec3.Z,
            Vec3.ZERO,
            "samples: 256",
            "background: 1, objects: [{type: quad, %s, material: {type: principled, %s}}]",
            QUAD,
            fields);
    return new TestCase("normal incidence: " + fields, scene, expectation);
  }

  private static TestCase createAttenuationCase() {
    Scene scene =
        Probes.along(
            Vec3.Z.times(3),
            Vec3.ZERO,
            "samples: 4",
            """
            background: 1, objects: [{type: sphere, material: {type: principled, base_color: 1, roughness: 0,
              ior: 1, transmission: 1, attenuation_color: [0.5, 1, 0.1], attenuation_distance: 1}}]
            """);
    return new TestCase("attenuation colour", scene, expectColor(new Vec3(0.25, 1, 0.01)));
  }

  private static TestCase createThinWallCase(double roughness) {
    Scene scene =
        Probes.floor(
            "samples: 1, max_bounces: 1",
            "{type: directional, direction: [0, -1, 0], irradiance: " + Math.PI + "}",
            """
            {type: disk, center: [0, 1, 0], normal: [0, 1, 0],
             material: {type: principled, base_color: [1, 0.5, 0], roughness: %s, transmission: 1}}
            """
                .formatted(roughness));
    return new TestCase(
        "shadow rays through a thin wall: roughness " + roughness,
        scene,
        expectColor(new Vec3(1, 0.5, 0).times(0.96 * Probes.FLOOR_ALBEDO)));
  }

  /** An unlit surface is visible in mirrors, and illuminates nothing. */
  private static TestCase createUnlitCase(String material, double expected) {
    Scene scene =
        Probes.along(
            Vec3.Z,
            Vec3.ZERO,
            "samples: 16",
            """
            objects: [{type: quad, %s, material: {type: %s}},
                      {type: plane, point: [0, 0, 2], normal: [0, 0, 1], material: {type: unlit, color: 2}}]
            """,
            QUAD,
            material);
    return new TestCase("unlit plane facing: " + material, scene, expectGrey(expected));
  }
}

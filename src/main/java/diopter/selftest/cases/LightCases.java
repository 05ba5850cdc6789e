package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectMean;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Models;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The radiance of a diffuse floor under each kind of light, and under a light tree. */
public final class LightCases {
  private LightCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases = new ArrayList<>();
    for (Map.Entry<String, Double> entry : listFormFactors()) {
      Scene scene =
          createFloor("", Solid.group(entry.getKey(), "{type: emitter, radiance: 1}", "[]"));
      cases.addAll(
          TestCase.createPerStrategy(
              "form factor: " + entry.getKey(),
              scene,
              expectMean(Probes.FLOOR_ALBEDO * entry.getValue())));
    }
    String oblique = "{type: directional, direction: [3, -4, 0], irradiance: 3";
    cases.addAll(
        List.of(
            createIrradianceCase("{type: point, position: [0, 2, 0], intensity: 8}", 2),
            createIrradianceCase("{type: point, position: [3, 4, 0], intensity: 25}", 0.8),
            createIrradianceCase("{type: directional, direction: [0, -5, 0], irradiance: 3}", 3),
            createIrradianceCase(oblique + "}", 2.4),
            createIrradianceCase(oblique + ", angle: 0.53}", 2.4),
            createIrradianceCase(oblique + ", angle: 60}", 2.4),
            createIrradianceCase(
                "{type: directional, direction: [0, -1, 0], irradiance: 3, angle: 180}", 3),
            createIrradianceCase("{type: directional, direction: [0, 1, 0], irradiance: 3}", 0),
            createIrradianceCase(formatSpotLight(91, 0), 2),
            createIrradianceCase(formatSpotLight(89, 0), 0),
            createIrradianceCase(formatSpotLight(120, 0.24), 2),
            createIrradianceCase(formatSpotLight(89, 1), 0),
            createLightTreeCase()));
    return cases;
  }

  /** The camera sees only the origin, by direct light. */
  public static Scene createFloor(String lights, String objects) {
    return Probes.floor("samples: 4096, max_bounces: 1", lights, objects);
  }

  /** The origin lies 45° off the light's axis. */
  public static String formatSpotLight(double angle, double blend) {
    return Scenes.yaml(
        "{type: spot, position: [0, 2, 0], direction: [1, -1, 0], intensity: 8, angle: %s, blend: %s}",
        angle, blend);
  }

  /** Emitters above the origin, each with its form factor. */
  private static List<Map.Entry<String, Double>> listFormFactors() {
    double sine = 1 / Math.sqrt(5);
    double square = 4 / Math.PI * sine * Math.atan(sine);
    String cube =
        Scenes.yaml("{type: mesh, file: %s, transform: [{translate: [0, 3, 0]}]}", Models.CUBE);
    String belowFloor = cube.replace("[0, 3, 0]", "[0, -3, 0]");
    return List.of(
        Map.entry("{type: sphere, center: [0, 2, 0], radius: 1}", 0.25),
        Map.entry("{type: quad, corner: [-1, 2, -1], u: [2, 0, 0], v: [0, 0, 2]}", square),
        Map.entry("{type: box, min: [-1, 2, -1], max: [1, 3, 1]}", square),
        Map.entry("{type: disk, center: [0, 2, 0], normal: [0, -1, 0]}", 0.2),
        Map.entry("{type: cylinder, center: [0, 2.5, 0], height: 1}", 0.2),
        Map.entry("{type: cone, center: [0, 1.75, 0], axis: [0, -1, 0], height: 0.5}", 0.2),
        Map.entry(cube, square),
        Map.entry(cube + ", " + belowFloor, square),
        Map.entry(
            "{type: sphere, center: [0, 4, 0], radius: 1, transform: [{scale: [1, 0.5, 1]}]}",
            1 / (4 - 0.25 + 1)),
        Map.entry(
            "{type: lens, center: [0, 2.25, 0], axis: [0, 1, 0], diameter: 2, thickness: 0.5,"
                + " back: {radius: -2}}",
            0.2),
        Map.entry("{type: plane, point: [0, 2, 0], normal: [0, -1, 0]}", 1.0));
  }

  private static TestCase createIrradianceCase(String light, double irradiance) {
    return new TestCase(
        "irradiance: " + light,
        createFloor(light, ""),
        expectMean(Probes.FLOOR_ALBEDO * irradiance / Math.PI));
  }

  private static TestCase createLightTreeCase() {
    Random random = new Random(1);
    StringBuilder lights = new StringBuilder();
    double irradiance = 0;
    for (int light = 0; light < 3000; light++) {
      Vec3 position = Scenes.scattered(random, 4).plus(Vec3.Y);
      double intensity = random.nextDouble();
      Vec3 direction = Scenes.scattered(random, 1).normalized();
      boolean spot = light % 2 == 0;
      lights.append(
          Scenes.yaml(
              "{position: %s, intensity: %s, type: %s},",
              position,
              intensity,
              spot
                  ? Scenes.yaml("spot, angle: 100, blend: 0, direction: %s", direction)
                  : "point"));
      if (!spot || -direction.dot(position.normalized()) > Math.cos(Math.toRadians(50))) {
        irradiance += intensity * Math.max(0, position.y()) / Math.pow(position.length(), 3);
      }
    }
    Scene scene = Probes.floor("samples: 8192, max_bounces: 1", lights.toString(), "");
    return new TestCase(
        "light tree of 3,000 point and spot lights",
        scene,
        expectMean(Probes.FLOOR_ALBEDO / Math.PI * irradiance));
  }
}

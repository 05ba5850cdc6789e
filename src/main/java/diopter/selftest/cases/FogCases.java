package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectMean;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Models;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import java.util.ArrayList;
import java.util.List;

/** Homogeneous media: the Beer-Lambert law, and the Henyey-Greenstein phase function. */
final class FogCases {
  private static final String CUBE = "type: box, min: [-1, -1, -1], max: [1, 1, 1]";
  private static final String ABSORBER = "medium: {density: 0.5, color: 0}";
  private static final String GLASS = "material: {type: glass}";

  private FogCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases = new ArrayList<>();
    addAbsorptionCases(cases);
    addNestingCases(cases);
    addFloorCases(cases);
    cases.addAll(
        List.of(
            createSingleScatteringCase(0, 0.6),
            createSingleScatteringCase(0.6, 0.6),
            createSingleScatteringCase(-0.6, 0.6),
            createSingleScatteringCase(0.6, 3),
            createEquiangularCase()));
    cases.addAll(
        TestCase.createPerStrategy("emissive enclosure", createEnclosure(), expectMean(1)));
    return cases;
  }

  /** Each shape is 2 deep along z. */
  private static void addAbsorptionCases(List<TestCase> cases) {
    String emitter =
        "{type: disk, center: [0, 0, -0.5], normal: [0, 0, 1], material: {type: emitter}}";
    for (String shape :
        List.of(
            "type: sphere",
            "type: sphere, radius: 0.5, transform: [{scale: [1, -3, 2]}]",
            CUBE,
            "type: cylinder",
            "type: cone, radius: 2",
            "type: lens, diameter: 4, thickness: 2, front: {radius: 3}",
            Scenes.yaml("type: mesh, file: %s", Models.CUBE))) {
      String fog = Scenes.yaml("{%s, %s}", shape, ABSORBER);
      cases.add(createTransmittanceCase(5, fog, Math.exp(-1)));
      cases.add(createTransmittanceCase(0.5, fog + ", " + emitter, Math.exp(-0.5)));
    }
  }

  /**
   * Fog in glass adds no reflection. The smaller volume, or the higher priority, fills an overlap.
   */
  private static void addNestingCases(List<TestCase> cases) {
    for (String objects :
        List.of(
            "{type: sphere, %1$s, %2$s}",
            "{type: sphere, %1$s}, {type: sphere, %2$s}",
            "{type: sphere, %2$s}, {type: sphere, %1$s}",
            "{type: sphere, radius: 2, %1$s}, {type: sphere, %2$s}",
            "{%3$s, %2$s}, {%3$s, %1$s}",
            "{type: box, min: [-2, -2, -2], max: [2, 2, 1], %1$s}, {%3$s, %2$s}")) {
      cases.add(
          createTransmittanceCase(
              5, Scenes.yaml(objects, GLASS, ABSORBER, CUBE), Slabs.transmittance(1)));
    }
    String glassInFog =
        Scenes.yaml("{type: sphere, radius: 2, %s}, {type: sphere, %s}", ABSORBER, GLASS);
    cases.add(createTransmittanceCase(5, glassInFog, Math.exp(-1) * Slabs.transmittance(0)));
    String overlap =
        "{type: sphere, radius: 2, priority: %s, %s}, {%s, medium: {density: 0.1, color: 0}}";
    cases.add(createTransmittanceCase(5, Scenes.yaml(overlap, 0, ABSORBER, CUBE), Math.exp(-1.2)));
    cases.add(createTransmittanceCase(5, Scenes.yaml(overlap, 1, ABSORBER, CUBE), Math.exp(-2)));
  }

  /** The camera ray crosses 1 unit of fog, and the shadow ray 1.25. */
  private static void addFloorCases(List<TestCase> cases) {
    for (String floor :
        List.of(
            "type: plane",
            "type: quad, corner: [-9, 0, -9], u: [0, 0, 18], v: [18, 0, 0]",
            "type: box, min: [-9, -1, -9], max: [9, 0, 9]")) {
      for (String fog :
          List.of(
              "type: box, min: [-2, 0, -2], max: [2, 1, 2]",
              "type: cylinder, center: [0, 0.5, 0], radius: 2, height: 1")) {
        Scene scene =
            Probes.along(
                new Vec3(0.1, 3, 0.2),
                new Vec3(0.1, 0, 0.2),
                "samples: 1024",
                "lights: [{type: directional, direction: [3, -4, 0]}], objects: [{%s}, {%s, %s}]",
                floor,
                fog,
                ABSORBER);
        cases.add(
            new TestCase(
                "fog {%s} on floor {%s}".formatted(fog, floor),
                scene,
                expectMean(0.5 * 0.8 / Math.PI * Math.exp(-0.5 * 2.25))));
      }
    }
  }

  /** The light lies beyond the ray's midpoint, so forward scattering is brighter. */
  private static TestCase createSingleScatteringCase(double anisotropy, double height) {
    double density = 0.7;
    Vec3 light = new Vec3(0, height, -0.9);
    int stepCount = 2000;
    double sum = 0;
    for (int step = 0; step < stepCount; step++) {
      double depth = 2 * (step + 0.5) / stepCount;
      Vec3 toLight = light.minus(new Vec3(0, 0, 1 - depth));
      double cosine = -toLight.normalized().z();
      double phase =
          (1 - anisotropy * anisotropy)
              / (4 * Math.PI * Math.pow(1 + anisotropy * (anisotropy - 2 * cosine), 1.5));
      double distanceInFog = depth + toLight.length() * Math.min(1, 1 / height);
      sum +=
          density
              * phase
              * Math.exp(-density * distanceInFog)
              / toLight.dot(toLight)
              * 2
              / stepCount;
    }
    Scene scene =
        Probes.along(
            Vec3.Z.times(5),
            Vec3.ZERO,
            "samples: 1024, max_bounces: 1",
            "lights: [{type: point, position: %s}],"
                + " objects: [{%s, medium: {density: %s, color: 0.8, anisotropy: %s}}]",
            light,
            CUBE,
            density,
            anisotropy);
    return new TestCase(
        "single scattering: anisotropy %s, light height %s".formatted(anisotropy, height),
        scene,
        expectMean(0.8 * sum));
  }

  /** The ray passes a point light at a hundredth of the mean free path. */
  private static TestCase createEquiangularCase() {
    double offset = 0.01;
    int stepCount = 200_000;
    double expected = 0;
    for (int step = 0; step < stepCount; step++) {
      double depth = 2.0 * (step + 0.5) / stepCount;
      double distance = Math.hypot(depth - 1, offset);
      expected += Math.exp(-depth - distance) / (4 * Math.PI * distance * distance) * 2 / stepCount;
    }
    Scene scene =
        Probes.along(
            new Vec3(0, 0, 2),
            Vec3.ZERO,
            "samples: 512, max_bounces: 1",
            "lights: [{type: point, position: [%s, 0, 0]}], objects: [{type: sphere, medium: {density: 1}}]",
            offset);
    return new TestCase("single scattering near a point light", scene, expectMean(expected));
  }

  /** Within walls of radiance 1, whatever does not absorb has that radiance too. */
  private static Scene createEnclosure() {
    return Probes.along(
        Vec3.Z.times(2),
        Vec3.ZERO,
        "samples: 12288, max_bounces: 100",
        """
        objects: [{%s, medium: {density: 0.4, anisotropy: 0.3}},
                  {type: sphere, center: [0, 0.5, 0], radius: 0.3, material: {type: emitter}},
                  {type: box, min: [-3, -3, -3], max: [3, 3, 3],
                   material: {type: emitter, two_sided: true}}]
        """,
        CUBE);
  }

  /** Views an emitter of radiance 1 along the z axis. */
  private static TestCase createTransmittanceCase(double cameraZ, String objects, double expected) {
    Scene scene =
        Probes.along(
            Vec3.Z.times(cameraZ),
            Vec3.ZERO,
            "samples: 4096",
            "objects: [{type: disk, center: [0, 0, -4], normal: [0, 0, 1], material: {type: emitter}}, %s]",
            objects);
    return new TestCase(
        "transmittance from z = " + cameraZ + ": " + objects, scene, expectMean(expected));
  }
}

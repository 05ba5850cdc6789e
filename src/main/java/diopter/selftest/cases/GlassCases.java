package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectMean;
import static diopter.selftest.cases.Expectation.expectStatistic;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Transmittance and reflectance of glass: alone, nested, in contact and overlapping. */
final class GlassCases {
  private static final int UNLIMITED = 10_000;

  private GlassCases() {}

  static List<TestCase> createCases() {
    String glass = "ior: 1.5";
    List<TestCase> cases =
        new ArrayList<>(
            List.of(
                createTransmittanceCase("solid sphere", 0.9231, UNLIMITED, formatSphere(1, glass)),
                createTransmittanceCase(
                    "bubble",
                    0.8571,
                    UNLIMITED,
                    formatSphere(1, glass),
                    formatSphere(0.5, "ior: 1")),
                createTransmittanceCase(
                    "thin air gap",
                    0.8571,
                    UNLIMITED,
                    formatSlab(0.001, 1, glass),
                    formatSlab(-1, 0, glass)),
                createTransmittanceCase(
                    "absorption",
                    Slabs.transmittance(0.4 * 2),
                    UNLIMITED,
                    formatSlab(-1, 1, "absorption: 0.4")),
                createTransmittanceCase(
                    "tint", Math.pow(0.96 * 0.8, 2), 2, formatSlab(-1, 1, "color: 0.8")),
                createNestingCase(),
                createPriorityCase(0, 1.5, 1),
                createPriorityCase(1, 2, 0.5)));
    for (double overlap : List.of(0.0, 0.4, 1.0)) {
      // Two bounces allow no interface between the slabs.
      cases.add(
          createTransmittanceCase(
              "slabs that overlap by " + overlap,
              0.96 * 0.96,
              2,
              formatSlab(0, 1, glass),
              formatSlab(-1, overlap, glass)));
    }
    Stream.of(4.0, -4.0, 1e9).map(GlassCases::createDoubletCase).forEach(cases::add);
    Stream.of(0.0, 30.0, 56.31, 80.0).map(GlassCases::createFresnelCase).forEach(cases::add);
    Scene coated = createCoatedSphere();
    cases.add(
        new TestCase(
            "coated red sphere: red", coated, expectStatistic(image -> image.mean().red(), 1)));
    cases.add(
        new TestCase(
            "coated red sphere: green",
            coated,
            expectStatistic(image -> image.mean().green(), 0.04)));
    return cases;
  }

  private static TestCase createNestingCase() {
    String[] spheres = new String[12];
    double inverseTransmittance = 1;
    double outsideIor = 1;
    for (int depth = 0; depth < spheres.length; depth++) {
      double ior = depth % 2 == 0 ? 1.5 : 1.2;
      spheres[depth] = formatSphere(3 - 0.2 * depth, "ior: " + ior);
      // Stokes: over lossless interfaces, the ratios of reflectance to transmittance add up.
      inverseTransmittance += 2 * (1 / computeTransmittance(outsideIor, ior) - 1);
      outsideIor = ior;
    }
    return createTransmittanceCase(
        "12 nested spheres", 1 / inverseTransmittance, UNLIMITED, spheres);
  }

  /** The smaller slab, or the one of higher priority, fills their overlap of 0.5. */
  private static TestCase createPriorityCase(int priority, double largeDepth, double smallDepth) {
    return createTransmittanceCase(
        "overlap with priority " + priority,
        Math.exp(-0.1 * largeDepth - 0.7 * smallDepth),
        UNLIMITED,
        formatSlab(0, 2, "ior: 1, absorption: 0.1, priority: " + priority),
        formatSlab(-0.5, 0.5, "ior: 1, absorption: 0.7"));
  }

  private static TestCase createDoubletCase(double radius) {
    String lens =
        "{type: lens, center: [0, 0, %s], diameter: 2, thickness: 0.6, front: {radius: %s},"
            + " back: {radius: %s}, material: {type: glass, ior: %s}}";
    double expected =
        computeTransmittance(1, 1.5)
            * computeTransmittance(1.5, 1.8)
            * computeTransmittance(1.8, 1);
    return createTransmittanceCase(
        "doublet cemented at radius " + radius,
        expected,
        3,
        Scenes.yaml(lens, 0.7, 5, radius, 1.5),
        Scenes.yaml(lens, 0.1, radius, -5, 1.8));
  }

  private static TestCase createFresnelCase(double degrees) {
    double incident = Math.toRadians(Math.max(degrees, 1e-3));
    double refracted = Math.asin(Math.sin(incident) / 1.5);
    double perpendicular = Math.sin(incident - refracted) / Math.sin(incident + refracted);
    double parallel = Math.tan(incident - refracted) / Math.tan(incident + refracted);
    Scene scene =
        Scenes.parse(
            """
            camera: {type: orthographic, height: 0.01, position: %s, look_at: [0, 0, 0]}
            image: {width: 2, height: 2, samples: 4096}
            background: 1
            objects:
              - {type: plane, point: [0, 0, 0], normal: [0, 1, 0],
                 material: {type: glass, absorption: 1}}
            """,
            new Vec3(0, Math.cos(incident), Math.sin(incident)));
    return new TestCase(
        "Fresnel reflectance at " + degrees + " degrees",
        scene,
        expectMean((perpendicular * perpendicular + parallel * parallel) / 2));
  }

  private static Scene createCoatedSphere() {
    return Scenes.parse(
        """
        camera: {type: orthographic, height: 0.01, position: [0, 0, 3]}
        image: {width: 2, height: 2, samples: 2048, max_bounces: 1000}
        background: 1
        objects:
          - {type: sphere, center: [0, 0, 0], radius: 1,
             material: {type: diffuse, color: [1, 0, 0]}}
          - %s
        """,
        formatSphere(1.0001, "ior: 1.5"));
  }

  /** The fraction of a narrow beam along the z axis that passes {@code objects}. */
  private static TestCase createTransmittanceCase(
      String name, double expected, int maxBounces, String... objects) {
    Scene scene =
        Scenes.parse(
            """
            camera: {type: orthographic, height: 1e-3, position: [0, 0, 5]}
            image: {width: 2, height: 2, samples: 1024, max_bounces: %s}
            objects: [%s, {type: plane, point: [0, 0, -5], normal: [0, 0, 1],
                           material: {type: emitter, radiance: 1}}]
            """,
            maxBounces, String.join(", ", objects));
    return new TestCase("transmittance: " + name, scene, expectMean(expected));
  }

  /** Of one interface, at normal incidence. */
  private static double computeTransmittance(double fromIor, double toIor) {
    return 1 - Math.pow((fromIor - toIor) / (fromIor + toIor), 2);
  }

  private static String formatSphere(double radius, String glass) {
    return Scenes.yaml(
        "{type: sphere, center: [0, 0, 0], radius: %s, material: {type: glass, %s}}",
        radius, glass);
  }

  private static String formatSlab(double minZ, double maxZ, String glass) {
    return Scenes.yaml(
        "{type: box, min: [-1, -1, %s], max: [1, 1, %s], material: {type: glass, %s}}",
        minZ, maxZ, glass);
  }
}

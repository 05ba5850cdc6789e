package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectColor;
import static diopter.selftest.cases.Expectation.expectGrey;
import static diopter.selftest.cases.Expectation.expectImage;
import static diopter.selftest.cases.Expectation.expectMean;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Checks;
import diopter.testing.Pictures;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.world.Strategy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Light from a latitude-longitude map. */
final class EnvironmentCases {
  private static final int WIDTH = 64;
  private static final double SUN_RADIANCE = 1024;

  private EnvironmentCases() {}

  static List<TestCase> createCases() {
    return List.of(
        createConstantCase(0),
        createConstantCase(1),
        createOrientationCase(0, new Vec3(0, 0, -1), 0.5, 0.5),
        createOrientationCase(0, Vec3.X, 0.75, 0.5),
        createOrientationCase(90, new Vec3(-1, 0, 0), 0.5, 0.5),
        createOrientationCase(0, new Vec3(0, 1, -1), 0.5, 0.75),
        createTexelCase(0, 8, Strategy.COMBINED),
        createTexelCase(63, 8, Strategy.COMBINED),
        createTexelCase(20, 0, Strategy.COMBINED),
        createTexelCase(0, 8, Strategy.LIGHT_SAMPLING),
        createTexelCase(63, 8, Strategy.BSDF_SAMPLING),
        createVarianceCase());
  }

  static TestCase createPhotonCase() {
    String water = "{type: plane, point: [0, 0.6, 0], material: {type: glass, ior: 1.0001}}";
    Scene scene =
        createFloor(writeSunMap(WIDTH, 40, 4, 0.25), "samples: 256, max_bounces: 2", water);
    return new TestCase(
        "photons from an environment map",
        scene,
        (backend, world) -> {
          Checks.assertTrue(world.caustics().isUsed(), "the scene uses no photons");
          expectMean(0.5 * 0.25 + computeFloorRadiance(WIDTH, 4)).verify(backend, world);
        });
  }

  private static TestCase createConstantCase(double radiance) {
    Path map = Pictures.write("pfm", 1, Vec3.all(radiance));
    Scene scene =
        createProbe(
            map,
            0,
            new Vec3(0.3, 0.2, 3),
            Vec3.ZERO,
            "{type: sphere, center: [0, 0, 0], radius: 1}");
    return new TestCase(
        "environment map of one texel: " + radiance, scene, expectGrey(radiance / 2));
  }

  /** The map's centre lies toward -z, and rotates as objects do. */
  private static TestCase createOrientationCase(
      double rotation, Vec3 direction, double u, double v) {
    return new TestCase(
        Scenes.yaml("environment map rotated by %s, toward %s", rotation, direction),
        createProbe(Pictures.COORDINATES, rotation, Vec3.ZERO, direction, ""),
        expectColor(new Vec3(u, v, 0)));
  }

  private static TestCase createTexelCase(int column, int row, Strategy strategy) {
    // BSDF sampling alone converges only if the texel is large.
    int divisor = strategy == Strategy.BSDF_SAMPLING ? 8 : 1;
    Path map = writeSunMap(WIDTH / divisor, column / divisor, row / divisor, 0);
    return new TestCase(
        "irradiance of texel %s,%s, %s".formatted(column, row, strategy),
        createFloor(map, "samples: " + (divisor == 1 ? 4 : 256), ""),
        strategy,
        expectMean(computeFloorRadiance(WIDTH / divisor, row / divisor)));
  }

  private static TestCase createVarianceCase() {
    double expected = 0.5 * 0.25 + computeFloorRadiance(WIDTH, 8);
    Scene scene = createFloor(writeSunMap(WIDTH, 40, 8, 0.25), "samples: 16", "");
    return new TestCase(
        "a small sun converges in 16 samples",
        scene,
        expectImage(
            image -> {
              for (double grey : Pixels.greys(image)) {
                Checks.assertClose("a pixel", grey, expected, 0.02 * expected);
              }
            }));
  }

  private static Path writeSunMap(int width, int column, int row, double background) {
    Vec3[] texels = new Vec3[width * width / 2];
    Arrays.fill(texels, Vec3.all(background));
    texels[row * width + column] = Vec3.all(SUN_RADIANCE);
    return Pictures.write("pfm", width, texels);
  }

  /** For an albedo of 0.5, from one bilinearly filtered texel. */
  private static double computeFloorRadiance(int width, int row) {
    double height = width / 2.0;
    int stepCount = 10_000;
    double sum = 0;
    for (int step = 0; step < stepCount; step++) {
      double polar = (step + 0.5) / stepCount * Math.PI / 2;
      double weight =
          Math.max(0, 1 - Math.abs(Math.max(0.5, polar / Math.PI * height) - row - 0.5));
      sum += weight * Math.cos(polar) * Math.sin(polar) * Math.PI / 2 / stepCount;
    }
    double irradiance = SUN_RADIANCE * sum * Math.PI / height;
    return 0.5 / Math.PI * irradiance;
  }

  private static Scene createProbe(Path map, double rotation, Vec3 from, Vec3 to, String objects) {
    return Probes.along(
        from,
        to,
        "samples: 4",
        "background: {type: image, file: %s, rotate: %s}, objects: [%s]",
        map,
        rotation,
        objects);
  }

  private static Scene createFloor(Path map, String image, String objects) {
    return Scenes.parse(
        """
        camera: {type: orthographic, height: 1, position: [0, 0.5, 0], look_at: [0, 0, 0]}
        image: {width: 16, height: 16, %s}
        background: {type: image, file: %s}
        objects: [{type: plane}, %s]
        """,
        image, map, objects);
  }
}

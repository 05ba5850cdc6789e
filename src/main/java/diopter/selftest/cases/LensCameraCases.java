package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectImage;
import static diopter.selftest.cases.Expectation.expectMean;

import diopter.math.Color;
import diopter.math.Vec3;
import diopter.optics.report.Report;
import diopter.optics.report.Subject;
import diopter.scene.Camera;
import diopter.scene.Scene;
import diopter.testing.Checks;
import diopter.testing.Lenses;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import java.nio.file.Path;
import java.util.List;

/** Cameras with a lens prescription, at the origin and facing -z. */
public final class LensCameraCases {
  private LensCameraCases() {}

  static List<TestCase> createCases() {
    return List.of(
        createExposureCase(""),
        createExposureCase("f_number: 22, focus_distance: 0.25"),
        createExposureCase("blades: 3"),
        createExposureCase("f_number: 5.6, blades: 8"),
        createDistortionCase(false),
        createDistortionCase(true),
        createWhiteBalanceCase());
  }

  public static Scene createScene(
      Path prescription, String settings, int size, int sampleCount, String sections) {
    return Scenes.parse(
        "{camera: {type: lens, file: %s, %s}, image: {width: %3$s, height: %3$s, samples: %4$s, filter: box}, %5$s}",
        prescription, settings, size, sampleCount, sections);
  }

  /** A distant light of angular diameter {@code degrees}. */
  public static String formatStar(Vec3 toStar, double degrees) {
    return Scenes.yaml(
        "lights: [{type: directional, direction: %s, angle: %s, irradiance: 1}]",
        toStar.times(-1), degrees);
  }

  public static Subject getLensSystem(Scene scene) {
    return Subject.ofCamera((Camera.Lens) scene.camera().projection(), scene.image());
  }

  /** The image's centre is as bright as a pinhole camera's. */
  private static TestCase createExposureCase(String settings) {
    Scene scene =
        createScene(
            Lenses.DOUBLE_GAUSS, "sensor_height: 0.05, " + settings, 2, 512, "background: 1");
    return new TestCase("on-axis exposure: {" + settings + "}", scene, expectMean(1));
  }

  /** A star's image is upright, at the height that the optics report gives. */
  private static TestCase createDistortionCase(boolean mirrored) {
    double degrees = 22;
    Vec3 toStar = new Vec3(0.8, 0.6, -1 / Math.tan(Math.toRadians(degrees)));
    Scene scene =
        createScene(
            Lenses.DOUBLE_GAUSS,
            "f_number: 11, focus_distance: .inf, sensor_height: 36",
            72,
            32,
            formatStar(toStar, 1.5));
    return new TestCase(
        mirrored ? "distortion, mirrored" : "distortion",
        scene.withView(mirrored ? scene.camera().flipped() : scene.camera(), scene.image()),
        expectImage(
            image -> {
              Report.Field field =
                  Report.of(getLensSystem(scene).withField(degrees)).fields().get(2);
              Checks.assertTrue(
                  field.distortion() < -0.015,
                  "the distortion is " + field.distortion() + ", expected under -0.015");
              assertWithinPercent(
                  "the centroid's x",
                  Pixels.moment(image, (x, y) -> x) / 2,
                  (mirrored ? -0.8 : 0.8) * field.height(),
                  0.4);
              assertWithinPercent(
                  "the centroid's y",
                  Pixels.moment(image, (x, y) -> y) / 2,
                  0.6 * field.height(),
                  0.4);
            }));
  }

  private static TestCase createWhiteBalanceCase() {
    Scene scene = createScene(Lenses.ACHROMAT, "f_number: 22", 8, 1024, "background: 1");
    return new TestCase(
        "white through a dispersive lens",
        scene,
        expectImage(
            image -> {
              Color mean = image.mean();
              assertWithinPercent("the mean red", mean.red(), mean.green(), 1);
              assertWithinPercent("the mean blue", mean.blue(), mean.green(), 1);
            }));
  }

  private static void assertWithinPercent(
      String quantity, double actual, double expected, double percent) {
    Checks.assertClose(quantity, actual, expected, Math.abs(expected) * percent / 100);
  }
}

package diopter.testing;

import diopter.image.Comparison;
import diopter.image.Image;
import diopter.math.Color;
import diopter.math.Vec3;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** Figures of images. */
public final class Pixels {
  private Pixels() {}

  public static double mean(Image image) {
    return image.mean().mean();
  }

  /** Each pixel's grey level, in rows from the top. */
  public static double[] greys(Image image) {
    return IntStream.range(0, image.width() * image.height())
        .mapToDouble(at -> image.pixel(at % image.width(), at / image.width()).mean())
        .toArray();
  }

  /**
   * The mean of a function of x and y, weighted by brightness. They count pixels right and up from
   * the centre.
   */
  public static double moment(Image image, DoubleBinaryOperator function) {
    double[] greys = greys(image);
    double sum = 0;
    for (int at = 0; at < greys.length; at++) {
      int row = at / image.width();
      double x = at % image.width() + 0.5 - image.width() / 2.0;
      sum += greys[at] * function.applyAsDouble(x, image.height() / 2.0 - row - 0.5);
    }
    return sum / Arrays.stream(greys).sum();
  }

  /** For sums of the same samples in another order. */
  public static void assertSameToRounding(Image actual, Image expected) {
    Checks.assertEqual("the value count", actual.rgb().length, expected.rgb().length);
    for (int at = 0; at < expected.rgb().length; at++) {
      float value = expected.rgb()[at];
      Checks.assertClose("value " + at, actual.rgb()[at], value, 8 * Math.ulp(value));
    }
  }

  /** For an image without noise: its mean's red, green and blue. */
  public static void assertColor(Image image, Vec3 expected) {
    assertColor(image, expected, Estimate.ROUNDING * Math.max(1, expected.magnitude()));
  }

  public static void assertColor(Image image, Vec3 expected, double tolerance) {
    Color mean = image.mean();
    Checks.assertClose("the mean red", mean.red(), expected.x(), tolerance);
    Checks.assertClose("the mean green", mean.green(), expected.y(), tolerance);
    Checks.assertClose("the mean blue", mean.blue(), expected.z(), tolerance);
  }

  public static void assertGrey(Image image, double expected) {
    assertColor(image, Vec3.all(expected));
  }

  /** For an image without noise, in which every pixel is one of two greys. */
  public static void assertTwoTone(Image image, double body, double sky) {
    double[] greys = greys(image);
    long onBody = Arrays.stream(greys).filter(grey -> Math.abs(grey - body) < 1e-6).count();
    long onSky = Arrays.stream(greys).filter(grey -> Math.abs(grey - sky) < 1e-6).count();
    Checks.assertEqual(
        "the count of pixels that are neither %s nor %s".formatted(body, sky),
        greys.length - onBody - onSky,
        0);
    Checks.assertTrue(
        onBody > greys.length / 10,
        "only %s of %s pixels hit the object".formatted(onBody, greys.length));
  }

  public static void assertMatch(Comparison comparison) {
    Checks.assertTrue(
        comparison.firstMean() > 0,
        "the image mean is " + comparison.firstMean() + ", expected a positive value");
    Checks.assertTrue(comparison.matches(), comparison.verdict());
  }
}

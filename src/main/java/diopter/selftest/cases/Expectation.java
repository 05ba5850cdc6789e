package diopter.selftest.cases;

import diopter.image.Comparison;
import diopter.image.Image;
import diopter.math.Vec3;
import diopter.reference.ReferenceBackend;
import diopter.render.Backend;
import diopter.testing.Checks;
import diopter.testing.Measurements;
import diopter.testing.Pixels;
import diopter.world.World;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** A condition on the images of a world. */
@FunctionalInterface
public interface Expectation {
  /** Renders {@code world}, and throws {@link AssertionError} if the condition does not hold. */
  void verify(Backend backend, World world);

  /** The image mean, within the confidence interval of independent seeds. */
  static Expectation expectMean(double expected) {
    return expectStatistic(Pixels::mean, expected);
  }

  static Expectation expectStatistic(ToDoubleFunction<Image> statistic, double expected) {
    return (backend, world) -> Measurements.estimate(backend, world, statistic).assertIs(expected);
  }

  /** Applies {@code assertion} to one render. */
  static Expectation expectImage(Consumer<Image> assertion) {
    return (backend, world) -> assertion.accept(Measurements.render(backend, world).image());
  }

  static Expectation expectMeanWithin(double expected, double tolerance) {
    return expectImage(
        image -> Checks.assertClose("the mean", Pixels.mean(image), expected, tolerance));
  }

  /** The mean colour of a noise-free image, within rounding error. */
  static Expectation expectColor(Vec3 expected) {
    return expectImage(image -> Pixels.assertColor(image, expected));
  }

  static Expectation expectGrey(double expected) {
    return expectColor(Vec3.all(expected));
  }

  static Expectation expectBlack() {
    return expectMeanWithin(0, 0);
  }

  /** The Java reference's image from the same samples. */
  static Expectation expectReferenceImage() {
    return (backend, world) ->
        Pixels.assertMatch(
            Comparison.ofSameSamples(
                Measurements.render(backend, world).image(),
                Measurements.render(new ReferenceBackend(), world).image()));
  }
}

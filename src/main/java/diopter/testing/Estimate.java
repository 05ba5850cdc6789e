package diopter.testing;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A noisy measurement.
 *
 * @param margin how far the truth may lie from the mean
 */
public record Estimate(double mean, double margin) {
  /** What the rounding of floats and the offsets of rays may move a result by, relatively. */
  public static final double ROUNDING = 1e-4;

  private static final int SEEDS = 16;

  /** Student's t with 15 degrees of freedom passes this once in 40,000 times. */
  private static final double STANDARD_ERRORS = 6;

  /** A measurement that is noisier than this, relatively, proves too little to pass. */
  private static final double WIDEST_MARGIN = 0.02;

  static Estimate over(IntToDoubleFunction bySeed) {
    double[] values = IntStream.range(0, SEEDS).mapToDouble(bySeed).toArray();
    double mean = Arrays.stream(values).sum() / SEEDS;
    double squares = Arrays.stream(values).map(value -> Math.pow(value - mean, 2)).sum();
    double standardError = Math.sqrt(squares / (SEEDS - 1) / SEEDS);
    return new Estimate(mean, STANDARD_ERRORS * standardError + ROUNDING * Math.abs(mean));
  }

  public void assertIs(double expected) {
    assertAgreesWith(new Estimate(expected, 0));
  }

  public void assertAgreesWith(Estimate other) {
    double joint = Math.hypot(margin, other.margin);
    Checks.assertClose("the mean", mean, other.mean, joint);
    Checks.assertBetween(
        "the noise, which more samples would lower,",
        joint,
        0,
        WIDEST_MARGIN * Math.abs(other.mean));
  }
}

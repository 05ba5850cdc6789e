package diopter.opencl;

import diopter.math.Color;
import diopter.reference.ReferenceProbe;
import java.util.Locale;

/**
 * Counts of the pixels in which a device differs from the reference on the same samples. Noise
 * cancels, so only rounding remains, and the pixels that are sensitive to it are not counted.
 *
 * @param litCount pixels with light that a surface or a medium scattered
 * @param mismatchCount mismatches outside the caustics
 * @param causticCount pixels that photons add to
 * @param causticMismatchCount mismatches among those
 */
record ProbeComparison(
    int pixelCount, int litCount, int mismatchCount, int causticCount, int causticMismatchCount) {
  static final ProbeComparison EMPTY = new ProbeComparison(0, 0, 0, 0, 0);

  /** The relative error above which a pixel is a mismatch. */
  private static final double TOLERANCE = 0.01;

  /** The same in a caustic, relative to the photons' part of the radiance. */
  private static final double CAUSTIC_TOLERANCE = 0.03;

  /** With a smaller part, that tolerance would come close to the rounding of the rest. */
  private static final double MIN_CAUSTIC_FRACTION = 0.01;

  private static final double MAX_MISMATCH_RATE = 0.01;

  /** High, because one photon that diverges changes every lookup in two cells. */
  private static final double MAX_CAUSTIC_MISMATCH_RATE = 0.5;

  /** With fewer lit pixels than this fraction, a broken kernel could stay within the limit. */
  private static final double MIN_LIT_RATE = 4 * MAX_MISMATCH_RATE;

  private static final int MIN_CAUSTIC_COUNT = 4;

  /** {@code errorFloor} is an absolute error that is too small to see. NaN never matches. */
  static boolean isMatch(Color actual, ReferenceProbe.Pixel expected, double errorFloor) {
    double limit = TOLERANCE * expected.radiance().max() + errorFloor;
    if (isCaustic(expected)) {
      limit = Math.min(limit, CAUSTIC_TOLERANCE * expected.photonRadiance());
    }
    Color error = actual.plus(expected.radiance().times(-1));
    return Math.max(error.max(), -error.min()) <= limit;
  }

  ProbeComparison addPixel(ReferenceProbe.Pixel expected, boolean mismatch) {
    boolean lit = expected.scattered() && !expected.radiance().isBlack();
    boolean caustic = isCaustic(expected);
    return new ProbeComparison(
        pixelCount + 1,
        litCount + (lit ? 1 : 0),
        mismatchCount + (mismatch && !caustic ? 1 : 0),
        causticCount + (caustic ? 1 : 0),
        causticMismatchCount + (mismatch && caustic ? 1 : 0));
  }

  boolean exceedsLimits() {
    return exceedsPathLimit()
        || (hasCaustics() && causticMismatchCount > MAX_CAUSTIC_MISMATCH_RATE * causticCount);
  }

  /** Whether the image shows enough for agreement to say something about the path kernel. */
  boolean hasLitSurfaces() {
    return litCount >= MIN_LIT_RATE * pixelCount;
  }

  /** The same for the photon kernels. */
  boolean hasCaustics() {
    return causticCount >= MIN_CAUSTIC_COUNT;
  }

  String describeMismatches() {
    return String.format(
        Locale.ROOT,
        "%,d of %,d %s differ from the Java reference",
        exceedsPathLimit() ? mismatchCount + causticMismatchCount : causticMismatchCount,
        exceedsPathLimit() ? pixelCount : causticCount,
        exceedsPathLimit() ? "test pixels" : "test pixels in caustics");
  }

  private static boolean isCaustic(ReferenceProbe.Pixel pixel) {
    return pixel.photonRadiance() > MIN_CAUSTIC_FRACTION * pixel.radiance().max();
  }

  /** A photon that diverges changes about as many pixels outside the caustics as inside. */
  private boolean exceedsPathLimit() {
    return mismatchCount > MAX_MISMATCH_RATE * pixelCount + causticMismatchCount;
  }
}

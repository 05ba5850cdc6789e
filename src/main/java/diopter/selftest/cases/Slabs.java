package diopter.selftest.cases;

/** Glass of index 1.5 with parallel faces, met head-on. */
public final class Slabs {
  public static final double REFLECTANCE = 0.04;

  private Slabs() {}

  /** Summed over every reflection within. */
  public static double transmittance(double opticalDepth) {
    double kept = Math.exp(-opticalDepth);
    return Math.pow(1 - REFLECTANCE, 2) * kept / (1 - Math.pow(REFLECTANCE * kept, 2));
  }
}

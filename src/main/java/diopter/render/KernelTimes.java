package diopter.render;

/** The seconds that a device spent in each kernel, by its own clock. */
public record KernelTimes(double pathSeconds, double photonSeconds, double sortSeconds) {
  public static final KernelTimes ZERO = new KernelTimes(0, 0, 0);

  public KernelTimes plus(KernelTimes other) {
    return new KernelTimes(
        pathSeconds + other.pathSeconds,
        photonSeconds + other.photonSeconds,
        sortSeconds + other.sortSeconds);
  }

  public double getTotalSeconds() {
    return pathSeconds + photonSeconds + sortSeconds;
  }
}

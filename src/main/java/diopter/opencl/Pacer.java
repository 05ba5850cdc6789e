package diopter.opencl;

/**
 * Sizes launches from the time that earlier ones took, so that each lasts about as long as the
 * tuning asks. It plans passes: a pass gives every work item the same number of samples, in as many
 * launches as that takes.
 */
final class Pacer {
  /** Fewer, and lanes idle while the longest paths of their warp finish. */
  private static final int STATIC_SAMPLES = 32;

  /** A persistent thread takes another item instead, and short items shorten a launch's tail. */
  private static final int PERSISTENT_SAMPLES = 4;

  /** More gains nothing, and the counters are 32 bits wide. */
  private static final int MAX_SAMPLES = 1024;

  /** The next pixels may cost far more than the last, as where sky gives way to glass. */
  private static final double MAX_GROWTH = 3;

  /** Past this a launch shrinks at any cost in speed, to stay clear of the watchdog. */
  private static final double LONGEST_SECONDS = 0.5;

  private final Tuning tuning;
  private double pathsPerLaunch;
  private double targetSeconds;
  private long lastPaths;
  private double lastSeconds;

  Pacer(Tuning tuning) {
    this.tuning = tuning;
    this.targetSeconds = tuning.launchSeconds();
    this.pathsPerLaunch = tuning.busyItems() / 8.0;
  }

  /** The samples for each work item in the next pass. */
  int samplesForPass(int items) {
    double inOneLaunch = pathsPerLaunch / items;
    double keepingBusy = pathsPerLaunch / Math.min(items, tuning.busyItems());
    int minSamples = tuning.hasPersistentThreads() ? PERSISTENT_SAMPLES : STATIC_SAMPLES;
    int preferred = (int) Math.min(Math.max(inOneLaunch, minSamples), MAX_SAMPLES);
    return (int) Math.max(1, Math.min(keepingBusy, tuning.samples().orElse(preferred)));
  }

  /** The work items of the next launch: whole groups, and no small remainder for the last. */
  int itemsForLaunch(int itemsLeft, int samples) {
    double launches = Math.max(1, Math.rint((double) itemsLeft * samples / pathsPerLaunch));
    return (int) Math.ceil(itemsLeft / launches / tuning.groupSize()) * tuning.groupSize();
  }

  void record(long paths, double seconds) {
    // A launch lasts as long as its longest path however small it is, and shrinking only idles.
    if (paths < 0.8 * lastPaths && seconds > 0.95 * lastSeconds && seconds > targetSeconds) {
      targetSeconds = Math.max(targetSeconds, Math.min(2 * seconds, LONGEST_SECONDS));
    }
    lastPaths = paths;
    lastSeconds = seconds;
    double fitting = paths * targetSeconds / Math.max(seconds, 1e-6);
    pathsPerLaunch = Math.min(fitting, Math.max(pathsPerLaunch, paths * MAX_GROWTH));
  }
}

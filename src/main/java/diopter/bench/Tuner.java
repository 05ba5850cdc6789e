package diopter.bench;

import diopter.error.DeviceException;
import diopter.opencl.Knob;
import diopter.opencl.OpenClBackend;
import diopter.opencl.Setting;
import diopter.render.Stopwatch;
import diopter.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Searches for the fastest settings on the scenes of one workload. It times each single change, and
 * then adds those that gained, the best first, for as long as each gains again.
 */
public final class Tuner {
  /** A smaller speedup could be the noise of timing. */
  private static final double MIN_SPEEDUP = 1.03;

  /** Of the time limit. The rest is for combining the single changes. */
  private static final double SINGLE_CHANGE_SHARE = 0.7;

  /**
   * Some settings, timed.
   *
   * @param speedup over the tuning that the search began with; 0 if they failed
   * @param failure why they cannot be used, if they cannot
   */
  public record Trial(List<Setting> settings, double speedup, Optional<String> failure) {}

  /** What the search needs of a device. */
  public interface Target {
    /** The single changes from the tuning that the search begins with, the likeliest first. */
    List<Setting> listAlternatives();

    /** Throws a {@link DeviceException} if the settings do not run, or change an image. */
    double measureSpeedup(List<Setting> settings);
  }

  private final Target target;
  private final Consumer<Trial> listener;

  Tuner(Target target, Consumer<Trial> listener) {
    this.target = target;
    this.listener = listener;
  }

  /** Returns the winner, whose settings are empty if nothing gained. */
  public static Trial findFastest(
      OpenClBackend backend,
      List<World> worlds,
      double timeLimitSeconds,
      Consumer<Trial> listener) {
    Stopwatch watch = new Stopwatch();
    Tuner tuner = new Tuner(new TimedScenes(backend, worlds), listener);
    return tuner.search(timeLimitSeconds - watch.seconds());
  }

  Trial search(double timeLimitSeconds) {
    Stopwatch watch = new Stopwatch();
    List<Setting> alternatives = new ArrayList<>(target.listAlternatives());
    // Flattening trades build time and memory for speed, which these timings do not weigh.
    alternatives.removeIf(setting -> setting.knob() == Knob.INSTANCES);
    List<Trial> fasterTrials = new ArrayList<>();
    for (Setting setting : alternatives) {
      Trial trial = runTrial(List.of(setting));
      if (trial.speedup() >= MIN_SPEEDUP) {
        fasterTrials.add(trial);
      }
      // However short the time, one alternative is tried.
      if (watch.seconds() >= SINGLE_CHANGE_SHARE * timeLimitSeconds) {
        break;
      }
    }
    fasterTrials.sort(Comparator.comparingDouble(Trial::speedup).reversed());
    Trial best = new Trial(List.of(), 1, Optional.empty());
    for (Trial gain : fasterTrials) {
      Setting added = gain.settings().get(0);
      boolean hasTime = best.settings().isEmpty() || watch.seconds() < timeLimitSeconds;
      if (hasTime && best.settings().stream().noneMatch(each -> each.knob() == added.knob())) {
        // The best single change is timed again too, since the largest of many speedups may be
        // noise.
        Trial combined =
            runTrial(Stream.concat(best.settings().stream(), Stream.of(added)).toList());
        best = combined.speedup() >= MIN_SPEEDUP * best.speedup() ? combined : best;
      }
    }
    return best;
  }

  private Trial runTrial(List<Setting> settings) {
    Trial trial;
    try {
      trial = new Trial(settings, target.measureSpeedup(settings), Optional.empty());
    } catch (DeviceException failure) {
      trial = new Trial(settings, 0, String.valueOf(failure.getMessage()).lines().findFirst());
    }
    listener.accept(trial);
    return trial;
  }
}

package diopter.opencl;

import diopter.error.InputException;
import diopter.flat.Feature;
import diopter.flat.TreeShape;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;

/**
 * How work is divided for a device. A knob has the requested value, else the one that {@code
 * diopter tune} stored for the workload, else the default.
 */
public final class Tuning {
  /** NVIDIA's. A smaller group leaves lanes idle, and cannot vote. */
  static final int WARP_SIZE = 32;

  /**
   * @param busyItems how many work items keep the whole device busy
   * @param launchSeconds how long a launch should last; a desktop resets a GPU after about 2 s
   */
  record Limits(int busyItems, long maxAllocationBytes, double launchSeconds) {}

  private final DeviceProfile profile;
  private final Limits limits;
  private final Map<Knob, String> requested;
  private final Map<Knob, String> values;

  Tuning(DeviceProfile profile, Limits limits) {
    this(
        profile,
        limits,
        Map.of(),
        DefaultTuning.getValues(profile, Workload.SMALL_SIMPLE, Set.of()));
  }

  private Tuning(
      DeviceProfile profile, Limits limits, Map<Knob, String> requested, Map<Knob, String> values) {
    this.profile = profile;
    this.limits = limits;
    this.requested = requested;
    this.values = new EnumMap<>(values);
    this.values.putAll(requested);
  }

  public static Tuning of(Device device) {
    long cap = device.maxAllocationBytes();
    return new Tuning(
        device.getProfile(),
        device.isGpu()
            ? new Limits(4096 * device.computeUnits(), cap, 0.08)
            : new Limits(1024 * device.computeUnits(), cap, 0.2));
  }

  /** Requests the settings. */
  public Tuning with(List<Setting> settings) {
    return new Tuning(profile, limits, applySettings(requested, settings), values);
  }

  Tuning withLimits(Limits changed) {
    return new Tuning(profile, changed, requested, values);
  }

  /** Gives the knobs that are not requested their values for a workload. */
  Tuning resolve(Workload workload, Set<Feature> features, List<Setting> stored) {
    Map<Knob, String> defaults =
        applySettings(DefaultTuning.getValues(profile, workload, features), stored);
    return new Tuning(profile, limits, requested, defaults);
  }

  /** Throws if the device cannot honour what is requested. */
  void requireSupported(String deviceName) {
    if (!profile.isNvidia() && isRequested(Knob.REGISTERS)) {
      throw new InputException(
          "only NVIDIA's driver can cap registers; leave out registers for " + deviceName);
    }
    if (isRequested(Knob.VOTES) && hasValue(Knob.VOTES, Knob.ON) && !usesVotes()) {
      throw new InputException(
          "votes=on needs sub-groups and group=%s or more; leave out votes for %s"
              .formatted(WARP_SIZE, deviceName));
    }
    if (isRequested(Knob.BOXES) && hasValue(Knob.BOXES, Knob.QUANTIZED) && !tree().isQuantized()) {
      throw new InputException("boxes=quantized needs width=4, not width=" + get(Knob.WIDTH));
    }
  }

  DeviceProfile getProfile() {
    return profile;
  }

  int busyItems() {
    return limits.busyItems();
  }

  long maxAllocationBytes() {
    return limits.maxAllocationBytes();
  }

  double launchSeconds() {
    return limits.launchSeconds();
  }

  String get(Knob knob) {
    return Objects.requireNonNull(values.get(knob));
  }

  boolean hasValue(Knob knob, String value) {
    return get(knob).equals(value);
  }

  boolean isRequested(Knob knob) {
    return requested.containsKey(knob);
  }

  TreeShape tree() {
    int width = Integer.parseInt(get(Knob.WIDTH));
    boolean isQuantized = width == 4 && hasValue(Knob.BOXES, Knob.QUANTIZED);
    return new TreeShape(width, Integer.parseInt(get(Knob.PACKET)), isQuantized);
  }

  int groupSize() {
    return Integer.parseInt(get(Knob.GROUP));
  }

  /** Empty if the pacer is to choose. */
  OptionalInt samples() {
    return hasValue(Knob.SAMPLES, Knob.AUTO)
        ? OptionalInt.empty()
        : OptionalInt.of(Integer.parseInt(get(Knob.SAMPLES)));
  }

  boolean usesVotes() {
    return hasValue(Knob.VOTES, Knob.ON) && profile.canVote() && groupSize() >= WARP_SIZE;
  }

  boolean hasPersistentThreads() {
    return hasValue(Knob.THREADS, Knob.PERSISTENT);
  }

  /** {@code registers=auto} stands for the default, which depends on the kernel. */
  private static Map<Knob, String> applySettings(Map<Knob, String> base, List<Setting> settings) {
    Map<Knob, String> changed = new EnumMap<>(Knob.class);
    changed.putAll(base);
    for (Setting setting : settings) {
      if (setting.value().equals(Knob.AUTO) && setting.knob() == Knob.REGISTERS) {
        changed.remove(setting.knob());
      } else {
        changed.put(setting.knob(), setting.value());
      }
    }
    return changed;
  }
}

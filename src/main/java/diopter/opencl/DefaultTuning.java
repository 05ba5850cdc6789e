package diopter.opencl;

import diopter.flat.Feature;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;

/** Each knob's value on an untuned device. docs/tuning.md has the measurements behind them. */
final class DefaultTuning {
  /** With fewer than 128 registers, these would spill in the path loop. */
  private static final Set<Feature> NEED_MANY_REGISTERS =
      Set.of(Feature.GLASS, Feature.FOG, Feature.LENSES, Feature.CLASSIC);

  private static final Set<Feature> LIGHTS =
      Set.of(
          Feature.POINT_LIGHTS,
          Feature.DISTANT_LIGHTS,
          Feature.FLAT_LIGHTS,
          Feature.BOUNDED_LIGHTS,
          Feature.ENVIRONMENT);

  private DefaultTuning() {}

  static Map<Knob, String> getValues(
      DeviceProfile profile, Workload workload, Set<Feature> features) {
    Map<Knob, String> values = new EnumMap<>(Knob.class);
    for (Knob knob : Knob.values()) {
      values.put(
          knob,
          profile.isGpu() ? getGpuValue(knob, profile, workload, features) : getCpuValue(knob));
    }
    return values;
  }

  /** A CPU follows one ray at a time, and fills its vector registers from the BVH. */
  private static String getCpuValue(Knob knob) {
    return switch (knob) {
      case WIDTH, PACKET, GROUP -> "8";
      case BOXES -> Knob.FLOAT;
      case REGISTERS -> Knob.NONE;
      case SAMPLES -> Knob.AUTO;
      case INSTANCES -> Knob.SHARED;
      case SHAPES -> Knob.BVH;
      case VOTES -> Knob.OFF;
      case LOOP -> Knob.SEPARATE;
      case STACK -> Knob.PRIVATE;
      case THREADS -> Knob.STATIC;
    };
  }

  private static String getGpuValue(
      Knob knob, DeviceProfile profile, Workload workload, Set<Feature> features) {
    return switch (knob) {
      case WIDTH -> "4";
      case PACKET -> "1";
      case GROUP -> "64";
      case BOXES -> Knob.FLOAT;
      case REGISTERS -> getRegisterCap(workload, features);
      case SAMPLES, INSTANCES -> Knob.AUTO;
      case SHAPES -> Knob.BVH;
      case VOTES -> Knob.ON;
      case LOOP -> workload.isLarge() && profile.canVote() ? Knob.REFILL : Knob.SEPARATE;
      case STACK -> Knob.PRIVATE;
      case THREADS -> Knob.STATIC;
    };
  }

  /** More resident warps are worth some spills. Uncapped, NVIDIA's compiler takes up to 190. */
  private static String getRegisterCap(Workload workload, Set<Feature> features) {
    if (workload.isComplex()) {
      return Collections.disjoint(features, NEED_MANY_REGISTERS) ? "80" : "128";
    }
    boolean hasSecondTraversal = !workload.isLarge() && !Collections.disjoint(features, LIGHTS);
    return hasSecondTraversal || features.contains(Feature.INSTANCES) ? "80" : "64";
  }
}

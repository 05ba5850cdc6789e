package diopter.opencl;

import diopter.world.World;
import java.util.ArrayList;
import java.util.List;

/** Finds the single changes to the plan for a world that could make it render faster. */
record Alternatives(KernelPlan plan, World world) {
  /** About a gigabyte of nodes and triangles. */
  private static final long MAX_FLATTENED_TRIANGLES = 10_000_000;

  /** In the order of the knobs, which is that of their likely gain. */
  List<Setting> all() {
    List<Setting> settings = new ArrayList<>();
    for (Knob knob : Knob.values()) {
      for (String value : knob.values) {
        if (!plan.tuning().hasValue(knob, value)
            && !value.equals(Knob.AUTO)
            && applies(knob, value)) {
          settings.add(new Setting(knob, value));
        }
      }
    }
    return settings;
  }

  /** On a GPU, this leaves out the values that have lost on every scene that one has timed. */
  private boolean applies(Knob knob, String value) {
    Tuning tuning = plan.tuning();
    boolean isGpu = tuning.getProfile().isGpu();
    boolean hasBvh = plan.world().topLevel().tree() != null;
    return switch (knob) {
      case WIDTH -> hasBvh;
      case PACKET -> !world.meshes().isEmpty() && (!isGpu || value.equals("1"));
      case BOXES -> hasBvh && tuning.tree().nodeWidth() == 4;
      case GROUP -> !isGpu || List.of("32", "64", "128").contains(value);
      case REGISTERS -> tuning.getProfile().isNvidia();
      case SAMPLES -> !isGpu || !value.equals("256");
      case INSTANCES ->
          world.hasStillInstances()
              && world.placedTriangles() <= MAX_FLATTENED_TRIANGLES
              && value.equals(Knob.FLAT) != KernelPlan.shouldFlatten(world, tuning);
      case SHAPES -> world.countShapes() > 0 && KernelPlan.hasFewShapes(world);
      case VOTES -> isGpu && tuning.getProfile().canVote();
      case LOOP -> tuning.usesVotes() || value.equals(Knob.SEPARATE);
      case STACK -> isGpu && hasBvh && tuning.tree().nodeWidth() < 8;
      case THREADS -> isGpu;
    };
  }
}

package diopter.opencl;

import java.util.List;
import java.util.Locale;

/**
 * A choice that changes how fast a device renders, and the image by rounding at most. Those that
 * are likeliest to gain come first, since {@code diopter tune} tries them in order.
 */
public enum Knob {
  /** Whether a thread renders one work item, or takes them from a queue until none is left. */
  THREADS(Knob.STATIC, Knob.PERSISTENT),
  /** How nodes of 4 store their children's boxes. */
  BOXES(Knob.FLOAT, Knob.QUANTIZED),
  /** The memory that holds the first links of the traversal stack. */
  STACK(Knob.PRIVATE, Knob.LOCAL),
  /** Whether a scene's shapes other than meshes, if they are few, are tested without a BVH. */
  SHAPES(Knob.BVH, Knob.LOOSE),
  /** Whether shadow rays share the traversal loop, and if so whether lanes wait for each other. */
  LOOP(Knob.SEPARATE, Knob.LOCKSTEP, Knob.REFILL),
  /** The most registers for a work item, on NVIDIA's driver. */
  REGISTERS(Knob.AUTO, "64", "80", "96", "128", Knob.NONE),
  /** Children in a tree's node. */
  WIDTH("2", "4", "8"),
  /** Triangles tested at once. */
  PACKET("1", "4", "8"),
  /** Whether the lanes of a warp decide together what to do next. */
  VOTES(Knob.OFF, Knob.ON),
  /** Work items in a group. */
  GROUP("8", "32", "64", "128", "256"),
  /** Samples for each work item in a launch, as far as the launch's length allows. */
  SAMPLES(Knob.AUTO, "16", "64", "256"),
  /** Whether instances share their mesh, or each has a copy in world space. */
  INSTANCES(Knob.AUTO, Knob.SHARED, Knob.FLAT);

  static final String AUTO = "auto";
  static final String NONE = "none";
  static final String FLOAT = "float";
  static final String QUANTIZED = "quantized";
  static final String SHARED = "shared";
  static final String FLAT = "flat";
  static final String BVH = "bvh";
  static final String LOOSE = "loose";
  static final String OFF = "off";
  static final String ON = "on";
  static final String SEPARATE = "separate";
  static final String LOCKSTEP = "lockstep";
  static final String REFILL = "refill";
  static final String PRIVATE = "private";
  static final String LOCAL = "local";
  static final String STATIC = "static";
  static final String PERSISTENT = "persistent";

  @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
  final List<String> values;

  Knob(String... values) {
    this.values = List.of(values);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

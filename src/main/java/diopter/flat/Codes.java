package diopter.flat;

import diopter.render.Blocks;
import diopter.render.Slots;

/** The numbers that tell the kernel what a link or a record stands for. */
public final class Codes {
  /** A link holds a kind above this many bits of index. Nodes are kind 0. */
  public static final int INDEX_BITS = 28;

  /** Work items cover the image in blocks of this shape, one for each warp of a GPU. */
  public static final int BLOCK_WIDTH = Blocks.WIDTH;

  public static final int BLOCK_HEIGHT = Blocks.HEIGHT;

  /** Where each of a work item's sums begins. */
  public static final int SLOT_COLOR = Slots.COLOR;

  public static final int SLOT_ALBEDO = Slots.ALBEDO;
  public static final int SLOT_NORMAL = Slots.NORMAL;
  public static final int SLOT_COVERAGE = Slots.COVERAGE;
  public static final int SLOT_SEEN = Slots.SEEN;
  public static final int SLOT_CENTRALITY = Slots.CENTRALITY;
  public static final int SLOT_DEPTH = Slots.DEPTH;
  public static final int SLOT_ID = Slots.ID;

  /** Work groups add their counts to this many rows, so that few contend for one address. */
  public static final int COUNTER_ROWS = 256;

  /** Follows the rows, whose counters take two words each. It and the next count reserved items. */
  public static final int RESERVED_ITEMS_WORD = COUNTER_ROWS * Counter.values().length * 2;

  public static final int SORT_KEYS_PER_THREAD = 8;

  /**
   * A group of so many threads holds 18 KiB of keys, and every device has 32 KiB of local memory.
   */
  public static final int MAX_SORT_GROUP_SIZE = 256;

  /**
   * Hits are kept this many rounding errors from edges, so that a ray which leaves near a corner
   * does not start beyond the next face.
   */
  public static final float INSET = 4;

  private Codes() {}

  /** What a link in a tree leads to. */
  enum Link {
    NODE,
    TRIANGLES,
    SPHERE,
    DOME,
    QUAD,
    PLANE,
    BOX,
    ELLIPSOID,
    DISK,
    COLUMN,
    LENS,
    INSTANCE,
    /** Back from an instance to world space. */
    LEAVE,
    NOTHING
  }

  enum Material {
    DIFFUSE,
    METAL,
    GLASS,
    EMITTER,
    PHONG,
    FOG,
    PRINCIPLED,
    UNLIT,
    /** Like the next, it is no body's, but what a material is resolved into at a hit. */
    MIXED,

    COAT
  }

  enum Texture {
    SOLID,
    PATTERN,
    IMAGE,
    VERTEX_COLOR
  }

  enum Light {
    POINT,
    DISTANT,
    FLAT,
    BOUNDED,
    ENVIRONMENT
  }

  /** The columns of the counters' buffer. */
  public enum Counter {
    RAYS,
    NON_FINITE,
    NODES,
    PRIMITIVES
  }

  /** The number by which the kernel knows a constant. */
  @SuppressWarnings("EnumOrdinal") // The kernel's constants are generated from the same order.
  public static int of(Enum<?> constant) {
    return constant.ordinal();
  }

  static int link(Enum<?> kind, int index) {
    return of(kind) << INDEX_BITS | index;
  }
}

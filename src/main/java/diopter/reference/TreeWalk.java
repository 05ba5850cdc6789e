package diopter.reference;

import diopter.bvh.Bvh;

/**
 * Walks one tree. Boxes are tested in floats, erring toward a hit, so they never change what the
 * double-precision shapes find.
 */
final class TreeWalk {
  /** What a tree's leaves hold. */
  interface Items {
    /** Tests the items at these places of the tree's list. */
    void meetLeaf(int first, int end, Ray ray, Search search);
  }

  private static final int MISS = Integer.MAX_VALUE;

  /** In ranks, or ulps: leaving a box this late makes up for rounding (Ize 2013). */
  private static final int SLACK = 8;

  private final int[] stack = new int[Bvh.MAX_DEPTH + 1];
  private final int[] stackEntries = new int[Bvh.MAX_DEPTH + 1];
  private final Slab x = new Slab(0);
  private final Slab y = new Slab(1);
  private final Slab z = new Slab(2);

  /** Finite even for zero, so that slab tests never compute 0 × infinity. */
  static double safeInverse(double component) {
    return 1 / (Math.abs(component) < 1e-25 ? Math.copySign(1e-25, component) : component);
  }

  void walk(Tree tree, Items items, Ray ray, Search search) {
    x.aim(ray.origin.x, ray.direction.x);
    y.aim(ray.origin.y, ray.direction.y);
    z.aim(ray.origin.z, ray.direction.z);
    int limit = rank((float) search.distance);
    // What lies around a ray's origin is its own surface, which seldom blocks it.
    int farFirst = search.takesAny() ? 1 : 0;
    int size = 0;
    int node = 0;
    while (true) {
      int first = tree.first(node);
      if (tree.count(node) > 0) {
        items.meetLeaf(first, first + tree.count(node), ray, search);
        if (search.isSettled()) {
          return;
        }
        limit = rank((float) search.distance);
      } else {
        search.nodes++;
        int left = entryInto(tree.nodes, tree.getBoxOffset(first), limit);
        int right = entryInto(tree.nodes, tree.getBoxOffset(first + 1), limit);
        // These compile to no branches, which here would be mispredicted half the time.
        int farther = Math.max(left, right);
        int both = (farther - MISS) >>> 31;
        int takesRight = ((right - left) >>> 31) ^ (both & farFirst);
        stack[size] = first + 1 - takesRight;
        stackEntries[size] = farther;
        size += both;
        if (Math.min(left, right) != MISS) {
          node = first + takesRight;
          continue;
        }
      }
      do {
        if (--size < 0) {
          return;
        }
      } while (stackEntries[size] > limit + SLACK);
      node = stack[size];
    }
  }

  /**
   * A distance's bits. They order as distances do from zero up, and are negative below, and the JIT
   * compiler finds the least of two ints several times faster than of two floats.
   */
  private static int rank(float distance) {
    return Float.floatToRawIntBits(distance);
  }

  /** The rank of the distance at which the ray enters a box, or MISS. */
  private int entryInto(float[] nodes, int at, int limit) {
    int entry =
        Math.max(Math.max(x.entry(nodes, at), y.entry(nodes, at)), Math.max(z.entry(nodes, at), 0));
    int exit =
        Math.min(
            Math.min(x.exit(nodes, at), y.exit(nodes, at)), Math.min(z.exit(nodes, at), limit));
    return entry | ((int) (((long) exit + SLACK - entry) >> 63) & MISS);
  }

  /** The ray along one axis. Its origin is rounded ahead for entries, and back for exits. */
  private static final class Slab {
    private final int axis;
    private int near;
    private int far;
    private float ahead;
    private float behind;
    private float inverse;

    Slab(int axis) {
      this.axis = axis;
    }

    void aim(double origin, double direction) {
      inverse = (float) safeInverse(direction);
      int backward = rank(inverse) >>> 31;
      near = axis + 3 * backward;
      far = axis + 3 - 3 * backward;
      double rounding = Math.copySign(origin * 0x1p-23 + Math.copySign(1e-30, origin), inverse);
      ahead = (float) (origin + rounding);
      behind = (float) (origin - rounding);
    }

    int entry(float[] nodes, int at) {
      return rank((nodes[at + near] - ahead) * inverse);
    }

    int exit(float[] nodes, int at) {
      return rank((nodes[at + far] - behind) * inverse);
    }
  }
}

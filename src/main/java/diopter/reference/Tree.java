package diopter.reference;

import diopter.bvh.Bvh;
import org.jspecify.annotations.Nullable;

/** A tree with each node's box and links side by side, so that a step reads one cache line. */
final class Tree {
  private static final int BOX_FLOATS = 6;

  /** The floats of a node: its box, then the bits of {@link Bvh#first} and {@link Bvh#count}. */
  private static final int NODE = 8;

  final float[] nodes;
  final int[] items;

  /** Holds the links if {@link #nodes} has only boxes. */
  private final @Nullable Bvh unpacked;

  /** Without {@code packed}, it reads {@code tree} in place: slower to traverse, but not copied. */
  Tree(Bvh tree, boolean packed) {
    items = tree.items();
    nodes = packed ? packNodes(tree) : tree.boxes();
    unpacked = packed ? null : tree;
  }

  /** The index in {@link #nodes} of a node's box. */
  int getBoxOffset(int node) {
    return unpacked == null ? NODE * node : BOX_FLOATS * node;
  }

  int first(int node) {
    return unpacked == null
        ? Float.floatToRawIntBits(nodes[NODE * node + 6])
        : unpacked.first(node);
  }

  int count(int node) {
    return unpacked == null
        ? Float.floatToRawIntBits(nodes[NODE * node + 7])
        : unpacked.count(node);
  }

  private static float[] packNodes(Bvh tree) {
    float[] nodes = new float[NODE * tree.nodeCount()];
    for (int node = 0; node < tree.nodeCount(); node++) {
      System.arraycopy(tree.boxes(), BOX_FLOATS * node, nodes, NODE * node, BOX_FLOATS);
      nodes[NODE * node + 6] = Float.intBitsToFloat(tree.first(node));
      nodes[NODE * node + 7] = Float.intBitsToFloat(tree.count(node));
    }
    return nodes;
  }
}

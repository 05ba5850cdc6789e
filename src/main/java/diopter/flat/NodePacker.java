package diopter.flat;

import diopter.bvh.Bvh;
import diopter.bvh.WideBvh;
import diopter.world.Tracing;
import java.util.function.IntUnaryOperator;

/** Writes a BVH's nodes, with float boxes or quantized ones, field by field. */
final class NodePacker {
  private static final int MAX_CELL = 255;

  /** In cells. It covers the rounding of the kernel's distances to planes, which is below 2^-7. */
  private static final double CELL_MARGIN = 0x1p-5;

  /** Keeps a cell's size a normal float where a node is a single point at the origin. */
  private static final double MIN_CELL_SIZE = 1e-25;

  private static final int EMPTY_LINK = Codes.link(Codes.Link.NOTHING, 0);

  private final Table<?> table;
  private final Table.Field low;
  private final Table.Field high;
  private final Table.Field firstLink;
  private final Table.Field gridOrigin;
  private final Table.Field gridCellSize;
  private final boolean isQuantized;

  NodePacker(Tables tables, TreeShape shape) {
    isQuantized = shape.isQuantized();
    table = isQuantized ? tables.quantizedNodes : tables.children;
    low = table.field("low");
    high = table.field("high");
    firstLink = table.field(isQuantized ? "link0" : "link");
    gridOrigin = tables.quantizedNodes.field("origin");
    gridCellSize = tables.quantizedNodes.field("cellSize");
  }

  /** Returns the link to the root. {@code leafLink} gives the link for a binary leaf. */
  int addNodes(Bvh tree, WideBvh wide, IntUnaryOperator leafLink) {
    if (tree.isLeaf(0)) {
      return leafLink.applyAsInt(0);
    }
    int firstNode = table.nextIndex();
    table.addPackets(
        wide.nodeCount(),
        (node, words, start) -> {
          // For each child, the low corner and the high one. Used children come first.
          double[] boxes = new double[6 * wide.width()];
          int childCount = 0;
          for (int child = 0; child < wide.width(); child++) {
            int source = wide.source(node, child);
            int link = EMPTY_LINK;
            if (source != WideBvh.EMPTY) {
              padBox(tree.boxes(), source, boxes, childCount++);
              link =
                  tree.isLeaf(source)
                      ? leafLink.applyAsInt(source)
                      : firstNode + wide.child(node, child);
            }
            firstLink.set(words, start + child, link);
          }
          for (int axis = 0; axis < 3; axis++) {
            if (isQuantized) {
              writeQuantizedAxis(boxes, childCount, axis, words, start);
            } else {
              writeFloatAxis(boxes, childCount, axis, words, start);
            }
          }
        });
    return Codes.link(Codes.Link.NODE, firstNode);
  }

  /** Pads by the rounding of the kernel's slab test, which keeps meshes watertight. */
  private static void padBox(float[] boxes, int source, double[] padded, int child) {
    float magnitude = 0;
    for (int word = 0; word < 6; word++) {
      magnitude = Math.max(magnitude, Math.abs(boxes[6 * source + word]));
    }
    double padding = (double) magnitude * Tracing.ROUNDING;
    for (int axis = 0; axis < 3; axis++) {
      padded[6 * child + axis] = boxes[6 * source + axis] - padding;
      padded[6 * child + 3 + axis] = boxes[6 * source + 3 + axis] + padding;
    }
  }

  /** An unused child is a point at infinity, which no ray reaches. */
  private void writeFloatAxis(double[] boxes, int childCount, int axis, int[] words, int start) {
    for (int child = 0; child < boxes.length / 6; child++) {
      boolean isUsed = child < childCount;
      float lowPlane = isUsed ? (float) boxes[6 * child + axis] : Float.POSITIVE_INFINITY;
      float highPlane = isUsed ? (float) boxes[6 * child + 3 + axis] : Float.POSITIVE_INFINITY;
      low.setComponent(words, start + child, axis, lowPlane);
      high.setComponent(words, start + child, axis, highPlane);
    }
  }

  /** Rounds each box outward to whole cells. An unused child's box is inside out. */
  private void writeQuantizedAxis(
      double[] boxes, int childCount, int axis, int[] words, int start) {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (int child = 0; child < childCount; child++) {
      min = Math.min(min, boxes[6 * child + axis]);
      max = Math.max(max, boxes[6 * child + 3 + axis]);
    }
    // The grid overhangs by twice the margin, so that the outermost planes need no further cell.
    double overhang = 2 * CELL_MARGIN * Math.max((max - min) / MAX_CELL, MIN_CELL_SIZE);
    float origin = Math.nextDown((float) (min - overhang));
    float cellSize = (float) Math.max((max + overhang - origin) / MAX_CELL, MIN_CELL_SIZE);
    int lowCells = 0;
    int highCells = 0;
    for (int child = 0; child < boxes.length / 6; child++) {
      double lowCell = MAX_CELL;
      double highCell = 0;
      if (child < childCount) {
        lowCell = Math.floor((boxes[6 * child + axis] - origin) / cellSize - CELL_MARGIN);
        highCell = Math.ceil((boxes[6 * child + 3 + axis] - origin) / cellSize + CELL_MARGIN);
      }
      lowCells |= (int) Math.max(lowCell, 0) << (Byte.SIZE * child);
      highCells |= (int) Math.min(highCell, MAX_CELL) << (Byte.SIZE * child);
    }
    gridOrigin.setComponent(words, start, axis, origin);
    gridCellSize.setComponent(words, start, axis, cellSize);
    low.set(words, start + axis, lowCells);
    high.set(words, start + axis, highCells);
  }
}

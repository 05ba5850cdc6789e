package diopter.flat;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.bvh.Bvh;
import diopter.bvh.BvhBuilder;
import diopter.bvh.WideBvh;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NodePackerTest {
  /** In cells: a bound on the rounding of the kernel's distances to quantized planes. */
  private static final double KERNEL_ROUNDING = 0x1p-7;

  @ParameterizedTest
  @CsvSource({"0, 1, 0.1", "0, 1e-9, 1e-9", "0, 1e9, 1e-9", "1e6, 1, 0.1", "0, 1, 0", "0, 0, 0"})
  void aQuantizedBoxEnclosesItsChildByAMarginOfLessThanTwoCells(
      double offset, double spread, double size) {
    Bvh tree = BvhBuilder.overBoxes(createBoxes(offset, spread, size));
    WideBvh wide = WideBvh.collapse(tree, 4);
    TreeShape shape = new TreeShape(4, 1, true);
    Tables tables = new Tables(shape);
    new NodePacker(tables, shape).addNodes(tree, wide, leaf -> leaf);
    int[] words = new int[tables.quantizedNodes.usedWords()];
    tables.quantizedNodes.writeTo(
        (first, slice, count) -> System.arraycopy(slice, 0, words, first, count));
    Layout<?> layout = tables.quantizedNodes.layout();
    assertThat(layout.stride() * Integer.BYTES).isEqualTo(64);

    for (int node = 0; node < wide.nodeCount(); node++) {
      for (int axis = 0; axis < 3; axis++) {
        int start = node * layout.stride() + axis;
        double origin = Float.intBitsToFloat(words[start + layout.wordOf("origin")]);
        double cellSize = Float.intBitsToFloat(words[start + layout.wordOf("cellSize")]);
        assertThat(cellSize).isGreaterThanOrEqualTo(Float.MIN_NORMAL);
        for (int child = 0; child < 4; child++) {
          int lowCell = (words[start + layout.wordOf("low")] >>> (8 * child)) & 255;
          int highCell = (words[start + layout.wordOf("high")] >>> (8 * child)) & 255;
          int source = wide.source(node, child);
          if (source == WideBvh.EMPTY) {
            assertThat(lowCell).isGreaterThan(highCell);
            continue;
          }
          double maxMargin = 2 + tree.bounds(source).magnitude() * 0x1p-20 / cellSize;
          assertThat((tree.boxes()[6 * source + axis] - origin) / cellSize - lowCell)
              .isBetween(KERNEL_ROUNDING, maxMargin);
          assertThat(highCell - (tree.boxes()[6 * source + 3 + axis] - origin) / cellSize)
              .isBetween(KERNEL_ROUNDING, maxMargin);
        }
      }
    }
  }

  private static float[] createBoxes(double offset, double spread, double size) {
    Random random = new Random(1);
    float[] boxes = new float[6 * 301];
    for (int box = 0; box < boxes.length; box += 6) {
      for (int axis = 0; axis < 3; axis++) {
        boxes[box + axis] = (float) (offset + spread * random.nextGaussian());
        boxes[box + 3 + axis] = (float) (boxes[box + axis] + size * random.nextDouble());
      }
    }
    return boxes;
  }
}

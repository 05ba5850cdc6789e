package diopter.opencl;

import diopter.render.Blocks;
import diopter.render.Region;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A band of whole blocks, whose sums are on the device at one time.
 *
 * @param lanes how many work items share a pixel's samples, so that a small image fills the device
 * @param slotWords the floats that each has for its sums
 */
record Tile(Region region, int lanes, int slotWords) {
  private static final int MAX_WORDS = 6 << 22;
  private static final double GOLDEN_SECTION = 0.618;

  /**
   * A sample's lane is its index modulo the lanes, which depend on {@code endSample} only where
   * that makes no difference. So a render that is resumed rounds as one that is not.
   */
  static List<Tile> covering(Region region, int endSample, int slotWords, Tuning tuning) {
    int slots = (int) Math.min(MAX_WORDS, tuning.maxAllocationBytes() / Float.BYTES) / slotWords;
    int blockRows = new Blocks(region).rows();
    int bands = ceilingOf(blockRows, Math.max(1, slots / region.width() / Blocks.HEIGHT));
    int rows = ceilingOf(blockRows, bands) * Blocks.HEIGHT;
    List<Tile> tiles = new ArrayList<>();
    for (int top = 0; top < region.height(); top += rows) {
      int height = Math.min(rows, region.height() - top);
      Region band = new Region(region.x(), region.y() + top, region.width(), height);
      int lanes = Math.min(Math.min(tuning.busyItems(), slots) / band.pixels(), endSample);
      tiles.add(new Tile(band, Math.max(1, lanes), slotWords));
    }
    return tiles;
  }

  /**
   * Its open blocks, numbered from its own first, in the order to render them. Rows are taken far
   * apart, so that each launch is a fair sample, and one timed on sky does not land on glass.
   */
  int[] schedule(IntPredicate isOpen) {
    Blocks blocks = new Blocks(region);
    int rows = blocks.rows();
    int columns = blocks.columns();
    long stride = coprimeStride(rows);
    int[] order = new int[blocks.count()];
    int count = 0;
    for (int turn = 0; turn < rows; turn++) {
      int first = (int) (turn * stride % rows) * columns;
      for (int block = first; block < first + columns; block++) {
        if (isOpen.test(block)) {
          order[count++] = block;
        }
      }
    }
    return Arrays.copyOf(order, count);
  }

  int words() {
    return region.height() * rowWords();
  }

  int rowWords() {
    return region.width() * lanes * slotWords;
  }

  private static int coprimeStride(int rows) {
    int stride = (int) (rows * GOLDEN_SECTION);
    while (!BigInteger.valueOf(stride).gcd(BigInteger.valueOf(rows)).equals(BigInteger.ONE)) {
      stride++;
    }
    return stride;
  }

  private static int ceilingOf(int total, int part) {
    return (total + part - 1) / part;
  }
}

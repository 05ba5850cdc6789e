package diopter.render;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Running sums, laid out as the kernel keeps them. Each is a Kahan sum of two floats, a total and
 * its rounding excess, and a tracer carries on from both. So where a render pauses changes no bit.
 *
 * <p>A pixel has a slot in each lane, so that several work items can share its samples. Pixels are
 * measured from the region's corner. Threads may add to different pixels.
 */
public final class Slots {
  /** Where each sum begins in a slot. */
  public static final int COLOR = 0;

  public static final int ALBEDO = 6;
  public static final int NORMAL = 12;
  public static final int COVERAGE = 18;

  /** Counts the samples that a lens camera did not block, which are those that the layers have. */
  public static final int SEEN = 20;

  /** Means of depths or ids belong to no surface, so the most central sample gives them. */
  public static final int CENTRALITY = 22;

  public static final int DEPTH = 23;
  public static final int ID = 24;

  static final int SUM_WORDS = 2;
  private static final int PLAIN_WORDS = ALBEDO;
  private static final int LAYERED_WORDS = ID + 1;

  private final int words;
  private final int laneWords;

  /** Each holds its lanes one after another. */
  private final float[][] rows;

  Slots(Region region, boolean layered) {
    words = layered ? LAYERED_WORDS : PLAIN_WORDS;
    laneWords = region.width() * words;
    rows = new float[region.height()][laneWords];
  }

  /** The floats in one slot. */
  public int words() {
    return words;
  }

  public boolean isLayered() {
    return words == LAYERED_WORDS;
  }

  /** Adds to the three sums that begin at a word. */
  public void add(int x, int y, int word, double first, double second, double third) {
    add(x, y, word, first);
    add(x, y, word + SUM_WORDS, second);
    add(x, y, word + 2 * SUM_WORDS, third);
  }

  public void add(int x, int y, int word, double value) {
    float[] row = rows[y];
    int at = x * words + word;
    double exact = value + row[at] - row[at + 1];
    row[at] = (float) exact;
    row[at + 1] = (float) (row[at] - exact);
  }

  /** Keeps a sample's depth and id, if none so far has been as central. */
  public void offer(int x, int y, float centrality, float depth, float id) {
    float[] row = rows[y];
    int slot = x * words;
    if (centrality > row[slot + CENTRALITY]) {
      row[slot + CENTRALITY] = centrality;
      row[slot + DEPTH] = depth;
      row[slot + ID] = id;
    }
  }

  /** Copies the first lanes of some rows out, end to end. */
  public void copyTo(FloatBuffer buffer, int top, int height, int lanes) {
    int length = lanes * laneWords;
    IntStream.range(0, height)
        .parallel()
        .forEach(y -> buffer.put(y * length, widened(top + y, length), 0, length));
  }

  /** The reverse of {@link #copyTo}. */
  public void copyFrom(FloatBuffer buffer, int top, int height, int lanes) {
    int length = lanes * laneWords;
    IntStream.range(0, height)
        .parallel()
        .forEach(y -> buffer.get(y * length, widened(top + y, length), 0, length));
  }

  /** A sum over every lane. */
  double total(int x, int y, int word) {
    float[] row = rows[y];
    double total = 0;
    for (int at = x * words + word; at < row.length; at += laneWords) {
      total += (double) row[at] - row[at + 1];
    }
    return total;
  }

  /** A word of the lane that has the most central sample. */
  float central(int x, int y, int word) {
    float[] row = rows[y];
    int best = x * words;
    for (int slot = best; slot < row.length; slot += laneWords) {
      best = row[slot + CENTRALITY] > row[best + CENTRALITY] ? slot : best;
    }
    return row[best + word];
  }

  /** Adds the sums of others of the same size and kind. */
  void absorb(Slots other) {
    IntStream.range(0, rows.length).parallel().forEach(y -> absorbRow(other, y));
  }

  void writeTo(DataOutput out) throws IOException {
    for (float[] row : rows) {
      ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * row.length);
      bytes.asFloatBuffer().put(row);
      out.writeInt(row.length / laneWords);
      out.write(bytes.array());
    }
  }

  void readFrom(DataInputStream in) throws IOException {
    for (int y = 0; y < rows.length; y++) {
      long length = (long) Float.BYTES * laneWords * in.readInt();
      // This allocates no more than the stream holds.
      byte[] bytes = in.readNBytes((int) Math.max(0, Math.min(length, Integer.MAX_VALUE)));
      if (length < 1 || bytes.length != length) {
        throw new EOFException();
      }
      ByteBuffer.wrap(bytes).asFloatBuffer().get(widened(y, bytes.length / Float.BYTES));
    }
  }

  private void absorbRow(Slots other, int y) {
    for (int x = 0; x < laneWords / words; x++) {
      for (int word = 0; word < Math.min(words, CENTRALITY); word += SUM_WORDS) {
        add(x, y, word, other.total(x, y, word));
      }
      if (isLayered()) {
        offer(
            x,
            y,
            other.central(x, y, CENTRALITY),
            other.central(x, y, DEPTH),
            other.central(x, y, ID));
      }
    }
  }

  private float[] widened(int y, int length) {
    if (rows[y].length < length) {
      rows[y] = Arrays.copyOf(rows[y], length);
    }
    return rows[y];
  }
}

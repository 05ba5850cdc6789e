package diopter.opencl;

import diopter.render.Blocks;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.jocl.Pointer;
import org.jocl.cl_mem;

/**
 * Pinned host memory, through which rows of floats are copied to and from the device in slices of
 * whole blocks.
 */
final class StagingBuffer implements AutoCloseable {
  /** Pinning is slower than copying, so a large film reuses a small buffer. */
  private static final int SLICE_WORDS = 1 << 21;

  /** Copies between the start of the buffer and {@code rowCount} rows on the host. */
  interface RowCopier {
    void copy(FloatBuffer buffer, int firstRow, int rowCount);
  }

  private final Session session;
  private ByteBuffer bytes = ByteBuffer.allocate(0);

  StagingBuffer(Session owner) {
    session = owner.sibling();
  }

  void readRows(cl_mem source, int rowWords, int rowCount, RowCopier toHost) {
    forEachSlice(
        rowWords,
        rowCount,
        (buffer, row, count) -> {
          session.read(source, (long) row * rowWords, Pointer.to(bytes), (long) count * rowWords);
          toHost.copy(buffer, row, count);
        });
  }

  void writeRows(cl_mem target, int rowWords, int rowCount, RowCopier fromHost) {
    forEachSlice(
        rowWords,
        rowCount,
        (buffer, row, count) -> {
          fromHost.copy(buffer, row, count);
          session.write(target, (long) row * rowWords, Pointer.to(bytes), (long) count * rowWords);
        });
  }

  @Override
  public void close() {
    bytes = ByteBuffer.allocate(0);
    session.close();
  }

  private void forEachSlice(int rowWords, int rowCount, RowCopier transfer) {
    int sliceRows =
        Math.min(rowCount, Math.max(1, SLICE_WORDS / rowWords / Blocks.HEIGHT) * Blocks.HEIGHT);
    if (bytes.capacity() / Float.BYTES < sliceRows * rowWords) {
      close();
      bytes = session.allocatePinned("the image's rows", sliceRows * rowWords);
    }
    for (int row = 0; row < rowCount; row += sliceRows) {
      transfer.copy(bytes.asFloatBuffer(), row, Math.min(sliceRows, rowCount - row));
    }
  }
}

package diopter.opencl;

import static org.jocl.CL.CL_MEM_READ_ONLY;
import static org.jocl.CL.CL_MEM_READ_WRITE;

import diopter.render.Blocks;
import diopter.render.Film;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import org.jocl.Pointer;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/**
 * A film's sums on the device, one tile at a time. The film gets a tile's samples together with its
 * sums, so it stays true to itself if the device is lost.
 */
final class DeviceFilm {
  private final Session session;
  private final Film film;
  private final StagingBuffer staging;
  private final cl_mem sums;
  private final cl_mem order;
  private @Nullable Tile held;
  private int[] schedule = {};

  /** The samples that each block of the schedule has gained on the device. */
  private int[] gained = {};

  /** Its buffers belong to the session. The first tile is the tallest. */
  DeviceFilm(
      Session session, Film film, List<Tile> tiles, SceneKernel kernel, StagingBuffer staging) {
    this.session = session;
    this.film = film;
    this.staging = staging;
    int words = tiles.stream().mapToInt(Tile::words).max().orElseThrow();
    sums = session.allocate("the image's rows", words, CL_MEM_READ_WRITE);
    int blocks = new Blocks(tiles.get(0).region()).count();
    order = session.allocate("the image's blocks", blocks, CL_MEM_READ_ONLY);
    kernel.bindOutput(sums);
    kernel.bindOwn(0, order);
  }

  /** Puts a tile on the device, unless it is there, and returns how many of its blocks are open. */
  int hold(Tile tile) {
    if (!tile.equals(held)) {
      flush();
      int firstBlock = firstBlock(tile);
      schedule = tile.schedule(block -> film.isOpen(firstBlock + block));
      gained = new int[schedule.length];
      if (schedule.length > 0) {
        upload(tile);
        held = tile;
      }
    }
    return schedule.length;
  }

  /** Records that the first blocks of the schedule have gained samples. */
  void credit(int blocks, int samples) {
    for (int at = 0; at < blocks; at++) {
      gained[at] += samples;
    }
  }

  /** The pixels of the held tile's open blocks. */
  long openPixels(Tile tile) {
    Blocks blocks = new Blocks(tile.region());
    long pixels = 0;
    for (int block : schedule) {
      pixels += blocks.pixels(block);
    }
    return pixels;
  }

  /** Brings the film up to date. */
  void flush() {
    if (held != null) {
      Tile tile = held;
      held = null;
      staging.readRows(
          sums,
          tile.rowWords(),
          tile.region().height(),
          (buffer, row, count) -> storeRows(tile, buffer, row, count));
    }
  }

  /** Sums and sample counts change together, since the next read may find the device lost. */
  private void storeRows(Tile tile, FloatBuffer buffer, int firstRow, int rowCount) {
    film.slots().copyFrom(buffer, top(tile) + firstRow, rowCount, tile.lanes());
    Blocks blocks = new Blocks(tile.region());
    int firstBlock = firstBlock(tile);
    int sliceStart = blocks.at(0, firstRow);
    int sliceEnd = blocks.at(0, firstRow + rowCount - 1) + blocks.columns();
    for (int index = 0; index < schedule.length; index++) {
      if (schedule[index] >= sliceStart && schedule[index] < sliceEnd) {
        film.credit(firstBlock + schedule[index], gained[index]);
      }
    }
  }

  private void upload(Tile tile) {
    int columns = new Blocks(tile.region()).columns();
    // The kernel takes a block's row and column, which avoids a division.
    int[] entries =
        Arrays.stream(schedule).map(block -> (block / columns) << 16 | (block % columns)).toArray();
    session.write(order, 0, Pointer.to(entries), entries.length);
    if (film.paths() == 0) {
      session.clear(sums, tile.words());
    } else {
      staging.writeRows(
          sums,
          tile.rowWords(),
          tile.region().height(),
          (buffer, row, count) ->
              film.slots().copyTo(buffer, top(tile) + row, count, tile.lanes()));
    }
  }

  private int top(Tile tile) {
    return tile.region().y() - film.region().y();
  }

  private int firstBlock(Tile tile) {
    return film.blocks().at(0, top(tile));
  }
}

package diopter.opencl;

import static org.jocl.CL.CL_MEM_READ_ONLY;

import diopter.flat.CameraRecords;
import diopter.flat.LaunchRecords;
import diopter.flat.Table;
import diopter.flat.Tables;
import diopter.render.Blocks;
import diopter.render.Film;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.SampleRange;
import diopter.render.Stopwatch;
import diopter.render.Sweeps;
import diopter.render.Tracer;
import diopter.render.Work;
import diopter.world.PhotonPass;
import diopter.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jocl.Pointer;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.jspecify.annotations.Nullable;

/** A world on a device, and the launches that render it. */
final class OpenClTracer implements Tracer {
  private final Session session;
  private final Pacer pacer;
  private final StagingBuffer staging;

  /** Sweeps are as long as can be, since each brings every tile to the device and back. */
  private final Sweeps sweeps = new Sweeps(Double.POSITIVE_INFINITY);

  private final int firstViewTable;
  private final SceneKernel kernel;
  private final @Nullable PhotonMap photons;
  private final double buildSeconds;
  private final double compileSeconds;
  private World world;

  /** Takes over the session. {@code watch} has run since the build began. */
  OpenClTracer(
      Session session,
      World world,
      Tables tables,
      Supplier<cl_program> program,
      Supplier<Optional<cl_program>> photonProgram,
      Stopwatch watch) {
    this.session = session;
    this.world = world;
    this.pacer = new Pacer(session.tuning);
    this.staging = new StagingBuffer(session);
    try {
      List<cl_mem> buffers = tables.all().stream().map(table -> upload(session, table)).toList();

      firstViewTable = tables.firstOfView();
      buildSeconds = watch.lap();
      kernel = new SceneKernel(session, session.kernel(program.get(), "render"), buffers);
      kernel.bindOwn(0, buffers.get(0));
      kernel.warmUp(world);
      photons =
          photonProgram
              .get()
              .map(built -> new PhotonMap(session, built, tables, buffers, kernel, world))
              .orElse(null);
      compileSeconds = watch.lap();
    } catch (RuntimeException e) {
      session.close();
      throw e;
    }
  }

  @Override
  public void render(SampleRange samples, Film film, Progress progress) {
    film.record(OpenClBackend.guarded(session.device, () -> renderTiles(samples, film, progress)));
  }

  @Override
  public void reframe(World reframed) {
    // The world on the device may be a flattened copy of the caller's.
    world = world.withView(reframed.scene().camera(), reframed.scene().image());
  }

  @Override
  public double buildSeconds() {
    return buildSeconds;
  }

  @Override
  public double compileSeconds() {
    return compileSeconds;
  }

  @Override
  public void close() {
    if (photons != null) {
      photons.close();
    }
    staging.close();
    session.close();
  }

  private static cl_mem upload(Session session, Table<?> table) {
    String purpose = "the scene's " + table.name() + " records";
    cl_mem buffer = session.allocate(purpose, table.usedWords(), CL_MEM_READ_ONLY);
    table.writeTo(
        (offset, words, count) -> session.write(buffer, offset, Pointer.to(words), count));
    return buffer;
  }

  private Work renderTiles(SampleRange samples, Film film, Progress progress) {
    List<Tile> tiles =
        Tile.covering(film.region(), samples.end(), film.slots().words(), session.tuning);
    try (Session scratch = session.sibling();
        LaunchQueue launches = new LaunchQueue(session)) {
      List<cl_mem> view =
          CameraRecords.tables(world).stream().map(table -> upload(scratch, table)).toList();
      kernel.bindTables(firstViewTable, view);
      kernel.resetCounts();
      if (photons != null) {
        photons.tracer().bindTables(firstViewTable, view);
        photons.tracer().resetCounts();
      }
      Launcher launcher =
          new Launcher(tiles, new DeviceFilm(scratch, film, tiles, kernel, staging), launches);
      sweeps.run(samples, film.openPixels(), progress, launcher);
      launcher.sums.flush();
      Work work = kernel.readCounts().plus(new Work(0, 0, 0, 0, launches.getKernelTimes()));
      return photons == null ? work : work.plus(photons.tracer().readCounts());
    }
  }

  /** The launches of one call of {@link #render}. */
  private final class Launcher implements Sweeps.Sweeper {
    private final List<Tile> tiles;
    private final DeviceFilm sums;
    private final LaunchQueue launches;
    private long pathsDone;
    private int launchCount;

    Launcher(List<Tile> tiles, DeviceFilm sums, LaunchQueue launches) {
      this.launches = launches;
      this.tiles = tiles;
      this.sums = sums;
    }

    @Override
    public int sweep(SampleRange samples, Progress progress) {
      try {
        return queueSweep(samples, progress);
      } finally {
        launches.waitForAll();
      }
    }

    private int queueSweep(SampleRange samples, Progress progress) {
      pathsDone = 0;
      for (Tile tile : tiles) {
        int blocks = sums.hold(tile);
        long pixels = sums.openPixels(tile);
        for (int first = samples.first(); blocks > 0 && first < samples.end(); ) {
          if (progress.wantsStop()) {
            return 0;
          }
          LaunchRecords.Launch pass = nextPass(tile, blocks, first, samples.end());
          if (!run(pass, pixels, progress)) {
            return 0;
          }
          first = pass.endSample();
        }
      }
      return samples.count();
    }

    /** It ends with its photons, if not before. */
    private LaunchRecords.Launch nextPass(Tile tile, int blocks, int first, int end) {
      int left = Math.min(end, PhotonPass.of(world, first).endSample()) - first;
      int lanes = Math.min(tile.lanes(), left);
      long samples = (long) lanes * pacer.samplesForPass(blocks * Blocks.PIXELS * lanes);
      Region region = tile.region();
      return new LaunchRecords.Launch(
          region.x(),
          region.y(),
          region.width(),
          region.height(),
          0,
          0,
          0,
          tile.lanes(),
          first,
          first + (int) Math.min(left, samples),
          blocks,
          tile.slotWords());
    }

    /** Returns whether it ran to the end. It stops only where a block has all of its lanes. */
    private boolean run(LaunchRecords.Launch pass, long pixels, Progress progress) {
      PhotonPass photonPass = PhotonPass.of(world, pass.firstSample());
      if (photons != null) {
        photons.fill(world, photonPass, launches);
      }
      int samples = pass.endSample() - pass.firstSample();
      int lanes = Math.min(pass.lanes(), samples);
      int eachItem = (samples - 1) / lanes + 1;
      int all = pass.blocks() * Blocks.PIXELS * lanes;
      int item = 0;
      do {
        int plannedItems = pacer.itemsForLaunch(all - item, eachItem);
        int items =
            Math.min(plannedItems + Math.floorMod(-plannedItems, Blocks.PIXELS), all - item);
        LaunchRecords.Launch launch = pass.withItems(item, items, launchCount++);
        int threadCount =
            session.tuning.hasPersistentThreads()
                ? Math.min(items, session.tuning.busyItems())
                : items;
        launches.submit(
            LaunchQueue.Kind.PATHS,
            events -> kernel.enqueue(world, launch, photonPass, threadCount, events.get()),
            seconds -> pacer.record((long) items * eachItem, seconds));
        item += items;
        progress.update(pathsDone + (long) ((double) item / all * pixels * samples), 0);
      } while (item < all && (lanes > 1 || !progress.wantsStop()));
      pathsDone += pixels * samples;
      sums.credit(item / lanes / Blocks.PIXELS, samples);
      return item == all;
    }
  }
}

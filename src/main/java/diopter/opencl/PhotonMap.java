package diopter.opencl;

import static org.jocl.CL.CL_MEM_READ_WRITE;

import diopter.flat.LaunchRecords;
import diopter.flat.PhotonRecords;
import diopter.flat.Table;
import diopter.flat.Tables;
import diopter.world.PhotonPass;
import diopter.world.World;
import java.util.List;
import java.util.Objects;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.jspecify.annotations.Nullable;

/** One pass's photons. They are traced, sorted and read on the device, and never leave it. */
final class PhotonMap implements AutoCloseable {
  private final Session session;
  private final SceneKernel tracer;
  private final SceneKernel reader;
  private final KeySorter sorter;
  private final Pacer pacer;
  private final int firstTable;
  private final int photonWords;
  private @Nullable Session buffers;
  private @Nullable cl_mem keys;
  private int capacity;
  private @Nullable World heldWorld;
  private PhotonPass held = PhotonPass.NONE;

  /** {@code reader} is the kernel that looks photons up. */
  PhotonMap(
      Session session,
      cl_program program,
      Tables tables,
      List<cl_mem> uploaded,
      SceneKernel reader,
      World world) {
    this.session = session;
    this.reader = reader;
    Table<?> photons = tables.of(PhotonRecords.Photon.class);
    firstTable = tables.all().indexOf(photons);
    photonWords = photons.wordsPerRecord();
    pacer = new Pacer(session.tuning);
    tracer = new SceneKernel(session, session.kernel(program, "tracePhotons"), uploaded);
    sorter = new KeySorter(session, program);
    tracer.bindOwn(0, uploaded.get(firstTable));
    tracer.warmUp(world);
  }

  SceneKernel tracer() {
    return tracer;
  }

  /** Queues the launches that trace and sort a pass's photons, unless the device holds them. */
  void fill(World world, PhotonPass pass, LaunchQueue launches) {
    if (pass.equals(held) && world.equals(heldWorld)) {
      return;
    }
    heldWorld = null;
    reserve(pass.photons());
    for (int first = 0; first < pass.photons(); ) {
      int items = pacer.itemsForLaunch(pass.photons() - first, 1);
      LaunchRecords.Launch launch = SceneKernel.NO_LAUNCH.withItems(first, items, 0);
      launches.submit(
          LaunchQueue.Kind.PHOTONS,
          events -> tracer.enqueue(world, launch, pass, items, events.get()),
          seconds -> pacer.record(items, seconds));
      first += items;
    }
    launches.submit(
        LaunchQueue.Kind.SORT,
        events -> sorter.enqueueSort(Objects.requireNonNull(keys), pass.photons(), events),
        seconds -> {});
    held = pass;
    heldWorld = world;
  }

  @Override
  public void close() {
    if (buffers != null) {
      buffers.close();
    }
  }

  private void reserve(int count) {
    if (count <= capacity) {
      return;
    }
    close();
    capacity = 0;
    buffers = session.sibling();
    cl_mem photons = buffers.allocate("the photons", (long) count * photonWords, CL_MEM_READ_WRITE);
    keys = buffers.allocate("the photons' keys", 2L * count, CL_MEM_READ_WRITE);
    tracer.bindOutput(photons);
    tracer.bindOwn(0, keys);
    reader.bindTables(firstTable, List.of(photons, keys));
    capacity = count;
  }
}

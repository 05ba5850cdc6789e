package diopter.opencl;

import static org.jocl.CL.CL_MEM_READ_WRITE;

import diopter.flat.Codes;
import diopter.flat.LaunchRecords;
import diopter.flat.Uniforms;
import diopter.render.Work;
import diopter.world.PhotonPass;
import diopter.world.World;
import java.util.List;
import org.jocl.Pointer;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/** A kernel whose arguments are an output, counters, the scene, and then any of its own. */
final class SceneKernel {
  /** A launch with no items, pixels or samples. */
  static final LaunchRecords.Launch NO_LAUNCH =
      new LaunchRecords.Launch(0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0);

  private static final int OUTPUT_ARGUMENT = 0;
  private static final int COUNTERS_ARGUMENT = 1;
  private static final int FIRST_UNIFORM_ARGUMENT = 2;
  private static final int FIRST_TABLE_ARGUMENT = FIRST_UNIFORM_ARGUMENT + Uniforms.vectors();
  private static final int COUNTER_KINDS = Codes.Counter.values().length;
  private static final int COUNTER_WORDS = Codes.RESERVED_ITEMS_WORD;
  private static final int BUFFER_WORDS = COUNTER_WORDS + 2;

  private final Session session;
  private final cl_kernel kernel;
  private final cl_mem counters;
  private final int tableCount;

  SceneKernel(Session session, cl_kernel kernel, List<cl_mem> tables) {
    this.session = session;
    this.kernel = kernel;
    tableCount = tables.size();
    counters = session.allocate("counters", BUFFER_WORDS, CL_MEM_READ_WRITE);
    resetCounts();
    Session.bind(kernel, COUNTERS_ARGUMENT, counters);
    bindOutput(counters);
    bindTables(0, tables);
  }

  void bindOutput(cl_mem buffer) {
    Session.bind(kernel, OUTPUT_ARGUMENT, buffer);
  }

  /** Replaces tables, from a place among {@link diopter.flat.Tables#all}. */
  void bindTables(int first, List<cl_mem> buffers) {
    for (int table = 0; table < buffers.size(); table++) {
      Session.bind(kernel, FIRST_TABLE_ARGUMENT + first + table, buffers.get(table));
    }
  }

  void bindOwn(int argument, cl_mem buffer) {
    Session.bind(kernel, FIRST_TABLE_ARGUMENT + tableCount + argument, buffer);
  }

  /** Some drivers finish compiling at the first launch, so this makes one that does nothing. */
  void warmUp(World world) {
    enqueue(world, NO_LAUNCH, PhotonPass.NONE, 1, null);
    session.finish();
  }

  void enqueue(
      World world,
      LaunchRecords.Launch launch,
      PhotonPass pass,
      int threadCount,
      @Nullable cl_event event) {
    int argument = FIRST_UNIFORM_ARGUMENT;
    for (int[] vector : Uniforms.of(world, launch, pass)) {
      Session.bind(kernel, argument++, vector);
    }
    session.enqueue(kernel, threadCount, session.groupSize(), event);
  }

  void resetCounts() {
    session.write(counters, 0, Pointer.to(new int[BUFFER_WORDS]), BUFFER_WORDS);
  }

  /** Waits for the queued launches, and returns what they have counted since the reset. */
  Work readCounts() {
    int[] counts = new int[COUNTER_WORDS];
    session.read(counters, 0, Pointer.to(counts), counts.length);
    return new Work(
        total(counts, Codes.Counter.RAYS),
        total(counts, Codes.Counter.NON_FINITE),
        total(counts, Codes.Counter.NODES),
        total(counts, Codes.Counter.PRIMITIVES));
  }

  private static long total(int[] counts, Codes.Counter counter) {
    long total = 0;
    for (int index = 2 * Codes.of(counter); index < counts.length; index += 2 * COUNTER_KINDS) {
      total += Integer.toUnsignedLong(counts[index]) + ((long) counts[index + 1] << Integer.SIZE);
    }
    return total;
  }
}

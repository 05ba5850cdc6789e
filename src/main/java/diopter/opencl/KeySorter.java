package diopter.opencl;

import diopter.flat.Codes;
import java.util.function.Supplier;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.jspecify.annotations.Nullable;

/** Queues the launches of {@code sort.cl}, which sort 64-bit keys on the device. */
final class KeySorter {
  private final Session session;
  private final cl_kernel acrossGroups;
  private final cl_kernel withinGroups;
  private final int groupSize;

  KeySorter(Session session, cl_program program) {
    this.session = session;
    acrossGroups = session.kernel(program, "sortAcrossGroups");
    withinGroups = session.kernel(program, "sortWithinGroups");
    int limit =
        Math.min(session.getMaxGroupSize(acrossGroups), session.getMaxGroupSize(withinGroups));
    groupSize = Math.min(Codes.MAX_SORT_GROUP_SIZE, Integer.highestOneBit(limit));
  }

  /**
   * Only the first launch and the last take an event, since one costs about as much as a launch.
   *
   * @param keyCount a power of two, and at least the keys of the largest group
   */
  void enqueueSort(cl_mem keys, int keyCount, Supplier<cl_event> events) {
    int groupKeyCount = groupSize * Codes.SORT_KEYS_PER_THREAD;
    enqueue(withinGroups, keys, keyCount, 2, groupKeyCount, events.get());
    for (int run = 2 * groupKeyCount; run <= keyCount; run *= 2) {
      for (int span = run; span > groupKeyCount; span /= Codes.SORT_KEYS_PER_THREAD) {
        enqueue(acrossGroups, keys, keyCount, run, span / Codes.SORT_KEYS_PER_THREAD, null);
      }
      enqueue(withinGroups, keys, keyCount, run, run, run == keyCount ? events.get() : null);
    }
  }

  private void enqueue(
      cl_kernel kernel,
      cl_mem keys,
      int keyCount,
      int run,
      int strideOrLastRun,
      @Nullable cl_event event) {
    Session.bind(kernel, 0, keys);
    Session.bind(kernel, 1, new int[] {run});
    Session.bind(kernel, 2, new int[] {strideOrLastRun});
    session.enqueue(kernel, keyCount / Codes.SORT_KEYS_PER_THREAD, groupSize, event);
  }
}

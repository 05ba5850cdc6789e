package diopter.opencl;

import static org.jocl.CL.CL_PROFILING_COMMAND_END;
import static org.jocl.CL.CL_PROFILING_COMMAND_START;
import static org.jocl.CL.clGetEventProfilingInfo;
import static org.jocl.CL.clReleaseEvent;
import static org.jocl.CL.clWaitForEvents;

import diopter.render.KernelTimes;
import diopter.render.Stopwatch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_event;

/**
 * Keeps one launch of each kind queued behind the one that runs, so that the device never waits for
 * the host, and times each by the device's clock.
 */
final class LaunchQueue implements AutoCloseable {
  enum Kind {
    PATHS,
    PHOTONS,
    SORT
  }

  private record Submission(Kind kind, List<cl_event> events, DoubleConsumer onComplete) {}

  private final Session session;
  private final Deque<Submission> pending = new ArrayDeque<>();
  private KernelTimes kernelTimes = KernelTimes.ZERO;

  LaunchQueue(Session session) {
    this.session = session;
  }

  /**
   * Returns once this is the only pending submission of its kind.
   *
   * @param enqueue queues kernels, and takes an event from the supplier for the first and the last
   * @param onComplete gets the seconds from the start of the first to the end of the last
   */
  void submit(Kind kind, Consumer<Supplier<cl_event>> enqueue, DoubleConsumer onComplete) {
    List<cl_event> events = new ArrayList<>();
    enqueue.accept(
        () -> {
          cl_event event = new cl_event();
          events.add(event);
          return event;
        });
    pending.add(new Submission(kind, events, onComplete));
    session.flush();
    while (pending.stream().filter(submission -> submission.kind() == kind).count() > 1) {
      waitForOldest();
    }
  }

  void waitForAll() {
    while (!pending.isEmpty()) {
      waitForOldest();
    }
  }

  /** Those of the submissions that have completed. */
  KernelTimes getKernelTimes() {
    return kernelTimes;
  }

  @Override
  public void close() {
    while (!pending.isEmpty()) {
      releaseOldest();
    }
  }

  private void waitForOldest() {
    Submission oldest = pending.element();
    cl_event last = oldest.events().get(oldest.events().size() - 1);
    Stopwatch watch = new Stopwatch();
    clWaitForEvents(1, new cl_event[] {last});
    double waitSeconds = watch.seconds();
    long start = readTimestamp(oldest.events().get(0), CL_PROFILING_COMMAND_START);
    double seconds = (readTimestamp(last, CL_PROFILING_COMMAND_END) - start) * 1e-9;
    releaseOldest();
    kernelTimes =
        kernelTimes.plus(
            switch (oldest.kind()) {
              case PATHS -> new KernelTimes(seconds, 0, 0);
              case PHOTONS -> new KernelTimes(0, seconds, 0);
              case SORT -> new KernelTimes(0, 0, seconds);
            });
    // The wait is a lower bound. It keeps launches short where a driver's clock reads too low.
    oldest.onComplete().accept(Math.max(seconds, waitSeconds));
  }

  private void releaseOldest() {
    for (cl_event event : pending.remove().events()) {
      Session.release(() -> clReleaseEvent(event));
    }
  }

  private static long readTimestamp(cl_event event, int property) {
    long[] nanoseconds = new long[1];
    clGetEventProfilingInfo(event, property, Sizeof.cl_ulong, Pointer.to(nanoseconds), null);
    return nanoseconds[0];
  }
}

package diopter.opencl;

import static org.jocl.CL.*;
import static org.jocl.CL.CL_KERNEL_WORK_GROUP_SIZE;
import static org.jocl.CL.CL_MAP_READ;
import static org.jocl.CL.CL_MAP_WRITE;
import static org.jocl.CL.CL_MEM_ALLOC_HOST_PTR;
import static org.jocl.CL.CL_MEM_READ_WRITE;
import static org.jocl.CL.CL_QUEUE_PROFILING_ENABLE;
import static org.jocl.CL.clEnqueueMapBuffer;
import static org.jocl.CL.clEnqueueUnmapMemObject;
import static org.jocl.CL.clFlush;
import static org.jocl.CL.clGetKernelWorkGroupInfo;

import diopter.error.DeviceException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;
import org.jspecify.annotations.Nullable;

/** A command queue, and the buffers and kernels made for it, which it releases together. */
final class Session implements AutoCloseable {
  private static final long MEBIBYTE = 1 << 20;

  final Device device;
  final Tuning tuning;
  private final cl_context context;
  private final cl_command_queue queue;
  private final Deque<Runnable> releases = new ArrayDeque<>();
  private int groupSize;

  @SuppressWarnings("deprecation") // Its replacement needs OpenCL 2.0.
  Session(Device device, cl_context context, Tuning tuning) {
    this.device = device;
    this.tuning = tuning;
    this.context = context;
    groupSize = tuning.groupSize();
    queue = clCreateCommandQueue(context, device.id, CL_QUEUE_PROFILING_ENABLE, null);
    releases.push(() -> clReleaseCommandQueue(queue));
    // Drivers crash if the process exits while a command runs.
    releases.push(this::finish);
  }

  private Session(Session owner) {
    device = owner.device;
    tuning = owner.tuning;
    context = owner.context;
    groupSize = tuning.groupSize();
    queue = owner.queue;
  }

  /**
   * For buffers with a shorter life. It shares the queue, since nothing orders two queues' work.
   */
  Session sibling() {
    return new Session(this);
  }

  /** A buffer of 32-bit words. {@code purpose} names it if it is too large. */
  cl_mem allocate(String purpose, long words, long access) {
    // OpenCL refuses an empty buffer.
    long bytes = Math.max(words, 1) * Integer.BYTES;
    if (bytes > tuning.maxAllocationBytes()) {
      throw new DeviceException(
          "%s need %s MiB in one buffer, and %s allows %s MiB; use --device java or a larger device"
              .formatted(
                  purpose,
                  (bytes + MEBIBYTE - 1) / MEBIBYTE,
                  device.name(),
                  tuning.maxAllocationBytes() / MEBIBYTE));
    }
    cl_mem buffer = clCreateBuffer(context, access, bytes, null, null);
    releases.push(() -> clReleaseMemObject(buffer));
    return buffer;
  }

  cl_kernel kernel(cl_program program, String name) {
    cl_kernel kernel = clCreateKernel(program, name, null);
    releases.push(() -> clReleaseKernel(kernel));
    limitGroups(getMaxGroupSize(kernel));
    return kernel;
  }

  int getMaxGroupSize(cl_kernel kernel) {
    long[] limit = new long[1];
    clGetKernelWorkGroupInfo(
        kernel, device.id, CL_KERNEL_WORK_GROUP_SIZE, Sizeof.size_t, Pointer.to(limit), null);
    return (int) limit[0];
  }

  int groupSize() {
    return groupSize;
  }

  /** The default size shrinks to a divisor that fits. One that was asked for is never swapped. */
  void limitGroups(int limit) {
    if (groupSize > limit && tuning.isRequested(Knob.GROUP)) {
      throw new DeviceException(
          "%s runs this kernel in groups of at most %s, not %s; tune group to fewer"
              .formatted(device.name(), limit, groupSize));
    }
    groupSize = Math.min(groupSize, Integer.highestOneBit(limit));
  }

  static void bind(cl_kernel kernel, int argument, cl_mem buffer) {
    clSetKernelArg(kernel, argument, Sizeof.cl_mem, Pointer.to(buffer));
  }

  static void bind(cl_kernel kernel, int argument, int[] vector) {
    clSetKernelArg(kernel, argument, (long) vector.length * Integer.BYTES, Pointer.to(vector));
  }

  void write(cl_mem buffer, long firstWord, Pointer words, long count) {
    if (count > 0) {
      clEnqueueWriteBuffer(
          queue,
          buffer,
          true,
          firstWord * Integer.BYTES,
          count * Integer.BYTES,
          words,
          0,
          null,
          null);
    }
  }

  void read(cl_mem buffer, long firstWord, Pointer target, long count) {
    clEnqueueReadBuffer(
        queue,
        buffer,
        true,
        firstWord * Integer.BYTES,
        count * Integer.BYTES,
        target,
        0,
        null,
        null);
  }

  /** Pinned host memory, which a GPU copies to and from at the full speed of its bus. */
  ByteBuffer allocatePinned(String purpose, int words) {
    cl_mem buffer = allocate(purpose, words, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR);
    ByteBuffer mapped =
        clEnqueueMapBuffer(
            queue,
            buffer,
            true,
            CL_MAP_READ | CL_MAP_WRITE,
            0,
            (long) words * Integer.BYTES,
            0,
            null,
            null,
            null);
    releases.push(() -> clEnqueueUnmapMemObject(queue, buffer, mapped, 0, null, null));
    return mapped.order(ByteOrder.nativeOrder());
  }

  void clear(cl_mem buffer, long words) {
    clEnqueueFillBuffer(
        queue,
        buffer,
        Pointer.to(new int[1]),
        Integer.BYTES,
        0,
        words * Integer.BYTES,
        0,
        null,
        null);
  }

  /** Runs at least {@code threadCount} threads, in whole groups. {@code event} may be null. */
  void enqueue(cl_kernel kernel, long threadCount, int groupSize, @Nullable cl_event event) {
    long[] global = {threadCount + Math.floorMod(-threadCount, groupSize)};
    clEnqueueNDRangeKernel(queue, kernel, 1, null, global, new long[] {groupSize}, 0, null, event);
  }

  /** Sends what is queued to the device, without waiting for it. */
  void flush() {
    clFlush(queue);
  }

  void finish() {
    clFinish(queue);
  }

  @Override
  public void close() {
    while (!releases.isEmpty()) {
      release(releases.pop());
    }
  }

  /** A device that is lost may refuse, which must not hide why, or spoil the others' work. */
  static void release(Runnable release) {
    try {
      release.run();
    } catch (CLException lost) {
      // What it held is gone with it.
    }
  }
}

package diopter.opencl;

import static org.jocl.CL.CL_CONTEXT_PLATFORM;
import static org.jocl.CL.CL_MEM_READ_WRITE;
import static org.jocl.CL.clCreateContext;
import static org.jocl.CL.clReleaseContext;

import java.util.Arrays;
import org.jocl.Pointer;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_program;

/** Runs a kernel {@code test(global float *values)}. */
final class TestKernel implements AutoCloseable {
  private final Device device;
  private final String source;
  private final cl_context context;
  private final Programs programs;

  TestKernel(Device device, String source) {
    this.device = device;
    this.source = source;
    cl_context_properties properties = new cl_context_properties();
    properties.addProperty(CL_CONTEXT_PLATFORM, device.platform);
    context = clCreateContext(properties, 1, new cl_device_id[] {device.id}, null, null, null);
    programs = new Programs(device, context, KernelCache.standard());
  }

  /** Changes the values in place. It runs whole groups, so there may be more items than asked. */
  void run(float[] values, int items) {
    int[] words = new int[values.length];
    Arrays.setAll(words, at -> Float.floatToRawIntBits(values[at]));
    try (Session session = openSession()) {
      cl_mem buffer = session.allocate("the values", words.length, CL_MEM_READ_WRITE);
      session.write(buffer, 0, Pointer.to(words), words.length);
      cl_kernel kernel = session.kernel(getProgram(), "test");
      Session.bind(kernel, 0, buffer);
      session.enqueue(kernel, items, session.groupSize(), null);
      session.read(buffer, 0, Pointer.to(values), values.length);
    }
  }

  Session openSession() {
    return new Session(device, context, Tuning.of(device));
  }

  cl_program getProgram() {
    return programs.get(source, device.getProfile().getBuildOptions(false));
  }

  @Override
  public void close() {
    programs.close();
    clReleaseContext(context);
  }
}

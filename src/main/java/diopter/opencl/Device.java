package diopter.opencl;

import static org.jocl.CL.*;

import diopter.opencl.DeviceProfile.Dialect;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jocl.Pointer;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** An OpenCL device, and what its driver says of it. */
public final class Device {
  private static final int NVIDIA_VENDOR_ID = 0x10de;

  final cl_platform_id platform;
  final cl_device_id id;
  private final int index;

  Device(int index, cl_platform_id platform, cl_device_id id) {
    this.index = index;
    this.platform = platform;
    this.id = id;
  }

  /** What {@code --device} calls it. */
  public String selector() {
    return "opencl:" + index;
  }

  public String name() {
    return text(CL_DEVICE_NAME);
  }

  /** The OpenCL version, which most drivers follow with their own name, and the driver's. */
  public String driver() {
    return text(CL_DEVICE_VERSION) + ", driver " + text(CL_DRIVER_VERSION);
  }

  /** A simulator claims every type at once, and is no GPU. */
  public boolean isGpu() {
    return (number(CL_DEVICE_TYPE) & (CL_DEVICE_TYPE_GPU | CL_DEVICE_TYPE_CPU))
        == CL_DEVICE_TYPE_GPU;
  }

  public int computeUnits() {
    return (int) number(CL_DEVICE_MAX_COMPUTE_UNITS);
  }

  public long memoryBytes() {
    return number(CL_DEVICE_GLOBAL_MEM_SIZE);
  }

  long maxAllocationBytes() {
    return number(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  }

  DeviceProfile getProfile() {
    List<String> extensions = List.of(text(CL_DEVICE_EXTENSIONS).split("\\s+"));
    Dialect dialect = Dialect.PLAIN;
    if (isNvidia() && extensions.contains("cl_nv_compiler_options")) {
      dialect = Dialect.NVIDIA_PTX;
    } else if (extensions.contains("cl_intel_subgroups")) {
      dialect = Dialect.INTEL_SUB_GROUPS;
    } else if (extensions.contains("cl_khr_subgroups")
        && text(CL_DEVICE_OPENCL_C_VERSION).startsWith("OpenCL C 2.")) {
      dialect = Dialect.KHR_SUB_GROUPS;
    }
    return new DeviceProfile(isGpu(), dialect);
  }

  boolean isNvidia() {
    return number(CL_DEVICE_VENDOR_ID) == NVIDIA_VENDOR_ID;
  }

  boolean isUsable() {
    return number(CL_DEVICE_AVAILABLE) != 0
        && number(CL_DEVICE_COMPILER_AVAILABLE) != 0
        && !text(CL_DEVICE_OPENCL_C_VERSION).matches("OpenCL C 1\\.[01].*");
  }

  /** Compute units differ between vendors, so memory of its own counts first. */
  @SuppressWarnings("deprecation") // OpenCL 2.0 dropped the query and gave nothing in its place.
  boolean isDiscrete() {
    return isGpu() && number(CL_DEVICE_HOST_UNIFIED_MEMORY) == 0;
  }

  long clockedUnits() {
    return computeUnits() * number(CL_DEVICE_MAX_CLOCK_FREQUENCY);
  }

  private byte[] query(int property) {
    long[] size = new long[1];
    clGetDeviceInfo(id, property, 0, null, size);
    byte[] value = new byte[(int) size[0]];
    clGetDeviceInfo(id, property, value.length, Pointer.to(value), null);
    return value;
  }

  private String text(int property) {
    return new String(query(property), StandardCharsets.UTF_8).trim();
  }

  private long number(int property) {
    ByteBuffer value = ByteBuffer.wrap(query(property)).order(ByteOrder.nativeOrder());
    return value.capacity() == Long.BYTES
        ? value.getLong()
        : Integer.toUnsignedLong(value.getInt());
  }
}

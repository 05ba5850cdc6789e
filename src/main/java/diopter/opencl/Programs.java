package diopter.opencl;

import static org.jocl.CL.*;

import diopter.error.DeviceException;
import diopter.io.Digests;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_program;

/**
 * Compiles sources for one device, each once: in this process, and through the cache across runs.
 */
final class Programs implements AutoCloseable {
  private static final int MAX_ATTEMPTS = 4;

  /** Compilers go on for pages after the first error. */
  private static final int MAX_LOG_LINES = 12;

  private final Device device;
  private final cl_context context;
  private final KernelCache cache;
  private final Map<String, cl_program> built = new HashMap<>();
  private final Map<String, String> keys = new ConcurrentHashMap<>();

  Programs(Device device, cl_context context, KernelCache cache) {
    this.device = device;
    this.context = context;
    this.cache = cache;
  }

  /** One program compiles at a time, since Intel's runtime crashes on concurrent builds. */
  synchronized cl_program get(String source, String options) {
    return built.computeIfAbsent(
        getKey(source, options),
        key -> FaultHandlers.keptThrough(() -> loadOrCompile(key, source, options)));
  }

  /** A digest of everything that the binary depends on. It does not wait for a compile. */
  String getKey(String source, String options) {
    return keys.computeIfAbsent(
        options + "\n" + source,
        text -> Digests.of(String.join("\n", device.name(), device.driver(), text)));
  }

  @Override
  public synchronized void close() {
    built.values().forEach(program -> clReleaseProgram(program));
    built.clear();
  }

  private cl_program loadOrCompile(String key, String source, String options) {
    Optional<cl_program> cached = cache.read(key).flatMap(binary -> load(binary, options));
    if (cached.isPresent()) {
      return cached.get();
    }
    cl_program program = compile(source, options);
    byte[] binary = binaryOf(program);
    if (binary.length == 0) {
      return program;
    }
    cache.write(key, binary);
    // From source, PoCL compiles again for each size of launch; from a binary it does not.
    Optional<cl_program> reloaded = device.isGpu() ? Optional.empty() : load(binary, options);
    if (reloaded.isPresent()) {
      clReleaseProgram(program);
    }
    return reloaded.orElse(program);
  }

  private cl_program compile(String source, String options) {
    for (int attempt = 1; ; attempt++) {
      try {
        cl_program program =
            clCreateProgramWithSource(context, 1, new String[] {source}, null, null);
        build(program, options);
        return program;
      } catch (CLException e) {
        String log = String.valueOf(e.getMessage());
        // A fault of the JVM's that slips through to LLVM's handler makes that delete its files.
        if (attempt == MAX_ATTEMPTS || !log.contains("unable to rename temporary")) {
          throw new DeviceException(
              "%s could not compile the kernel; update its driver, or choose another with --device\n%s"
                  .formatted(
                      device.name(),
                      log.lines().limit(MAX_LOG_LINES).collect(Collectors.joining("\n")).strip()),
              e);
        }
      }
    }
  }

  /** Empty if the driver refuses the binary. */
  private Optional<cl_program> load(byte[] binary, String options) {
    try {
      cl_program program =
          clCreateProgramWithBinary(
              context,
              1,
              new cl_device_id[] {device.id},
              new long[] {binary.length},
              new byte[][] {binary},
              new int[1],
              null);
      build(program, options);
      return Optional.of(program);
    } catch (CLException e) {
      return Optional.empty();
    }
  }

  private void build(cl_program program, String options) {
    try {
      clBuildProgram(program, 1, new cl_device_id[] {device.id}, options, null, null);
    } catch (CLException e) {
      clReleaseProgram(program);
      throw e;
    }
  }

  /** Empty if the driver has none to give. */
  private static byte[] binaryOf(cl_program program) {
    try {
      long[] size = new long[1];
      clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, Sizeof.size_t, Pointer.to(size), null);
      byte[] binary = new byte[(int) size[0]];
      if (binary.length > 0) {
        clGetProgramInfo(
            program, CL_PROGRAM_BINARIES, Sizeof.POINTER, Pointer.to(Pointer.to(binary)), null);
      }
      return binary;
    } catch (CLException e) {
      return new byte[0];
    }
  }
}

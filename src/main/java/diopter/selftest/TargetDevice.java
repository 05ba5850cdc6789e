package diopter.selftest;

import diopter.device.OpenDevice;
import diopter.flat.Feature;
import diopter.opencl.Device;
import diopter.opencl.Devices;
import diopter.opencl.OpenClBackend;
import diopter.opencl.Setting;
import diopter.opencl.Tuning;
import diopter.reference.ReferenceBackend;
import diopter.render.Backend;
import diopter.testing.FixtureFiles;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A device under test.
 *
 * @param backendFactory opens a back end that compiles the given features into every kernel
 */
public record TargetDevice(
    String selector,
    String name,
    String driver,
    Type type,
    Function<Set<Feature>, Backend> backendFactory) {

  /** Decides the benchmark's image size, and whether comparisons with the reference apply. */
  public enum Type {
    GPU,
    CPU,
    REFERENCE
  }

  /**
   * Resolves {@code --device} and {@code --tune}. {@code noteSink} is told why OpenCL or a GPU is
   * unused.
   */
  public static List<TargetDevice> resolveAll(
      String names, List<Setting> settings, Consumer<String> noteSink) {
    List<String> selectors = OpenDevice.resolveSelectors(names, settings);
    // The reference must be testable where a driver crashes on loading.
    if (names.strip().equalsIgnoreCase("java")) {
      return List.of(createReference());
    }
    Devices devices = Devices.discover();
    devices.notes().forEach(noteSink);
    return selectors.stream()
        .map(
            selector ->
                selector.equals("java")
                    ? createReference()
                    : createOpenCl(
                        devices.best(device -> device.selector().equals(selector)).orElseThrow(),
                        settings))
        .toList();
  }

  public boolean isReference() {
    return type == Type.REFERENCE;
  }

  private static TargetDevice createReference() {
    return new TargetDevice(
        "java",
        "the Java reference",
        "Java " + Runtime.version(),
        Type.REFERENCE,
        features -> new ReferenceBackend());
  }

  /** Each back end gets an empty kernel cache, so that it really compiles. */
  private static TargetDevice createOpenCl(Device device, List<Setting> settings) {
    Tuning tuning = Tuning.of(device).with(settings);
    return new TargetDevice(
        device.selector(),
        device.name(),
        device.driver(),
        device.isGpu() ? Type.GPU : Type.CPU,
        features ->
            new OpenClBackend(device, tuning, features, FixtureFiles.allocatePath("-kernels")));
  }
}

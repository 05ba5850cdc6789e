package diopter.device;

import diopter.error.DeviceException;
import diopter.error.InputException;
import diopter.job.Messages;
import diopter.opencl.Device;
import diopter.opencl.Devices;
import diopter.opencl.OpenClBackend;
import diopter.opencl.Setting;
import diopter.opencl.Tuning;
import diopter.reference.ReferenceBackend;
import diopter.render.Backend;
import diopter.render.Fallback;
import diopter.render.Team;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the devices that a name, or a list of names, stands for. */
final class DeviceChoice {
  private static final String JAVA = "java";

  private final List<Setting> settings;
  private final Set<String> selectors = new LinkedHashSet<>();
  private final boolean fallsBack;
  private final boolean checksKernels;
  private @Nullable Devices devices;

  /** Fails if any is absent. The drivers are started only if a name needs them. */
  DeviceChoice(String names, List<Setting> settings, boolean checksKernels) {
    this.settings = settings;
    this.checksKernels = checksKernels;
    fallsBack = names.strip().equalsIgnoreCase("auto") && settings.isEmpty();
    for (String name : names.toLowerCase(Locale.ROOT).split(",", -1)) {
      selectors.addAll(selectorsOf(name.strip()));
    }
    if (!settings.isEmpty() && selectors.equals(Set.of(JAVA))) {
      throw new InputException("the java device has nothing to tune; name an OpenCL device");
    }
  }

  /** One that is present but fails to open is left out, unless all fail. */
  Backend open(Messages messages) {
    if (fallsBack) {
      List<Supplier<Backend>> candidates =
          Stream.concat(devices().bestFirst().stream().map(Device::selector), Stream.of(JAVA))
              .<Supplier<Backend>>map(selector -> () -> open(selector))
              .toList();
      return new Fallback(candidates, messages::warn);
    }
    List<Backend> opened = new ArrayList<>();
    List<DeviceException> failures = new ArrayList<>();
    for (String selector : selectors) {
      try {
        opened.add(open(selector));
      } catch (DeviceException failure) {
        failures.add(failure);
      }
    }
    if (opened.isEmpty()) {
      throw failures.get(0);
    }
    failures.forEach(failure -> messages.warn("the other devices go on: " + failure.getMessage()));
    return opened.size() == 1 ? opened.get(0) : new Team(opened, messages::warn);
  }

  List<String> getSelectors() {
    return List.copyOf(selectors);
  }

  /** Why OpenCL or a GPU is not in use, each with its fix. */
  List<String> notes() {
    return devices == null ? List.of() : devices.notes();
  }

  private List<String> selectorsOf(String name) {
    if (name.equals(JAVA)) {
      return List.of(JAVA);
    }
    Stream<Device> found =
        switch (name) {
          case "auto", "opencl" -> devices().best(device -> true).stream();
          case "gpu" -> devices().best(Device::isGpu).stream();
          case "gpus" -> devices().all().stream().filter(Device::isGpu);
          case "all" -> devices().all().stream();
          default -> numbered(name).stream();
        };
    List<String> chosen = found.map(Device::selector).toList();
    if (!chosen.isEmpty()) {
      return chosen;
    }
    if ((name.equals("auto") || name.equals("all")) && settings.isEmpty()) {
      return List.of(JAVA);
    }
    throw absent(name);
  }

  private Optional<Device> numbered(String name) {
    if (!name.matches("opencl:[0-9]+")) {
      throw new InputException(
          "'%s' is not a device; use auto, gpu, opencl, opencl:N, java, gpus, all, or a list like opencl:0,java"
              .formatted(name));
    }
    return devices().best(device -> device.selector().equals(name));
  }

  private Backend open(String selector) {
    if (selector.equals(JAVA)) {
      return new ReferenceBackend();
    }
    Device device = numbered(selector).orElseThrow();
    OpenClBackend backend = new OpenClBackend(device, Tuning.of(device).with(settings));
    if (!checksKernels) {
      backend.disableKernelCheck();
    }
    return backend;
  }

  private Devices devices() {
    if (devices == null) {
      devices = Devices.discover();
    }
    return devices;
  }

  private DeviceException absent(String name) {
    String others =
        devices().all().stream()
            .map(device -> device.selector() + " (" + device.name() + "), ")
            .collect(Collectors.joining());
    String reasons = notes().stream().map(note -> "\n" + note).collect(Collectors.joining());
    return new DeviceException(
        "there is no '%s' device; this machine has %sjava%s".formatted(name, others, reasons));
  }
}

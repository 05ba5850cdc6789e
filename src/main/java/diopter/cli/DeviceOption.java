package diopter.cli;

import diopter.device.OpenDevice;
import diopter.error.InputException;
import diopter.opencl.Setting;
import diopter.render.Backend;
import diopter.render.SideTask;
import diopter.selftest.TargetDevice;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Chooses the device, and says which it is. */
final class DeviceOption {
  /** What was made while the device opened, and the device. */
  record Opened<T>(T made, Backend backend) implements AutoCloseable {
    @Override
    public void close() {
      backend.close();
    }
  }

  /** What a shell offers. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of("auto", "gpu", "gpus", "opencl", "java", "all").iterator();
    }
  }

  @Spec private CommandSpec spec;

  @Option(
      names = "--device",
      paramLabel = "D",
      completionCandidates = Names.class,
      description =
          "auto (the best GPU, else OpenCL on the CPU, else Java), gpu, opencl, opencl:N or java;"
              + " or several that share the work: gpus, all, or a list like opencl:0,java.")
  private String name = "auto";

  @Option(
      names = "--tune",
      paramLabel = "KNOB=VALUE",
      split = ",",
      description =
          "Change how an OpenCL device works, as in width=4,group=128. 'bench --variants' times"
              + " the choices.")
  private List<String> settings = new ArrayList<>();

  boolean hasSettings() {
    return !settings.isEmpty();
  }

  /** As they were given, for another command. */
  List<String> arguments() {
    return Given.arguments(spec);
  }

  /** Drivers are slow to start, so that overlaps the reading of the scene. */
  <T> Opened<T> openWhile(Supplier<T> reading, Console console) {
    return openWhile(name, true, reading, console);
  }

  /** The same, where the Java back end will not do, and a kernel that fails its check will. */
  <T> Opened<T> openOpenClWhile(Supplier<T> reading, Console console) {
    if (name.equalsIgnoreCase("java")) {
      throw new InputException(
          "--device java would compare the reference with itself; name an OpenCL device");
    }
    return openWhile(name.equalsIgnoreCase("auto") ? "opencl" : name, false, reading, console);
  }

  /** The devices to test one by one, with no fallback. */
  List<TargetDevice> resolveTargets(Console console) {
    List<Setting> parsed = settings.stream().map(Setting::parse).toList();
    return TargetDevice.resolveAll(name, parsed, note -> console.say("note: " + note));
  }

  private <T> Opened<T> openWhile(
      String device, boolean checksKernels, Supplier<T> reading, Console console) {
    List<Setting> parsed = settings.stream().map(Setting::parse).toList();
    try (SideTask<OpenDevice> opening =
        new SideTask<>(
            () ->
                checksKernels
                    ? OpenDevice.named(device, parsed, console)
                    : OpenDevice.openUnchecked(device, parsed, console))) {
      T made = reading.get();
      OpenDevice open = opening.result();
      console.say("Device: " + open.backend().name());
      open.notes().forEach(note -> console.say("note: " + note));
      return new Opened<>(made, open.backend());
    }
  }
}

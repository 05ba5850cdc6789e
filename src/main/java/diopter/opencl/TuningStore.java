package diopter.opencl;

import diopter.error.InputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The settings that {@code diopter tune} chose for each workload on one device and driver, in the
 * kernel cache's directory.
 */
public final class TuningStore {
  private static final String EXTENSION = "tuning";

  private final KernelCache cache;
  private final String deviceKey;

  TuningStore(KernelCache cache, Device device) {
    this.cache = cache;
    deviceKey = device.name() + "\n" + device.driver() + "\n";
  }

  /** Empty if none are stored, or if they name a setting that this release lacks. */
  public List<Setting> read(Workload workload) {
    byte[] bytes = cache.read(deviceKey + workload, EXTENSION).orElse(new byte[0]);
    try {
      return new String(bytes, StandardCharsets.UTF_8).lines().map(Setting::parse).toList();
    } catch (InputException unknownSetting) {
      return List.of();
    }
  }

  /** Replaces the workload's settings. An empty list restores the defaults. */
  public void write(Workload workload, List<Setting> settings) {
    String text = settings.stream().map(setting -> setting + "\n").collect(Collectors.joining());
    writeEntry(deviceKey + workload, text);
  }

  public void requireWritable() {
    writeEntry(deviceKey, "");
  }

  private void writeEntry(String key, String text) {
    if (!cache.write(key, EXTENSION, text.getBytes(StandardCharsets.UTF_8))) {
      throw new InputException(
          "the tuning cannot be written to %s; set DIOPTER_CACHE to a writable directory"
              .formatted(getDirectory()));
    }
  }

  /**
   * Adds settings, each in place of the stored one of its knob, and returns all that are stored.
   */
  public List<Setting> update(Workload workload, List<Setting> settings) {
    Map<Knob, Setting> merged = new EnumMap<>(Knob.class);
    Stream.concat(read(workload).stream(), settings.stream())
        .forEach(setting -> merged.put(setting.knob(), setting));
    write(workload, List.copyOf(merged.values()));
    return List.copyOf(merged.values());
  }

  public Path getDirectory() {
    return cache.folder();
  }
}

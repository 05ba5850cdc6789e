package diopter.device;

import diopter.job.Messages;
import diopter.opencl.Setting;
import diopter.render.Backend;
import java.util.List;

/**
 * A back end, which its user must close.
 *
 * @param notes why OpenCL or a GPU is not in use, each with its fix
 */
public record OpenDevice(Backend backend, List<String> notes) {
  /**
   * Opens a device, or several that share the work. One that is asked for by name is never swapped
   * for another.
   *
   * @param settings changes to its tuning; with any, it must be an OpenCL device
   * @param messages told if one of several devices fails, now or later
   */
  public static OpenDevice named(String names, List<Setting> settings, Messages messages) {
    return open(new DeviceChoice(names, settings, true), messages);
  }

  /** The same, but kernels that differ from the reference still render, to show the difference. */
  public static OpenDevice openUnchecked(String names, List<Setting> settings, Messages messages) {
    return open(new DeviceChoice(names, settings, false), messages);
  }

  private static OpenDevice open(DeviceChoice choice, Messages messages) {
    return new OpenDevice(choice.open(messages), choice.notes());
  }

  /** Resolves {@code names} to selectors such as {@code opencl:0} and {@code java}. */
  public static List<String> resolveSelectors(String names, List<Setting> settings) {
    return new DeviceChoice(names, settings, true).getSelectors();
  }
}

package diopter.opencl;

import diopter.opencl.DeviceProfile.Dialect;
import diopter.world.World;
import java.util.List;
import java.util.Set;

/** The source and build options that a vendor's GPU would get, for offline compilers. */
public final class KernelExport {
  /** The maker of the GPU and its driver. */
  public enum Vendor {
    NVIDIA,
    AMD,
    INTEL
  }

  /** {@code fileName} is that of the program's top-level file in {@code kernels/}. */
  public record Program(String fileName, String source, String options) {}

  private KernelExport() {}

  public static List<Program> listPrograms(World given, Vendor vendor, List<Setting> settings) {
    Dialect dialect =
        switch (vendor) {
          case NVIDIA -> Dialect.NVIDIA_PTX;
          case AMD -> Dialect.KHR_SUB_GROUPS;
          case INTEL -> Dialect.INTEL_SUB_GROUPS;
        };
    Tuning tuning =
        new Tuning(new DeviceProfile(true, dialect), new Tuning.Limits(1, Long.MAX_VALUE, 1));
    KernelPlan plan =
        KernelPlan.create(given, Set.of(), tuning.with(settings), workload -> List.of());
    return plan.listProgramFiles().stream()
        .map(file -> new Program(file, plan.getSource(file), plan.getBuildOptions(file)))
        .toList();
  }
}

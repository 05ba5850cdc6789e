package diopter.opencl;

/** What a kernel's source and build options depend on, of a device. */
record DeviceProfile(boolean isGpu, Dialect dialect) {
  /** The extension of OpenCL C 1.2 through which the lanes of a warp can vote. */
  enum Dialect {
    PLAIN,
    NVIDIA_PTX,
    INTEL_SUB_GROUPS,
    /** Needs OpenCL C 2.0. */
    KHR_SUB_GROUPS
  }

  boolean canVote() {
    return dialect != Dialect.PLAIN;
  }

  boolean isNvidia() {
    return dialect == Dialect.NVIDIA_PTX;
  }

  /** No fast math: it breaks tests for NaN, and the signs that keep triangles watertight. */
  String getBuildOptions(boolean votes) {
    String version = votes && dialect == Dialect.KHR_SUB_GROUPS ? "2.0" : "1.2";
    String options = "-cl-std=CL" + version + " -w" + (isNvidia() ? " -DNVIDIA_PTX" : "");
    // Intel's CPU runtime would choose sub-groups as wide as its vectors, not as a GPU's warp.
    return votes && !isGpu && dialect == Dialect.INTEL_SUB_GROUPS
        ? options + " -DSUB_GROUP_SIZE=" + Tuning.WARP_SIZE
        : options;
  }
}

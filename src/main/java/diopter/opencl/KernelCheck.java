package diopter.opencl;

import diopter.error.DeviceException;
import diopter.render.SideTask;
import diopter.render.Tracer;
import diopter.scene.Camera;
import diopter.world.Aim;
import diopter.world.World;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Compares kernels that have no verdict yet with the reference, so that a driver that miscompiles
 * them fails instead of giving a wrong image. The reference renders while the kernels compile.
 */
final class KernelCheck implements AutoCloseable {
  /** Set to {@code off}, it disables the check. */
  static final String ENVIRONMENT_VARIABLE = "DIOPTER_KERNEL_CHECK";

  /** Any verdict that does not start with this describes a failure. */
  static final String PASSED = "passed";

  /** With a hash, for a scene in which no photons showed. Another scene is checked again. */
  private static final String PASSED_FOR_SCENE = PASSED + " for scene ";

  /** How many renders with new samples must confirm a failure. */
  private static final int CONFIRMATION_COUNT = 4;

  /** The part of the check that needs the device. */
  @FunctionalInterface
  private interface Verifier {
    void verify(Tracer tracer);
  }

  private final Verdicts verdicts;
  private final String deviceName;
  private final SideTask<Verifier> verifier;

  /**
   * @param kernelKey identifies the programs that render {@code world}; empty skips the check
   */
  KernelCheck(
      Verdicts verdicts,
      String deviceName,
      World world,
      Tuning tuning,
      Supplier<Optional<String>> kernelKey) {
    this.verdicts = verdicts;
    this.deviceName = deviceName;
    verifier =
        new SideTask<>(
            () ->
                kernelKey
                    .get()
                    .map(key -> createVerifier(key, world, tuning))
                    .orElse(tracer -> {}));
  }

  static boolean isEnabled() {
    return !"off".equalsIgnoreCase(System.getenv(ENVIRONMENT_VARIABLE));
  }

  /** Returns {@code tracer}, or closes it and throws a {@link DeviceException}. */
  Tracer verify(Tracer tracer) {
    try {
      verifier.result().verify(tracer);
      return tracer;
    } catch (RuntimeException e) {
      tracer.close();
      throw e;
    }
  }

  @Override
  public void close() {
    verifier.close();
  }

  private Verifier createVerifier(String key, World world, Tuning tuning) {
    Optional<String> stored = verdicts.read(key);
    if (stored.isPresent() && appliesTo(stored.get(), world)) {
      return tracer -> requirePassed(key, stored.get());
    }
    ProbeRender probe = new ProbeRender(world, tuning);
    return tracer ->
        computeVerdict(world, probe, tracer)
            .ifPresent(
                verdict -> {
                  verdicts.write(key, verdict);
                  requirePassed(key, verdict);
                });
  }

  /** Empty if the image shows too little to certify the kernels for other scenes. */
  private Optional<String> computeVerdict(World world, ProbeRender probe, Tracer tracer) {
    ProbeComparison comparison = probe.compare(tracer, ProbeComparison.EMPTY);
    if (comparison.exceedsLimits()) {
      comparison = ProbeComparison.EMPTY;
      for (int round = 0; round < CONFIRMATION_COUNT; round++) {
        probe.advanceSamples();
        comparison = probe.compare(tracer, comparison);
      }
    }
    if (comparison.exceedsLimits()) {
      return Optional.of(comparison.describeMismatches());
    }
    if (!comparison.hasLitSurfaces()) {
      return Optional.empty();
    }
    boolean photonsUntested = world.caustics().isUsed() && !comparison.hasCaustics();
    return Optional.of(photonsUntested ? createSceneVerdict(world) : PASSED);
  }

  private static boolean appliesTo(String verdict, World world) {
    return !verdict.startsWith(PASSED_FOR_SCENE) || verdict.equals(createSceneVerdict(world));
  }

  /** Its hash covers what decides whether caustics are in view. */
  private static String createSceneVerdict(World world) {
    Camera camera = world.scene().camera();
    int hash = Objects.hash(camera.position(), camera.lookAt(), world.primitives().size());
    for (Aim aim : world.caustics().aims()) {
      hash = Objects.hash(hash, aim.center(), aim.axis(), aim.radius(), aim.power());
    }
    return PASSED_FOR_SCENE + hash;
  }

  private void requirePassed(String key, String verdict) {
    if (verdict.startsWith(PASSED)) {
      return;
    }
    throw new DeviceException(
        "%s failed the kernel check: %s; update its driver, or choose another with --device\n"
                .formatted(deviceName, verdict)
            + "'diopter compare SCENE' shows the difference. "
            + verdicts.findFile(key).map("To check again, delete %s. "::formatted).orElse("")
            + "To render regardless, set %s=off.".formatted(ENVIRONMENT_VARIABLE));
  }
}

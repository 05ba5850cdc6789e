package diopter.opencl;

import static org.jocl.CL.*;

import diopter.error.DeviceException;
import diopter.flat.Feature;
import diopter.flat.Flattener;
import diopter.flat.Table;
import diopter.flat.Tables;
import diopter.render.Backend;
import diopter.render.SideTask;
import diopter.render.Stopwatch;
import diopter.render.Tracer;
import diopter.world.World;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jocl.CLException;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_program;

/** Renders on one OpenCL device. */
public final class OpenClBackend implements Backend {
  private final Device device;
  private final Tuning tuning;
  private final Set<Feature> always;
  private final cl_context context;
  private final Programs programs;
  private final Verdicts verdicts;
  private final TuningStore tuningStore;
  private volatile boolean checksKernels = KernelCheck.isEnabled();

  public OpenClBackend(Device device) {
    this(device, Tuning.of(device));
  }

  public OpenClBackend(Device device, Tuning tuning) {
    this(device, tuning, Set.of());
  }

  /**
   * Compiles the features in {@code always} into every kernel, used or not. That trades speed for
   * fewer compiles, and changes an image by rounding at most.
   */
  public OpenClBackend(Device device, Tuning tuning, Set<Feature> always) {
    this(device, tuning, always, KernelCache.standard());
  }

  /** Keeps compiled kernels in {@code cacheDirectory}, but has the user's stored tuning. */
  public OpenClBackend(Device device, Tuning tuning, Set<Feature> always, Path cacheDirectory) {
    this(device, tuning, always, new KernelCache(cacheDirectory), KernelCache.standard());
  }

  OpenClBackend(Device device, Tuning tuning, Set<Feature> always, KernelCache cache) {
    this(device, tuning, always, cache, cache);
  }

  private OpenClBackend(
      Device device,
      Tuning tuning,
      Set<Feature> always,
      KernelCache cache,
      KernelCache tuningCache) {
    tuning.requireSupported(device.name());
    this.device = device;
    this.tuning = tuning;
    this.always = Set.copyOf(always);
    cl_context_properties properties = new cl_context_properties();
    properties.addProperty(CL_CONTEXT_PLATFORM, device.platform);
    context =
        guarded(
            device,
            () ->
                FaultHandlers.keptThrough(
                    () ->
                        clCreateContext(
                            properties, 1, new cl_device_id[] {device.id}, null, null, null)));
    programs = new Programs(device, context, cache);
    verdicts = new Verdicts(cache);
    tuningStore = new TuningStore(tuningCache, device);
  }

  /** Lets kernels render without {@link KernelCheck}, for a caller that compares them itself. */
  public void disableKernelCheck() {
    checksKernels = false;
  }

  @Override
  public String name() {
    return device.selector() + " " + device.name();
  }

  public TuningStore getTuningStore() {
    return tuningStore;
  }

  /** The single changes to its tuning that are worth timing on this world. */
  public List<Setting> listAlternatives(World world) {
    return new Alternatives(createPlan(world, always, List.of()), world).all();
  }

  @Override
  public Tracer prepare(World world, boolean countWork) {
    Set<Feature> features = EnumSet.noneOf(Feature.class);
    features.addAll(always);
    if (countWork) {
      features.add(Feature.WORK_COUNTS);
    }
    return prepare(() -> createPlan(world, features, List.of()));
  }

  /** As {@link #prepare(World, boolean)}, with further settings requested. */
  public Tracer prepareWith(World world, List<Setting> settings) {
    return prepare(() -> createPlan(world, always, settings));
  }

  /** The programs depend on the plan alone, so they compile while the BVHs are built. */
  private Tracer prepare(Supplier<KernelPlan> planner) {
    Stopwatch watch = new Stopwatch();
    KernelPlan plan = planner.get();
    plan.tuning().requireSupported(device.name());
    World world = plan.world();
    try (SideTask<cl_program> program =
            new SideTask<>(() -> getProgram(plan, KernelPlan.RENDER_FILE));
        SideTask<Optional<cl_program>> photonProgram =
            new SideTask<>(
                () ->
                    Optional.of(KernelPlan.PHOTON_FILE)
                        .filter(plan.listProgramFiles()::contains)
                        .map(file -> getProgram(plan, file)));
        KernelCheck check = startKernelCheck(plan)) {
      Tables tables =
          Flattener.flatten(
              world, plan.features(), plan.tuning().tree(), tuning.maxAllocationBytes());
      checkFits(tables);
      return check.verify(
          guarded(
              device,
              () ->
                  new OpenClTracer(
                      new Session(device, context, plan.tuning()),
                      world,
                      tables,
                      program::result,
                      photonProgram::result,
                      watch)));
    }
  }

  @Override
  public void close() {
    Session.release(programs::close);
    Session.release(() -> clReleaseContext(context));
  }

  private KernelPlan createPlan(World world, Set<Feature> features, List<Setting> settings) {
    return KernelPlan.create(world, features, tuning.with(settings), tuningStore::read);
  }

  private cl_program getProgram(KernelPlan plan, String file) {
    return programs.get(plan.getSource(file), plan.getBuildOptions(file));
  }

  private KernelCheck startKernelCheck(KernelPlan plan) {
    Supplier<String> kernelKey =
        () ->
            plan.listProgramFiles().stream()
                .map(file -> programs.getKey(plan.getSource(file), plan.getBuildOptions(file)))
                .collect(Collectors.joining("\n"));
    return new KernelCheck(
        verdicts,
        device.name(),
        plan.world(),
        plan.tuning(),
        () -> checksKernels ? Optional.of(kernelKey.get()) : Optional.empty());
  }

  /** A driver may accept more buffers than it has memory for, and fail later without the sizes. */
  private void checkFits(Tables tables) {
    long bytes = Integer.BYTES * tables.all().stream().mapToLong(Table::usedWords).sum();
    if (bytes > device.memoryBytes()) {
      throw new DeviceException(
          "the scene needs %s MiB, and %s has %s MiB; use --device java or a larger device"
              .formatted(bytes >> 20, device.name(), device.memoryBytes() >> 20));
    }
  }

  /** Runs OpenCL calls, and turns their failure into a message for the user. */
  static <T> T guarded(Device device, Supplier<T> calls) {
    try {
      return calls.get();
    } catch (CLException e) {
      throw new DeviceException(
          "%s failed with %s; close other programs that use it, or choose another with --device"
              .formatted(device.name(), e.getMessage()),
          e);
    }
  }
}

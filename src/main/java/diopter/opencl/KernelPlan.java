package diopter.opencl;

import diopter.flat.Feature;
import diopter.flat.KernelSchedule;
import diopter.world.World;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * What a device gets for a world: the world as it is to be packed, and its programs' source and
 * build options.
 *
 * @param tuning resolved for the world's workload
 */
record KernelPlan(World world, Set<Feature> features, Tuning tuning) {
  static final String RENDER_FILE = "render.cl";
  static final String PHOTON_FILE = "photons.cl";

  /** Under {@code instances=auto}. Their BVHs take about a second of CPU time for each million. */
  private static final long MAX_FLATTENED_TRIANGLES = 5_000_000;

  /** A bound on a triangle's share of the largest buffer, with spatial splits' duplicates. */
  private static final long BYTES_PER_TRIANGLE = 128;

  private static final long HEAP_BYTES_PER_TRIANGLE = 500;

  /** Under {@code shapes=loose}. Testing more costs more than a BVH's divergent steps. */
  private static final int MAX_LOOSE_SHAPES = 12;

  private static final int LOCAL_STACK_SIZE = 16;

  /**
   * @param forcedFeatures features to compile whether the world uses them or not
   * @param stored gives the settings that {@code diopter tune} chose for a workload
   */
  @SuppressWarnings("ReferenceEquality") // It only spares a second pass over the scene.
  static KernelPlan create(
      World inputWorld,
      Set<Feature> forcedFeatures,
      Tuning requested,
      Function<Workload, List<Setting>> stored) {
    Set<Feature> inputFeatures = collectFeatures(inputWorld, forcedFeatures);
    Workload workload = Workload.classify(inputWorld, inputFeatures);
    List<Setting> settings = stored.apply(workload);
    Tuning tuning = requested.resolve(workload, inputFeatures, settings);
    World flat = shouldFlatten(inputWorld, tuning) ? inputWorld.flattened() : inputWorld;
    World world =
        tuning.hasValue(Knob.SHAPES, Knob.LOOSE) && hasFewShapes(flat)
            ? flat.withLooseShapes()
            : flat;
    // Flattening removes a feature, on which the default register cap depends.
    Set<Feature> features =
        world == inputWorld ? inputFeatures : collectFeatures(world, forcedFeatures);
    return new KernelPlan(world, features, requested.resolve(workload, features, settings));
  }

  static boolean shouldFlatten(World world, Tuning tuning) {
    if (!tuning.hasValue(Knob.INSTANCES, Knob.AUTO)) {
      return tuning.hasValue(Knob.INSTANCES, Knob.FLAT);
    }
    long deviceLimit = tuning.maxAllocationBytes() / BYTES_PER_TRIANGLE;
    long heapLimit = Runtime.getRuntime().maxMemory() / HEAP_BYTES_PER_TRIANGLE;
    long limit = Math.min(MAX_FLATTENED_TRIANGLES, Math.min(deviceLimit, heapLimit));
    return world.placedTriangles() <= limit && !world.sharesMeshesAcrossFrames();
  }

  static boolean hasFewShapes(World world) {
    return world.countShapes() <= MAX_LOOSE_SHAPES;
  }

  /** The files that are each compiled into a program. */
  List<String> listProgramFiles() {
    return world.caustics().isUsed() ? List.of(RENDER_FILE, PHOTON_FILE) : List.of(RENDER_FILE);
  }

  String getSource(String file) {
    // Nodes of 8 sort their children within the stack, which they need in one piece.
    boolean hasLocalStack =
        tuning.hasValue(Knob.STACK, Knob.LOCAL) && tuning.tree().nodeWidth() < 8;
    KernelSchedule schedule =
        new KernelSchedule(
            tuning.usesVotes(),
            !tuning.hasValue(Knob.LOOP, Knob.SEPARATE),
            tuning.hasValue(Knob.LOOP, Knob.REFILL),
            tuning.hasPersistentThreads(),
            hasLocalStack ? LOCAL_STACK_SIZE : 0,
            tuning.groupSize());
    return KernelSource.of(
        file, features, tuning.tree(), file.equals(RENDER_FILE) ? schedule : KernelSchedule.SERIAL);
  }

  String getBuildOptions(String file) {
    String options =
        tuning.getProfile().getBuildOptions(tuning.usesVotes() && file.equals(RENDER_FILE));
    return tuning.getProfile().isNvidia() && !tuning.hasValue(Knob.REGISTERS, Knob.NONE)
        ? options + " -cl-nv-maxrregcount=" + tuning.get(Knob.REGISTERS)
        : options;
  }

  private static Set<Feature> collectFeatures(World world, Set<Feature> forcedFeatures) {
    Set<Feature> features = EnumSet.noneOf(Feature.class);
    features.addAll(Feature.of(world, false));
    features.addAll(forcedFeatures);
    return features;
  }
}

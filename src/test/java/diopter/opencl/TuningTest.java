package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.jocl.CL.clCreateContext;
import static org.jocl.CL.clReleaseContext;

import diopter.error.DeviceException;
import diopter.flat.Feature;
import diopter.image.Comparison;
import diopter.image.Image;
import diopter.opencl.DeviceProfile.Dialect;
import diopter.render.Backend;
import diopter.render.Film;
import diopter.render.Region;
import diopter.render.SampleRange;
import diopter.render.Tracer;
import diopter.scene.Scene;
import diopter.testing.Models;
import diopter.testing.OpenCl;
import diopter.testing.Pixels;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.world.MeshCache;
import diopter.world.Strategy;
import diopter.world.World;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TuningTest {
  private static final Tuning GPU = createGpuTuning(Dialect.NVIDIA_PTX);

  /** Meshes with and without normals, one of them mirrored. */
  private static final Scene INSTANCES =
      Scenes.parse(
          """
          camera: {position: [0, 2, 9], look_at: [0, 0, 0], fov: 45}
          image: {width: 48, height: 32, samples: 32}
          background: {type: gradient, bottom: 0.1, top: 1}
          objects:
            - {type: mesh, file: %s, transform: [{translate: [0, 0, -3]}]}
            - {type: mesh, file: %s, transform: [{translate: [2, 0, 0]}]}
            - {type: mesh, file: %s, transform: [{scale: [-1, 1, 1]}, {translate: [-2, 0, 0]}]}
          """,
          Models.BALL, Models.SMOOTH_BALL, Models.SMOOTH_BALL);

  @Test
  void nvidiaKernelsGetMoreRegistersOnlyIfTheyAreComplexOrTunedSo() {
    Scene complex = Scenes.everyFeature();
    assertThat(getBuildOptions(GPU, INSTANCES)).endsWith(" -cl-nv-maxrregcount=64");
    assertThat(getBuildOptions(tuned(GPU, "instances=shared"), INSTANCES)).endsWith("=80");
    assertThat(getBuildOptions(GPU, complex)).endsWith(" -cl-nv-maxrregcount=128");
    assertThat(getBuildOptions(tuned(GPU, "registers=80"), complex)).endsWith("=80");
    assertThat(getBuildOptions(tuned(GPU, "registers=auto"), complex)).endsWith("=128");
    assertThat(getBuildOptions(tuned(GPU, "registers=none"), complex))
        .doesNotContain("maxrregcount");
    assertThat(getBuildOptions(createGpuTuning(Dialect.PLAIN), complex))
        .doesNotContain("maxrregcount");
  }

  @Test
  void aRequestedSettingOverridesAStoredOneAndThatTheDefault() {
    Tuning resolved =
        tuned(GPU, "width=2")
            .resolve(Workload.LARGE_SIMPLE, Set.of(), OpenCl.parseSettings("width=8,group=128"));
    assertThat(resolved.get(Knob.WIDTH)).isEqualTo("2");
    assertThat(resolved.get(Knob.GROUP)).isEqualTo("128");
    assertThat(resolved.get(Knob.LOOP)).isEqualTo(Knob.REFILL);
  }

  @Test
  void lanesVoteOnlyInWholeWarpsOfADeviceThatCan() {
    assertThat(GPU.usesVotes()).isTrue();
    assertThat(tuned(GPU, "group=8").usesVotes()).isFalse();
    assertThat(createGpuTuning(Dialect.PLAIN).usesVotes()).isFalse();
    assertThatThrownBy(() -> tuned(GPU, "group=8", "votes=on").requireSupported("a GPU"))
        .hasMessageContaining("group=32 or more");
    assertThatThrownBy(() -> tuned(GPU, "width=2", "boxes=quantized").requireSupported("a GPU"))
        .hasMessageContaining("needs width=4");
  }

  @Test
  void aGpuFlattensAStillsInstancesIfTheyAreFewEnough() {
    World still = World.of(INSTANCES);
    assertThat(createPlan(GPU, still).features()).doesNotContain(Feature.INSTANCES);
    assertThat(createPlan(tuned(GPU, "instances=shared"), still).features())
        .contains(Feature.INSTANCES);
    Tuning smallMemory =
        GPU.withLimits(new Tuning.Limits(1 << 17, 64 * still.placedTriangles(), 0.08));
    assertThat(createPlan(smallMemory, still).features()).contains(Feature.INSTANCES);
    World frame = World.of(INSTANCES, Strategy.COMBINED, MeshCache.acrossWorlds());
    assertThat(createPlan(GPU, frame).world().meshes()).isEqualTo(frame.meshes());
  }

  @Test
  void everyKnobThatAffectsInstancesIsTriedOnNvidia() {
    assertThat(String.join(" ", listAlternatives(GPU, INSTANCES)))
        .isEqualTo(
            "threads=persistent boxes=quantized stack=local loop=lockstep loop=refill registers=80 registers=96 registers=128 registers=none width=2 width=8 votes=off group=32 group=128 samples=16 samples=64 instances=shared");
  }

  @Test
  void knobsThatTheSceneOrTheDeviceLacksAreLeftOut() {
    assertThat(listAlternatives(createGpuTuning(Dialect.PLAIN), Scenes.parse(Scenes.BALL)))
        .isNotEmpty()
        .allMatch(each -> each.matches("(group|samples|shapes|threads)=.*"));
  }

  @Test
  void tunedSamplesHoldUnlessALaunchWouldLastTooLong() {
    Pacer pacer = new Pacer(tuned(GPU, "samples=64"));
    pacer.record(1_000_000_000, 0.08);
    assertThat(pacer.samplesForPass(1 << 20)).isEqualTo(64);
    pacer.record(4L * GPU.busyItems(), 0.08);
    assertThat(pacer.samplesForPass(1 << 20)).isEqualTo(4);
  }

  @Test
  void aKernelsLimitShrinksTheDefaultGroupAndRefusesATunedOne() {
    Device device = OpenCl.device();
    cl_context context = clCreateContext(null, 1, new cl_device_id[] {device.id}, null, null, null);
    try (Session standard = new Session(device, context, Tuning.of(device));
        Session large = new Session(device, context, tuned(Tuning.of(device), "group=256"))) {
      standard.limitGroups(5);
      assertThat(standard.groupSize()).isEqualTo(4);
      assertThatThrownBy(() -> large.limitGroups(128))
          .isInstanceOf(DeviceException.class)
          .hasMessageContaining("at most 128, not 256");
    } finally {
      clReleaseContext(context);
    }
  }

  @Test
  void aFlattenedWorldHasEveryTriangleAndNoInstance() {
    World world = World.of(INSTANCES);
    assertThat(Feature.of(world, false)).contains(Feature.INSTANCES);
    assertThat(Feature.of(world.flattened(), false)).doesNotContain(Feature.INSTANCES);
    assertThat(world.flattened().placedTriangles()).isEqualTo(world.placedTriangles());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "width=4,packet=4,boxes=float,group=32,samples=16,instances=flat",
        "width=2,packet=1,stack=local,threads=persistent,instances=shared,shapes=loose"
      })
  void turningEveryKnobLeavesTheImageAsItIsEvenAfterReframing(String settings) {
    Tuning tuning = Tuning.of(OpenCl.device()).with(OpenCl.parseSettings(settings));
    World world = World.of(INSTANCES);
    World next = world.withImage(INSTANCES.image().withSeed(7));
    try (Backend backend = new OpenClBackend(OpenCl.device(), tuning);
        Tracer tracer = backend.prepare(world, false)) {
      tracer.reframe(next);
      Film film = new Film(Region.of(INSTANCES.image()));
      Image image = Renderer.expose(tracer, new SampleRange(0, INSTANCES.image().samples()), film);
      Pixels.assertMatch(Comparison.ofSameSamples(image, Renderer.JAVA.render(next.scene())));
    }
  }

  private static Tuning tuned(Tuning tuning, String... settings) {
    return tuning.with(Stream.of(settings).map(Setting::parse).toList());
  }

  private static Tuning createGpuTuning(Dialect dialect) {
    return new Tuning(new DeviceProfile(true, dialect), new Tuning.Limits(1 << 17, 1 << 30, 0.08));
  }

  private static KernelPlan createPlan(Tuning tuning, World world) {
    return KernelPlan.create(world, Set.of(), tuning, workload -> List.of());
  }

  private static String getBuildOptions(Tuning tuning, Scene scene) {
    return createPlan(tuning, World.of(scene)).getBuildOptions(KernelPlan.RENDER_FILE);
  }

  private static List<String> listAlternatives(Tuning tuning, Scene scene) {
    World world = World.of(scene);
    return new Alternatives(createPlan(tuning, world), world)
        .all().stream().map(Setting::toString).toList();
  }
}

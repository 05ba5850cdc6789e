package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import diopter.error.DeviceException;
import diopter.image.Image;
import diopter.math.Color;
import diopter.reference.ReferenceBackend;
import diopter.render.Film;
import diopter.render.Progress;
import diopter.render.SampleRange;
import diopter.render.Slots;
import diopter.render.Tracer;
import diopter.testing.OpenCl;
import diopter.testing.Scenes;
import diopter.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How verdicts are reached and stored. The device is the reference with an injected fault. */
class KernelCheckTest {
  private static final String KEY = "kernel";

  private final World world = World.of(Scenes.parse(BrokenKernelTest.SCENE));

  @TempDir Path cacheDirectory;
  private Verdicts verdicts;

  @BeforeEach
  void createVerdicts() {
    verdicts = new Verdicts(new KernelCache(cacheDirectory));
  }

  static Stream<Named<UnaryOperator<Color>>> listFaults() {
    return Stream.of(
        named("2% gain", color -> color.times(1.02)),
        named("swapped channels", color -> new Color(color.blue(), color.green(), color.red())),
        named("NaN", color -> new Color(color.red(), Double.NaN, color.blue())),
        named("black", color -> Color.BLACK));
  }

  @ParameterizedTest
  @MethodSource("listFaults")
  void aFaultFailsAndClosesTheTracer(UnaryOperator<Color> fault) {
    FaultyTracer tracer = new FaultyTracer(world, fault, Integer.MAX_VALUE);
    assertThatThrownBy(() -> verify(world, tracer))
        .isInstanceOf(DeviceException.class)
        .hasMessageContaining("test device failed the kernel check");
    assertThat(tracer.closed).isTrue();
  }

  @Test
  void aPassIsStoredSoThatAWarmStartRendersNothing() {
    FaultyTracer cold = createCorrectTracer(world);
    verify(world, cold);
    assertThat(cold.renderCount).isEqualTo(1);
    assertThat(cold.currentWorld).isSameAs(world);

    createVerdicts();
    FaultyTracer warm = createCorrectTracer(world);
    verify(world, warm);
    assertThat(warm.renderCount).isZero();
  }

  @Test
  void aFailureIsStoredUntilTheFileInItsMessageIsDeleted() throws IOException {
    assertThatThrownBy(
            () -> verify(world, new FaultyTracer(world, color -> Color.BLACK, Integer.MAX_VALUE)))
        .isInstanceOf(DeviceException.class);
    Path file = verdicts.findFile(KEY).orElseThrow();
    assertThatThrownBy(() -> verify(world, createCorrectTracer(world)))
        .hasMessageContaining("delete " + file);

    Files.delete(file);
    verify(world, createCorrectTracer(world));
    assertThat(verdicts.read(KEY)).contains(KernelCheck.PASSED);
  }

  @Test
  void aFailureThatNewSamplesDoNotConfirmPasses() {
    FaultyTracer tracer = new FaultyTracer(world, color -> Color.BLACK, 1);
    verify(world, tracer);
    assertThat(tracer.renderCount).isGreaterThan(1);
    assertThat(verdicts.read(KEY)).contains(KernelCheck.PASSED);
  }

  /** The cases: only the environment, and a black image. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "background: 1\nobjects: [{type: sphere, center: [0, 0, 9], radius: 1}]",
        "background: 0\nobjects: [{type: sphere, center: [0, 0, 0], radius: 1}]"
      })
  void anImageThatShowsTooLittleCertifiesNothing(String content) {
    World sparse = World.of(Scenes.parse("camera: {position: [0, 0, 4]}\n" + content));
    FaultyTracer tracer = createCorrectTracer(sparse);
    verify(sparse, tracer);
    assertThat(tracer.renderCount).isEqualTo(1);
    assertThat(verdicts.read(KEY)).isEmpty();
  }

  @Test
  void photonsOutOfViewCertifyOnlyThatScene() {
    String template =
        """
        camera: {position: [0, 0, %s]}
        lights: [{type: point, position: [0, 5, 9], intensity: 50}]
        objects: [{type: sphere, center: [0, 0, 0], radius: 1},
                  {type: sphere, center: [0, 8, 12], radius: 0.1, material: {type: glass}}]
        """;
    List<Integer> renderCounts = new ArrayList<>();
    for (int cameraDistance : new int[] {4, 4, 5}) {
      World hidden = World.of(Scenes.parse(template, cameraDistance));
      FaultyTracer tracer = createCorrectTracer(hidden);
      verify(hidden, tracer);
      renderCounts.add(tracer.renderCount);
    }
    assertThat(renderCounts).containsExactly(1, 0, 1);
  }

  @Test
  void aReadOnlyCacheCostsOneCheckPerBackend() throws IOException {
    Path blocked = Files.createFile(cacheDirectory.resolve("file")).resolve("cache");
    verdicts = new Verdicts(new KernelCache(blocked));
    assertThatThrownBy(
            () -> verify(world, new FaultyTracer(world, color -> Color.BLACK, Integer.MAX_VALUE)))
        .isInstanceOf(DeviceException.class)
        .hasMessageNotContaining("delete");
    FaultyTracer second = createCorrectTracer(world);
    assertThatThrownBy(() -> verify(world, second)).isInstanceOf(DeviceException.class);
    assertThat(second.renderCount).isZero();
  }

  private void verify(World checked, Tracer tracer) {
    Tuning tuning = Tuning.of(OpenCl.device());
    try (KernelCheck check =
        new KernelCheck(verdicts, "test device", checked, tuning, () -> Optional.of(KEY))) {
      assertThat(check.verify(tracer)).isSameAs(tracer);
    }
  }

  private static FaultyTracer createCorrectTracer(World world) {
    return new FaultyTracer(world, color -> Color.BLACK, 0);
  }

  /** Applies {@code fault} to the pixels of its first {@code faultyRenderCount} renders. */
  private static final class FaultyTracer implements Tracer {
    private final Tracer reference;
    private final UnaryOperator<Color> fault;
    private final int faultyRenderCount;
    private World currentWorld;
    private int renderCount;
    private boolean closed;

    FaultyTracer(World world, UnaryOperator<Color> fault, int faultyRenderCount) {
      reference = new ReferenceBackend().prepare(world, false);
      currentWorld = world;
      this.fault = fault;
      this.faultyRenderCount = faultyRenderCount;
    }

    @Override
    public void render(SampleRange samples, Film film, Progress progress) {
      reference.render(samples, film, progress);
      if (renderCount++ >= faultyRenderCount) {
        return;
      }
      Image image = film.develop();
      for (int y = 0; y < image.height(); y++) {
        for (int x = 0; x < image.width(); x++) {
          Color pixel = image.pixel(x, y);
          Color error = fault.apply(pixel).plus(pixel.times(-1)).times(samples.count());
          film.slots().add(x, y, Slots.COLOR, error.red(), error.green(), error.blue());
        }
      }
    }

    @Override
    public void reframe(World reframed) {
      reference.reframe(reframed);
      currentWorld = reframed;
    }

    @Override
    public double buildSeconds() {
      return 0;
    }

    @Override
    public double compileSeconds() {
      return 0;
    }

    @Override
    public void close() {
      closed = true;
    }
  }
}

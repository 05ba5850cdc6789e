package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.image.Comparison;
import diopter.image.Image;
import diopter.render.Film;
import diopter.render.Region;
import diopter.render.SampleRange;
import diopter.render.Tracer;
import diopter.scene.ImageSettings.Caustics;
import diopter.scene.ImageSettings.Integrator;
import diopter.scene.Scene;
import diopter.testing.OpenCl;
import diopter.testing.Pixels;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.testing.Subprocess;
import diopter.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Oclgrind interprets the kernel and logs each bad access. It exits 0 even then. */
class OclgrindTest {
  @TempDir Path folder;

  /** Runs in a process whose only device is Oclgrind. */
  static final class Child {
    private Child() {}

    public static void main(String[] arguments) {
      Device device = Devices.discover().all().get(0);
      assertThat(device.name()).contains("Oclgrind");
      switch (arguments[0]) {
        case "wide" -> render(device, OpenCl.WIDE, Integrator.PATH, true);
        case "narrow" -> render(device, OpenCl.NARROW, Integrator.PATH, false);
        case "classic" -> render(device, OpenCl.NARROW, Integrator.CLASSIC, false);
        default -> {
          String source = "kernel void test(global float *values) {" + arguments[0] + "}";
          try (TestKernel kernel = new TestKernel(device, source)) {
            kernel.run(new float[2], 2);
          }
        }
      }
    }

    /**
     * The size fills no whole block, so some work items lie outside the image. Tracing and sorting
     * photons takes most of the time, so one layout does it.
     */
    private static void render(
        Device device, List<Setting> layout, Integrator integrator, boolean photons) {
      Scene large = Scenes.everyFeature(integrator);
      Scene scene =
          large.withImage(
              large
                  .image()
                  .withSize(13, 7)
                  .withSamples(2)
                  .withLayers(true)
                  .withCaustics(photons ? Caustics.AUTO : Caustics.FALSE));
      Tuning tuning = Tuning.of(device).with(layout);

      assertThat(World.of(scene).caustics().isUsed()).isEqualTo(photons);
      OpenClBackend backend = new OpenClBackend(device, tuning, OpenCl.EVERY_FEATURE);
      // The check traces 20 times as many paths as this test, which is too slow in a simulator.
      backend.disableKernelCheck();
      try (backend;
          Tracer tracer = backend.prepare(World.of(scene), false)) {
        Film layered = new Film(Region.of(scene.image()), true);
        Image image = Renderer.expose(tracer, new SampleRange(0, 2), layered);
        Pixels.assertMatch(Comparison.ofSameSamples(image, Renderer.JAVA.render(scene)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"wide", "narrow", "classic"})
  void theKernelStaysInBoundsAndHasNoRace(String job) throws IOException {
    assertThat(logOf(job)).isEmpty();
  }

  @Test
  void faultsWouldBeNoticed() throws IOException {
    assertThat(logOf("values[0] = values[2] + get_global_id(0);"))
        .contains("Invalid read", "data race");
  }

  private String logOf(String job) throws IOException {
    Path log = Files.createFile(folder.resolve("oclgrind.log"));
    Map<String, String> environment =
        Map.of(
            "OCL_ICD_VENDORS",
            OpenCl.oclgrind().toString(),
            "OCLGRIND_LOG",
            log.toString(),
            "OCLGRIND_DATA_RACES",
            "1",
            // Optimised or inlined code holds intrinsics that Oclgrind cannot interpret.
            "OCLGRIND_BUILD_OPTIONS",
            "-cl-opt-disable -Dalways_inline=noinline",
            "OCLGRIND_MAX_ERRORS",
            "20",
            "DIOPTER_CACHE",
            folder.toString());
    new Subprocess(folder, environment).run(Child.class, job).assertExit(0);
    return Files.readString(log);
  }
}

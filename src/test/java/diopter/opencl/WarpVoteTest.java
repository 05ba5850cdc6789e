package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import diopter.image.Comparison;
import diopter.image.Image;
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
import diopter.testing.Subprocess;
import diopter.world.World;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Intel's CPU runtime runs real sub-groups of 32 lanes, in which a vote that some lane misses gives
 * a wrong image or a hang. {@code DIOPTER_INTEL_OPENCL} names the prefix that it is installed in.
 */
class WarpVoteTest {
  private static final String SETTINGS =
      "votes=on,group=32,width=4,packet=1,boxes=quantized,loop=refill,stack=local,threads=persistent";

  @TempDir Path directory;

  /** Runs in a process whose only device is Intel's runtime. */
  static final class Child {
    private Child() {}

    public static void main(String[] arguments) {
      Device device = Devices.discover().all().get(0);
      Tuning tuning = Tuning.of(device).with(OpenCl.parseSettings(SETTINGS));
      assertThat(tuning.getProfile().getBuildOptions(tuning.usesVotes()))
          .contains("SUB_GROUP_SIZE=32");
      // The size fills no whole block, so some lanes of a warp have no pixel.
      Scene scene =
          Scenes.parse(
              """
              camera: {position: [0, 2, 6], look_at: [0, 0, 0], fov: 45}
              image: {width: 93, height: 62, samples: 12}
              background: 0.3
              lights: [{type: point, position: [3, 4, 3], intensity: 30}]
              objects:
                - {type: mesh, file: %s, transform: [{translate: [1, 0, 0]}]}
                - {type: mesh, file: %s, transform: [{translate: [-1, 0.5, 0]}]}
              """,
              Models.BALL, Models.BALL);
      Region region = Region.of(scene.image());
      try (OpenClBackend backend = new OpenClBackend(device, tuning);
          Tracer tracer = backend.prepare(World.of(scene), false)) {
        Image whole = Renderer.expose(tracer, new SampleRange(0, 12), new Film(region));
        Pixels.assertMatch(Comparison.ofSameSamples(whole, Renderer.JAVA.render(scene)));
        Film resumed = new Film(region);
        Renderer.expose(tracer, new SampleRange(0, 5), resumed);
        assertThat(Renderer.expose(tracer, new SampleRange(5, 12), resumed).rgb())
            .isEqualTo(whole.rgb());
      }
    }
  }

  @Test
  void lanesThatVoteMatchTheReferenceAndResumeToTheSameBits() {
    String prefix = System.getenv("DIOPTER_INTEL_OPENCL");
    assumeTrue(prefix != null, "DIOPTER_INTEL_OPENCL is not set");
    Map<String, String> environment =
        Map.of(
            "OCL_ICD_VENDORS", prefix + "/etc/OpenCL/vendors", "LD_LIBRARY_PATH", prefix + "/lib");
    new Subprocess(directory, environment).run(Child.class).assertExit(0);
  }
}

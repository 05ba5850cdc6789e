package diopter.bench;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.Rendering;
import diopter.render.Work;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Guards speed by counting work. Each bound is about a tenth above what is measured. */
class WorkTest {
  private static final Map<String, World> WORLDS = new HashMap<>();

  @BeforeAll
  static void loadScenes() throws IOException {
    try (Suite suite = Suite.unpack()) {
      for (Path file : Stream.of(Scenes.gallery(), suite.scenes()).flatMap(List::stream).toList()) {
        WORLDS.computeIfAbsent(
            String.valueOf(file.getFileName()), name -> World.of(Scenes.load(file, 64, 36, 4)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      useHeadersInDisplayName = true,
      textBlock =
          """
          scene,      renderer,      rays a path, nodes a ray, primitives a ray
          spheres,    JAVA,          3.85,        9.41,        1.99
          spheres,    OPENCL_NARROW, 3.85,        5.03,        2.00
          spheres,    OPENCL_WIDE,   3.85,        3.16,        1.99
          cornell,    JAVA,          4.84,        6.01,        1.87
          cornell,    OPENCL_NARROW, 4.84,        2.63,        2.38
          cornell,    OPENCL_WIDE,   4.84,        1.37,        1.79
          lenses,     JAVA,          9.00,        10.3,        3.10
          lenses,     OPENCL_NARROW, 9.60,        4.55,        2.71
          lenses,     OPENCL_WIDE,   9.60,        3.09,        2.84
          everything, JAVA,          6.20,        8.65,        2.12
          everything, OPENCL_NARROW, 6.20,        4.67,        2.15
          everything, OPENCL_WIDE,   6.20,        3.14,        2.10
          smoke,      JAVA,          6.41,        5.78,        1.57
          smoke,      OPENCL_NARROW, 6.41,        2.69,        1.82
          smoke,      OPENCL_WIDE,   6.43,        1.10,        1.50
          headlight,  JAVA,          1.31,        3.26,        0.528
          headlight,  OPENCL_NARROW, 1.31,        3.27,        0.558
          headlight,  OPENCL_WIDE,   1.31,        1.32,        0.528
          colonnade,  JAVA,          9.08,        21.2,        5.57
          colonnade,  OPENCL_NARROW, 9.08,        12.6,        5.58
          colonnade,  OPENCL_WIDE,   9.08,        5.75,        2.96
          pottery,    JAVA,          3.20,        14.2,        4.95
          knots,      JAVA,          4.86,        32.5,        6.36
          knots,      OPENCL_NARROW, 4.86,        19.0,        5.31
          knots,      OPENCL_WIDE,   4.86,        9.99,        3.14
          """)
  void workStaysWithinItsBounds(
      String scene, Renderer renderer, double rays, double nodes, double primitives) {
    World world = Objects.requireNonNull(WORLDS.get(scene + ".yaml"));
    Region image = Region.of(world.scene().image());
    Rendering done = Rendering.of(renderer.backend(), world, true, image, Progress.IGNORE);
    Work work = done.work();
    assertNear("rays a path", (double) work.rays() / done.paths(), rays);
    assertNear("nodes a ray", (double) work.nodes() / work.rays(), nodes);
    assertNear("primitives a ray", (double) work.primitives() / work.rays(), primitives);
  }

  /** Far below its bound, a counter is broken or the bound no longer guards anything. */
  private static void assertNear(String figure, double measured, double bound) {
    assertThat(measured).as(figure).isBetween(bound / 2, bound);
  }
}

package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import diopter.render.Tracer;
import diopter.scene.ImageSettings.Integrator;
import diopter.scene.Scene;
import diopter.testing.OpenCl;
import diopter.testing.RandomScene;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.world.World;
import java.io.IOException;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A correct kernel raises no alarm, even before the confirmation with more samples. */
class ProbeRenderTest {
  private static final String GROUND = "{type: plane, point: [0, 0, 0], normal: [0, 1, 0]}";

  static Stream<Named<Scene>> listScenes() throws IOException {
    Stream<Named<Scene>> gallery =
        Scenes.gallery().stream().map(file -> named(file.toString(), Scenes.load(file, 96, 54, 1)));
    Stream<Named<Scene>> random =
        LongStream.range(0, 4)
            .mapToObj(
                seed ->
                    named(
                        "seed " + seed,
                        Scenes.parse("%s", RandomScene.yaml(seed, Integrator.PATH))));
    Stream<Named<Scene>> illConditioned =
        Stream.of(
            named("chaotic mirrors", createScene(createLattice("{type: metal, color: 0.95}"))),
            named("fireflies", createScene(createLattice("{type: glass, abbe: 20}"))),
            named(
                "dense fog",
                createScene("{type: sphere, center: [0, 1, 0], radius: 2, medium: {density: 50}}")),
            named(
                "coincident surfaces",
                createScene(
                    "{type: quad, corner: [-3, 0, 3], u: [6.1, 0, 0.3], v: [0, 0, -6.3],"
                        + " material: {type: diffuse, color: [0.9, 0.1, 0.1]}}")),
            named(
                "aliased texture",
                createScene(
                    "{type: sphere, center: [0, 1, 0], radius: 2, material: {type: diffuse,"
                        + " color: {type: checker, scale: 0.00001, colors: [0.1, 0.9]}}}")));
    return Stream.of(gallery, random, illConditioned).flatMap(Function.identity());
  }

  @ParameterizedTest
  @MethodSource("listScenes")
  void aCorrectKernelStaysWithinTheLimits(Scene scene) {
    World world = World.of(scene);
    try (Tracer tracer = Renderer.OPENCL_NARROW.backend().prepare(world, false)) {
      ProbeComparison comparison =
          new ProbeRender(world, Tuning.of(OpenCl.device())).compare(tracer, ProbeComparison.EMPTY);
      assertThat(comparison.litCount()).isPositive();
      assertThat(comparison.exceedsLimits()).as(comparison.toString()).isFalse();
    }
  }

  private static Scene createScene(String objects) {
    return Scenes.parse(
        """
        camera: {position: [1, 3, 6], look_at: [0, 1, 0]}
        background: {type: gradient, bottom: 0, top: 0.5}
        objects:
          [%s, %s,
           {type: sphere, center: [2, 6, 2], radius: 0.05, material: {type: emitter, radiance: 5000}}]
        """,
        GROUND, objects);
  }

  private static String createLattice(String material) {
    return String.join(
        ", ",
        IntStream.range(0, 512)
            .mapToObj(
                index ->
                    Scenes.yaml(
                        "{type: sphere, center: [%s, %s, %s], radius: 0.23, material: %s}",
                        index % 8 * 0.5 - 2,
                        index / 8 % 8 * 0.5 + 0.3,
                        (index >> 6) * 0.5 - 2,
                        material))
            .toList());
  }
}

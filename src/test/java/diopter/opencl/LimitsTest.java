package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import diopter.error.DeviceException;
import diopter.image.Image;
import diopter.image.Planes;
import diopter.render.Backend;
import diopter.render.Blocks;
import diopter.render.Darkroom;
import diopter.render.Film;
import diopter.render.Region;
import diopter.render.SampleRange;
import diopter.render.Tracer;
import diopter.scene.ImageSettings;
import diopter.scene.Scene;
import diopter.testing.Models;
import diopter.testing.OpenCl;
import diopter.testing.Pixels;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Slow devices get short launches, and small ones get tiles or a message. */
class LimitsTest {
  private static final int MEBIBYTE = 1 << 20;
  private static final double WATCHDOG_SECONDS = 2;
  private static final Tuning GPU =
      new Tuning(
          new DeviceProfile(true, DeviceProfile.Dialect.PLAIN),
          new Tuning.Limits(4096 * 32, 32 * MEBIBYTE, 0.08));

  @ParameterizedTest
  @ValueSource(doubles = {1e9, 1e7, 1e5})
  void launchesSettleAtTheirTargetOnADeviceOfAnySpeed(double pathsPerSecond) {
    double[] seconds = launches(new Pacer(GPU), pathsPerSecond);
    assertThat(Arrays.stream(seconds).max().orElseThrow()).isLessThan(WATCHDOG_SECONDS / 4);
    assertSettled(seconds);
  }

  @Test
  void launchesShrinkAtOnceWhenADeviceBecomesAHundredTimesSlower() {
    Pacer pacer = new Pacer(GPU);
    launches(pacer, 1e9);
    double[] seconds = launches(pacer, 1e7);
    assertThat(Arrays.stream(seconds).skip(1).max().orElseThrow()).isLessThan(WATCHDOG_SECONDS / 4);
    assertSettled(seconds);
  }

  @Test
  void anEightKImageIsCoveredByTilesThatFit() {
    Region image = new Region(0, 0, 7680, 4320);
    int row = 0;
    for (Tile tile : Tile.covering(image, 64, 6, GPU)) {
      assertThat(tile.region()).isEqualTo(new Region(0, row, 7680, tile.region().height()));
      assertThat((long) tile.words() * Float.BYTES).isLessThanOrEqualTo(GPU.maxAllocationBytes());
      row += tile.region().height();
    }
    assertThat(row).isEqualTo(image.height());
  }

  @Test
  void tilesAndTinyLaunchesLeaveTheImageAsItIs() {
    Scene small = Scenes.everyFeature();
    Scene scene =
        small.withImage(
            small
                .image()
                .withSize(101, 67)
                .withSamples(3)
                .withCaustics(ImageSettings.Caustics.FALSE));
    Tuning tuning = tuning(64 * 1024, 1e-3);
    assertThat(Tile.covering(Region.of(scene.image()), 3, 6, tuning)).hasSizeGreaterThan(2);
    Pixels.assertSameToRounding(render(tuning, scene), Renderer.OPENCL_NARROW.render(scene));
  }

  @Test
  void tilesCarryOnFromAFilmsLayersInItsOpenBlocks() {
    Scene ball = Scenes.parse(Scenes.BALL);
    World world = World.of(ball.withImage(ball.image().withSize(50, 39).withLayers(true)));
    List<Planes> results = new ArrayList<>();
    for (long cap : new long[] {64 * 1024, MEBIBYTE}) {
      Film film = new Film(Region.of(world.scene().image()), true);
      try (Backend backend =
              new OpenClBackend(OpenCl.device(), tuning(cap, 1), OpenCl.EVERY_FEATURE);
          Tracer tracer = backend.prepare(world, false)) {
        Renderer.expose(tracer, new SampleRange(0, 2), film);
        film.openOnly(block -> block > 30 && block % 3 == 0);
        Renderer.expose(tracer, new SampleRange(2, 5), film);
      }
      results.add(Darkroom.planes(film, true));
    }

    results
        .get(0)
        .planes()
        .forEach(
            (name, values) ->
                assertThat(values)
                    .as(name)
                    .containsExactly(results.get(1).plane(name), within(1e-6f)));
  }

  @Test
  void aSceneThatDoesNotFitIsRefusedWithBothSizes() {
    StringBuilder strip = new StringBuilder("v 0 0 0\nv 0 1 0\n");
    for (int triangle = 1; triangle <= 30_000; triangle++) {
      strip.append("v %s %s 0\nf -3 -2 -1\n".formatted(triangle, triangle % 2));
    }
    Scene scene = Scenes.parse("objects: [{type: mesh, file: %s}]", Models.write(strip.toString()));
    Tuning tuning = tuning(MEBIBYTE, 1);
    assertThatThrownBy(() -> render(tuning, scene))
        .isInstanceOf(DeviceException.class)
        .hasMessageMatching(".* need [2-9] MiB .* allows 1 MiB; use --device java.*");
  }

  private static Tuning tuning(long maxAllocationBytes, double launchSeconds) {
    Tuning own = Tuning.of(OpenCl.device());
    return own.with(OpenCl.NARROW)
        .withLimits(new Tuning.Limits(own.busyItems(), maxAllocationBytes, launchSeconds));
  }

  private static Image render(Tuning tuning, Scene scene) {
    try (Backend backend = new OpenClBackend(OpenCl.device(), tuning, OpenCl.EVERY_FEATURE)) {
      return Renderer.render(backend, scene).image();
    }
  }

  @Test
  void launchesDoNotDwindleWhereOnePathOutlastsTheTarget() {
    Pacer pacer = new Pacer(GPU);
    int pixels = 1920 * 1080;
    int items = 0;
    for (int launch = 0; launch < 100; launch++) {
      int samples = pacer.samplesForPass(pixels);
      items = pacer.itemsForLaunch(pixels, samples);
      pacer.record((long) items * samples, 0.12 + 1e-8 * items * samples);
    }
    assertThat(items).isGreaterThan(GPU.busyItems() / 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 9, 64, 720, 1080})
  void theScheduleHasEveryOpenBlockOnce(int height) {
    Region region = new Region(0, 0, 20, height);
    assertThat(new Tile(region, 1, 6).schedule(block -> block % 5 != 1))
        .containsExactlyInAnyOrder(
            IntStream.range(0, new Blocks(region).count())
                .filter(block -> block % 5 != 1)
                .toArray());
  }

  /** The lengths of a simulated device's launches, over passes of a 1080p image. */
  private static double[] launches(Pacer pacer, double pathsPerSecond) {
    int pixels = 1920 * 1080;
    DoubleStream.Builder lengths = DoubleStream.builder();
    for (int pass = 0; pass < 20; pass++) {
      int samples = pacer.samplesForPass(pixels);
      int left = pixels;
      while (left > 0) {
        int items = pacer.itemsForLaunch(left, samples);
        assertThat(items % GPU.groupSize()).isZero();
        long paths = (long) items * samples;
        pacer.record(paths, paths / pathsPerSecond);
        lengths.add(paths / pathsPerSecond);
        left -= items;
      }
    }
    return lengths.build().toArray();
  }

  private static void assertSettled(double[] seconds) {
    assertThat(Arrays.stream(seconds).skip(seconds.length / 2).average().orElseThrow())
        .isBetween(GPU.launchSeconds() / 2, GPU.launchSeconds() * 2);
  }
}

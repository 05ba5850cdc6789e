package diopter.bench;

import diopter.error.DeviceException;
import diopter.image.Comparison;
import diopter.opencl.OpenClBackend;
import diopter.opencl.Setting;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.Rendering;
import diopter.render.Stopwatch;
import diopter.render.Totals;
import diopter.render.Tracer;
import diopter.scene.Scene;
import diopter.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * One scene under one tuning, measured.
 *
 * @param name the one setting that differs from the back end's own, or "default"
 * @param median the run of median speed
 * @param relativeSpeed as a multiple of the default's
 * @param fault why the image cannot be trusted, if it cannot
 */
public record Variant(String name, Totals median, double relativeSpeed, Optional<String> fault) {
  /**
   * Times the back end as it is, then each alternative that applies, then the back end again, which
   * shows how far timings drift.
   *
   * @param fitSamples whether to replace the scene's samples with about a second's worth
   * @param refused takes each alternative that the device cannot run, and the reason
   */
  public static void timeAll(
      OpenClBackend backend,
      Scene written,
      boolean fitSamples,
      Consumer<Variant> timed,
      BiConsumer<Setting, String> refused) {
    World world = World.of(written);
    double pathsPerSecond = Benchmark.warmUp(backend, world);
    Scene scene =
        fitSamples ? written.withImage(Benchmark.fitted(written.image(), pathsPerSecond)) : written;
    // Otherwise the default alone would pay for cold Java code, and flatter every alternative.
    median(backend, scene, List.of());
    Rendering standard = median(backend, scene, List.of());
    timed.accept(of("default", standard, standard));
    for (Setting setting : backend.listAlternatives(world)) {
      try {
        timed.accept(of(setting.toString(), median(backend, scene, List.of(setting)), standard));
      } catch (DeviceException e) {
        refused.accept(setting, String.valueOf(e.getMessage()));
      }
    }
    timed.accept(of("default again", median(backend, scene, List.of()), standard));
  }

  static Variant of(String name, Rendering run, Rendering standard) {
    Comparison images = Comparison.ofSameSamples(run.image(), standard.image());
    Optional<String> fault =
        Benchmark.nonFinite(List.of(run))
            .or(() -> Benchmark.mismatch("against the default", images));
    return new Variant(name, run.totals(), run.pathsPerSecond() / standard.pathsPerSecond(), fault);
  }

  /** From a world of its own, since a world keeps its trees and the build would seem free. */
  private static Rendering median(OpenClBackend backend, Scene scene, List<Setting> settings) {
    Stopwatch watch = new Stopwatch();
    World world = World.of(scene);
    double worldSeconds = watch.seconds();
    List<Rendering> runs = new ArrayList<>();
    try (Tracer tracer = backend.prepareWith(world, settings)) {
      for (int run = 0; run < Benchmark.RUNS; run++) {
        runs.add(
            Rendering.of(
                tracer, scene.image().samples(), Region.of(scene.image()), Progress.IGNORE));
      }
      runs.sort(Comparator.comparingDouble(Rendering::renderSeconds));
      return runs.get(Benchmark.RUNS / 2)
          .withSetUp(worldSeconds + tracer.buildSeconds(), tracer.compileSeconds());
    }
  }
}

package diopter.bench;

import diopter.error.DeviceException;
import diopter.opencl.OpenClBackend;
import diopter.opencl.Setting;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.Rendering;
import diopter.render.Tracer;
import diopter.scene.ImageSettings;
import diopter.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Scenes that are timed under changed settings, beside the device's current tuning. */
final class TimedScenes implements Tuner.Target {
  private static final double RUN_SECONDS = 0.15;

  /** With fewer, the start of each work item would weigh more than in a real render. */
  private static final int MIN_SAMPLES = 16;

  /** Enough to fill any device. */
  private static final int MAX_PIXELS = 1280 * 720;

  /** {@code world} has the size and samples of one run. */
  private record Baseline(World world, Rendering rendering) {}

  private final OpenClBackend backend;
  private final List<Baseline> baselines = new ArrayList<>();

  TimedScenes(OpenClBackend backend, List<World> worlds) {
    this.backend = backend;
    for (World world : worlds) {
      double pathCount = RUN_SECONDS * Benchmark.warmUp(backend, world);
      ImageSettings image = world.scene().image();
      double pixelCount = Math.min(MAX_PIXELS, pathCount / MIN_SAMPLES);
      double scale = Math.sqrt(pixelCount / image.width() / image.height());
      World fitted =
          world.withImage(
              image
                  .withSize(
                      (int) Math.ceil(image.width() * scale),
                      (int) Math.ceil(image.height() * scale))
                  .withSamples((int) Math.round(pathCount / pixelCount)));
      baselines.add(new Baseline(fitted, renderFastest(fitted, List.of())));
    }
  }

  @Override
  public List<Setting> listAlternatives() {
    return baselines.stream()
        .flatMap(baseline -> backend.listAlternatives(baseline.world()).stream())
        .distinct()
        .sorted(Comparator.comparing(Setting::knob))
        .toList();
  }

  /**
   * The geometric mean over the scenes. The baseline is the faster of the runs before and after, so
   * that a drift in the device's speed cannot pass for a gain.
   */
  @Override
  public double measureSpeedup(List<Setting> settings) {
    double product = 1;
    for (int index = 0; index < baselines.size(); index++) {
      Baseline before = baselines.get(index);
      Rendering run = renderFastest(before.world(), settings);
      Rendering after = renderFastest(before.world(), List.of());
      baselines.set(index, new Baseline(before.world(), after));
      Variant variant =
          Variant.of(settings.toString(), run, selectFaster(before.rendering(), after));
      if (variant.fault().isPresent()) {
        throw new DeviceException(variant.fault().get());
      }
      product *= variant.relativeSpeed();
    }
    return Math.pow(product, 1.0 / baselines.size());
  }

  /** The first of the two runs also sizes the launches. */
  private Rendering renderFastest(World world, List<Setting> settings) {
    ImageSettings image = world.scene().image();
    try (Tracer tracer = backend.prepareWith(world, settings)) {
      Rendering first = Rendering.of(tracer, image.samples(), Region.of(image), Progress.IGNORE);
      Rendering second = Rendering.of(tracer, image.samples(), Region.of(image), Progress.IGNORE);
      return selectFaster(first, second);
    }
  }

  private static Rendering selectFaster(Rendering first, Rendering second) {
    return first.renderSeconds() < second.renderSeconds() ? first : second;
  }
}

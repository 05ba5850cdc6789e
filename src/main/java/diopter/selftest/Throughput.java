package diopter.selftest;

import diopter.render.Backend;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.Rendering;
import diopter.render.Totals;
import diopter.render.Tracer;
import diopter.testing.Checks;
import diopter.testing.Measurements;
import diopter.testing.Pixels;
import diopter.world.World;
import java.util.OptionalDouble;

/**
 * One timed render.
 *
 * @param idleShare the fraction of the render time in which the device ran no kernel, if known
 */
public record Throughput(Totals totals, OptionalDouble idleShare) {
  private static final double TARGET_SECONDS = 1;
  private static final double MIN_SECONDS = 0.7;

  /** A short render is mostly overhead, or timer noise, so it predicts a long one poorly. */
  private static final int MAX_GROWTH = 16;

  private static final int MAX_SAMPLE_COUNT = 1 << 20;

  /**
   * Raises the sample count until a render takes about a second. Earlier renders are the warm-up.
   */
  static Throughput measure(Backend backend, World world) {
    Region region = Region.of(world.scene().image());
    try (Tracer tracer = backend.prepare(world, false)) {
      Rendering rendering = Rendering.of(tracer, 1, region, Progress.IGNORE);
      int sampleCount = 1;
      do {
        double growth =
            Math.max(1, Math.min(MAX_GROWTH, TARGET_SECONDS / rendering.renderSeconds()));
        sampleCount = (int) Math.ceil(sampleCount * growth);
        rendering = Rendering.of(tracer, sampleCount, region, Progress.IGNORE);
        Measurements.assertFinite(rendering.work());
      } while (rendering.renderSeconds() < MIN_SECONDS && sampleCount < MAX_SAMPLE_COUNT);
      double mean = Pixels.mean(rendering.image());
      Checks.assertTrue(mean > 0, "the image mean is " + mean + ", expected a positive value");
      return new Throughput(rendering.totals(), rendering.getIdleShare());
    }
  }
}

package diopter.testing;

import diopter.image.Image;
import diopter.render.Backend;
import diopter.render.Film;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.Rendering;
import diopter.render.SampleRange;
import diopter.render.Tracer;
import diopter.render.Work;
import diopter.scene.ImageSettings;
import diopter.scene.Scene;
import diopter.world.World;
import java.util.function.ToDoubleFunction;

/** Renders for tests. Every method fails on a sample that is not finite. */
public final class Measurements {
  private Measurements() {}

  public static Rendering render(Backend backend, Scene scene) {
    Rendering rendering = Rendering.of(backend, scene, Region.of(scene.image()), Progress.IGNORE);
    assertFinite(rendering.work());
    return rendering;
  }

  public static Rendering render(Backend backend, World world) {
    Region region = Region.of(world.scene().image());
    Rendering rendering = Rendering.of(backend, world, false, region, Progress.IGNORE);
    assertFinite(rendering.work());
    return rendering;
  }

  /** Adds {@code samples} to {@code film}, and returns its image. */
  public static Image addSamples(Tracer tracer, SampleRange samples, Film film) {
    tracer.render(samples, film, Progress.IGNORE);
    assertFinite(film.work());
    return film.develop();
  }

  /** Estimates a statistic of the image, and its standard error from independent seeds. */
  public static Estimate estimate(Backend backend, World world, ToDoubleFunction<Image> statistic) {
    return estimate(backend, world, new SampleRange(0, world.scene().image().samples()), statistic);
  }

  public static Estimate estimate(
      Backend backend, World world, SampleRange samples, ToDoubleFunction<Image> statistic) {
    ImageSettings image = world.scene().image();
    try (Tracer tracer = backend.prepare(world, false)) {
      return Estimate.over(
          seed -> {
            tracer.reframe(world.withImage(image.withSeed(seed)));
            return statistic.applyAsDouble(addSamples(tracer, samples, new Film(Region.of(image))));
          });
    }
  }

  public static void assertFinite(Work work) {
    Checks.assertEqual("the count of non-finite samples", work.nonFiniteSamples(), 0);
  }
}

package diopter.opencl;

import diopter.image.Image;
import diopter.math.Color;
import diopter.reference.ReferenceProbe;
import diopter.reference.ReferenceProbe.Pixel;
import diopter.render.Blocks;
import diopter.render.Film;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.SampleRange;
import diopter.render.Tracer;
import diopter.scene.ImageSettings;
import diopter.world.PhotonPass;
import diopter.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A thumbnail of a world, rendered with the same samples by the reference and by a device. */
final class ProbeRender {
  /** With {@link #SAMPLE_COUNT}, as many paths as a cold JVM traces while a kernel compiles. */
  private static final int PIXEL_COUNT = 2048;

  /** More than one, so that a work item starts a path after another has ended. */
  private static final int SAMPLE_COUNT = 2;

  /** Bounds the time in dense media and between mirrors. */
  private static final int MAX_BOUNCES = 16;

  /** Errors below this fraction of the median radiance are ignored. */
  private static final double ERROR_FLOOR = 1e-3;

  private final World world;
  private final World thumbnail;
  private final int width;
  private final int height;
  private final int busyItems;
  private final ReferenceProbe reference;
  private SampleRange samples = new SampleRange(0, SAMPLE_COUNT);
  private List<Pixel> expected;

  /** Renders the reference's side of the first comparison, which needs no device. */
  ProbeRender(World world, Tuning tuning) {
    this.world = world;
    ImageSettings image = world.scene().image();
    double columns = Math.sqrt((double) PIXEL_COUNT * image.width() / image.height());
    int blockColumns = (int) Math.max(1, Math.round(columns / Blocks.WIDTH));
    width = Math.min(Blocks.WIDTH * blockColumns, PIXEL_COUNT / Blocks.HEIGHT);
    height = PIXEL_COUNT / width / Blocks.HEIGHT * Blocks.HEIGHT;
    thumbnail =
        world.withImage(
            image
                .withSize(width, height)
                .withMaxBounces(Math.min(image.maxBounces(), MAX_BOUNCES)));
    busyItems = tuning.busyItems();
    reference = new ReferenceProbe(thumbnail, tuning.tree().packetSize());
    expected = renderReference();
  }

  /** Moves on to new samples, and to new photons if there are any. */
  void advanceSamples() {
    int first =
        world.caustics().isUsed()
            ? PhotonPass.of(thumbnail, samples.first()).endSample()
            : samples.end();
    samples = new SampleRange(first, first + SAMPLE_COUNT);
    expected = renderReference();
  }

  /** Renders on {@code tracer}, restores its view, and adds the pixels to {@code previous}. */
  ProbeComparison compare(Tracer tracer, ProbeComparison previous) {
    Image actual = renderDevice(tracer);
    double errorFloor = ERROR_FLOOR * computeMedianRadiance();
    ProbeComparison comparison = previous;
    for (int index = 0; index < expected.size(); index++) {
      int x = index % width;
      int y = index / width;
      Pixel pixel = expected.get(index);
      Predicate<Color> isClose = color -> ProbeComparison.isMatch(color, pixel, errorFloor);
      boolean mismatch =
          !isClose.test(actual.pixel(x, y)) && reference.isWellConditioned(x, y, samples, isClose);
      comparison = comparison.addPixel(pixel, mismatch);
    }
    return comparison;
  }

  private List<Pixel> renderReference() {
    List<Pixel> pixels = new ArrayList<>();
    for (int index = 0; index < width * height; index++) {
      pixels.add(reference.tracePixel(index % width, index / width, samples));
    }
    return pixels;
  }

  /**
   * A small film would give each sample its own work item. Closed rows below the image make it
   * large enough for one work item per pixel, as in a full-size render.
   */
  private Image renderDevice(Tracer tracer) {
    Film film =
        new Film(
            new Region(0, 0, width, Math.max(height, busyItems / 2 / width + 1)),
            thumbnail.scene().image().layers());
    film.openOnly(block -> film.blocks().top(block) < height);
    tracer.reframe(thumbnail);
    tracer.render(samples, film, Progress.IGNORE);
    tracer.reframe(world);
    return film.develop();
  }

  /** Over the pixels that are not black. */
  private double computeMedianRadiance() {
    double[] sorted =
        expected.stream()
            .mapToDouble(pixel -> pixel.radiance().max())
            .filter(radiance -> radiance > 0)
            .sorted()
            .toArray();
    return sorted.length == 0 ? 0 : sorted[sorted.length / 2];
  }
}

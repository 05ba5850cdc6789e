package diopter.render;

import diopter.image.Image;
import diopter.scene.Scene;
import diopter.world.World;
import java.util.OptionalDouble;

/**
 * A finished render: the image, and what it took. Times are in seconds.
 *
 * @param samples the mean over the pixels
 * @param paths those that were traced for it, which leaves out any from a checkpoint
 */
public record Rendering(
    Image image,
    int samples,
    long paths,
    Work work,
    double buildSeconds,
    double compileSeconds,
    double renderSeconds) {

  public static Rendering of(Backend backend, Scene scene, Region region, Progress progress) {
    region.requireWithin(scene.image());
    try (Stage stage = new Stage(backend, World::of)) {
      return of(stage.ready(scene), scene.image().samples(), region, progress);
    }
  }

  /** {@code countWork} asks for the counts of nodes and primitives. */
  public static Rendering of(
      Backend backend, World world, boolean countWork, Region region, Progress progress) {
    region.requireWithin(world.scene().image());
    try (Tracer tracer = backend.prepare(world, countWork)) {
      return of(tracer, world.scene().image().samples(), region, progress);
    }
  }

  public static Rendering of(Tracer tracer, int samples, Region region, Progress progress) {
    Stage.Ready ready = new Stage.Ready(tracer, tracer.buildSeconds(), tracer.compileSeconds());
    return of(ready, samples, region, progress);
  }

  private static Rendering of(Stage.Ready ready, int samples, Region region, Progress progress) {
    Film film = new Film(region);
    Stopwatch watch = new Stopwatch();
    ready.tracer().render(new SampleRange(0, samples), film, progress);
    return ready.rendering(film, 0, watch.seconds());
  }

  public Rendering withSetUp(double build, double compile) {
    return new Rendering(image, samples, paths, work, build, compile, renderSeconds);
  }

  public Totals totals() {
    return new Totals(
        image.width(),
        image.height(),
        samples,
        paths,
        work,
        buildSeconds,
        compileSeconds,
        renderSeconds);
  }

  public double pathsPerSecond() {
    return totals().pathsPerSecond();
  }

  /** The share of the render in which the device ran no kernel; empty without OpenCL. */
  public OptionalDouble getIdleShare() {
    double busySeconds = work.kernelTimes().getTotalSeconds();
    return busySeconds > 0
        ? OptionalDouble.of(Math.max(0, 1 - busySeconds / renderSeconds))
        : OptionalDouble.empty();
  }

  public double raysPerSecond() {
    return totals().raysPerSecond();
  }
}

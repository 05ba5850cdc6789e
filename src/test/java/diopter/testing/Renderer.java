package diopter.testing;

import diopter.image.Image;
import diopter.reference.ReferenceBackend;
import diopter.render.Backend;
import diopter.render.Film;
import diopter.render.Rendering;
import diopter.render.SampleRange;
import diopter.render.Tracer;
import diopter.scene.Scene;
import diopter.world.World;
import java.util.function.ToDoubleFunction;

/** The back ends under test. Both tree layouts run on whichever device is present. */
public enum Renderer {
  JAVA,
  /** The layout that CPUs run. */
  OPENCL_WIDE,
  /** The layout that GPUs run. */
  OPENCL_NARROW;

  /** Renders the whole image, and fails on any sample that is not finite. */
  public static Rendering render(Backend backend, Scene scene) {
    return Measurements.render(backend, scene);
  }

  /** Adds samples to a film, fails on any that is not finite, and develops it. */
  public static Image expose(Tracer tracer, SampleRange samples, Film film) {
    return Measurements.addSamples(tracer, samples, film);
  }

  /** It is shared, so a test must not close it. */
  public Backend backend() {
    return switch (this) {
      case JAVA -> new ReferenceBackend();
      case OPENCL_WIDE -> OpenCl.general(OpenCl.WIDE);
      case OPENCL_NARROW -> OpenCl.general(OpenCl.NARROW);
    };
  }

  public Image render(Scene scene) {
    return render(backend(), scene).image();
  }

  /** The image's mean grey level. */
  public Estimate measure(Scene scene) {
    return measure(World.of(scene), Pixels::mean);
  }

  /** A figure of the image, with its noise found from independent seeds. */
  public Estimate measure(World world, ToDoubleFunction<Image> figure) {
    return Measurements.estimate(backend(), world, figure);
  }

  public Estimate measure(World world, SampleRange samples, ToDoubleFunction<Image> figure) {
    return Measurements.estimate(backend(), world, samples, figure);
  }
}

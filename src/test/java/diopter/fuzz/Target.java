package diopter.fuzz;

import diopter.flat.Feature;
import diopter.flat.Flattener;
import diopter.flat.TreeShape;
import diopter.formats.LoadedScene;
import diopter.formats.SceneFiles;
import diopter.formats.prescription.TableReader;
import diopter.formats.source.Inputs;
import diopter.image.Image;
import diopter.image.ImageFiles;
import diopter.job.Job;
import diopter.job.Merge;
import diopter.job.Messages;
import diopter.job.Outputs;
import diopter.job.Source;
import diopter.optics.report.Report;
import diopter.optics.report.Subject;
import diopter.reference.ReferenceBackend;
import diopter.render.Film;
import diopter.render.FrameRange;
import diopter.render.Goal;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.SampleRange;
import diopter.render.Sequence;
import diopter.render.Tracer;
import diopter.scene.Animation;
import diopter.scene.ImageSettings;
import diopter.scene.Scene;
import diopter.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A sample of each format, and how a user's file of that format is put to work. */
enum Target {
  YAML("fuzz/scene.yaml"),
  JSON("fuzz/scene.json"),
  OVERRIDES("fuzz/overrides.txt"),
  MINIRT("fuzz/scene.rt"),
  PBRT("fuzz/scene.pbrt"),
  LENS("fuzz/lens.dat"),
  OBJ("fuzz/model.obj"),
  MTL("fuzz/model.mtl"),
  TEXT_PLY("fuzz/text.ply"),
  TEXT_STL("fuzz/text.stl"),
  GLTF("fuzz/model.gltf"),
  GLB("fuzz/model.glb"),
  BINARY_PLY("fuzz/binary.ply"),
  BINARY_STL("fuzz/binary.stl"),
  HDR("fuzz/sky.hdr"),
  PFM("fuzz/sky.pfm"),
  PPM("fuzz/sky.ppm"),
  JPEG("fuzz/sky.jpg"),
  BMP("fuzz/sky.bmp"),
  GIF("fuzz/sky.gif"),
  PIZ_EXR("image/half-piz.exr"),
  TILED_EXR("image/float-tiled.exr"),
  PART("job/version-1.exr"),
  CHECKPOINT("job/version-1.ckpt");

  static final Path RESOURCES = Path.of("src/test/resources/diopter");

  private final String sample;

  Target(String sample) {
    this.sample = sample;
  }

  Path sample() {
    return RESOURCES.resolve(sample);
  }

  boolean isText() {
    return compareTo(GLB) < 0;
  }

  /** Reads a file that lies among the other samples, and returns what a tiny render makes of it. */
  Image use(Path file) throws IOException {
    return switch (this) {
      case OVERRIDES ->
          render(
              file.resolveSibling("scene.json"),
              new String(Files.readAllBytes(file), StandardCharsets.UTF_8).lines().toList());
      case MINIRT -> render(file, List.of("image.integrator=classic"));
      case MTL -> render(file.resolveSibling("model.obj"), List.of());
      case LENS -> {
        Report.of(Subject.ofTable(file.toString(), TableReader.read(file, new Inputs())));
        yield render(file.resolveSibling("lens.yaml"), List.of());
      }
      case HDR, PFM, PPM, JPEG, BMP, GIF, PIZ_EXR, TILED_EXR ->
          render(
              file.resolveSibling("lens.yaml"),
              List.of(
                  "camera={}",
                  "objects=[]",
                  "background={type: image, file: " + file.getFileName() + "}"));
      case PART -> merge(file);
      case CHECKPOINT -> resume(file);
      default -> render(file, List.of());
    };
  }

  private static Image render(Path file, List<String> overrides) {
    Animation animation = SceneFiles.load(file, overrides).animation();
    Scene scene = animation.frame(animation.frames() / 2);
    ImageSettings image = scene.image().withSize(4, 3).withSamples(1);
    Scene tiny = scene.withImage(image.withMaxBounces(Math.min(image.maxBounces(), 6)));
    World world = World.of(tiny);
    Flattener.flatten(
        world, Feature.of(world, false), new TreeShape(4, 1, true), Integer.MAX_VALUE);
    Film film = new Film(Region.of(image));
    try (Tracer tracer = new ReferenceBackend().prepare(world, false)) {
      tracer.render(new SampleRange(0, 1), film, Progress.IGNORE);
    }
    return film.develop();
  }

  private static Image merge(Path part) {
    Path merged = part.resolveSibling("out.pfm");
    Merge merge = new Merge(List.of(part));
    merge.gaps();
    merge.write(Outputs.of(merged), Messages.IGNORE);
    return ImageFiles.read(merged);
  }

  private static Image resume(Path checkpoint) {
    Path resumed = checkpoint.resolveSibling("out.pfm");
    LoadedScene loaded = SceneFiles.load(RESOURCES.resolve("job/card.yaml"), List.of());
    Animation still =
        loaded.animation().map(scene -> scene.withImage(scene.image().withLayers(true)));
    Goal goal = new Goal(null, Double.POSITIVE_INFINITY, 0.01, true);
    Sequence sequence = new Sequence(still, FrameRange.of(still), null, goal);
    Source source = new Source(loaded.inputs(), Map.of());
    try (Job job = new Job(sequence, source, Outputs.of(resumed), checkpoint)) {
      job.run(new ReferenceBackend(), Progress.IGNORE, Messages.IGNORE);
    }
    return ImageFiles.read(resumed);
  }
}

package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectColor;
import static diopter.selftest.cases.Expectation.expectMeanWithin;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Models;
import diopter.testing.Pictures;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** UV mappings, image decoding and procedural textures. */
public final class TextureCases {
  private static final String COORDINATES =
      Scenes.yaml("{type: image, file: %s}", Pictures.COORDINATES);
  public static final String SQUARE = "{type: quad, corner: [0, 0, 0], u: [1, 0, 0], v: [0, 1, 0]}";
  private static final Path SQUARE_MESH =
      Models.write(
          "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");

  /** The point of {@code shape} with the UVs (0.625, 0.25), and an outward direction there. */
  private record UvProbe(String shape, Vec3 point, Vec3 outward) {}

  private TextureCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases = new ArrayList<>();
    createUvProbes().forEach(probe -> addUvCases(cases, probe));
    Scene repeated = createLookup(COORDINATES.replace("}", ", repeat: [3, -2]}"), 0.6, 0.3);
    cases.add(new TestCase("repeated image", repeated, expectColor(new Vec3(0.8, 0.4, 0))));
    cases.addAll(
        List.of(
            createFilterCase(0.25, 0),
            createFilterCase(0.375, 0.25),
            createFilterCase(0.75, 1),
            createFilterCase(0.9375, 0.625),
            createFilterCase(0.0625, 0.375)));
    Stream.of(-2, 1, 3).forEach(z -> addLatticeCases(cases, z));
    return cases;
  }

  private static List<UvProbe> createUvProbes() {
    double half = Math.sqrt(0.5);
    Vec3 around = new Vec3(half, 0, -half);
    Vec3 onSphere = new Vec3(0.5, -half, -0.5);
    String box = "{type: box, min: [-1, -2, -4], max: [1, 2, 4]}";
    String rod = "{type: lens, axis: [0, 1, 0], diameter: 2, thickness: 2, front: {}}";
    String mesh = Scenes.yaml("{type: mesh, file: %s}", SQUARE_MESH);
    String mirrored = mesh.replace("}", ", transform: [{scale: [-1, 1, 1]}]}");
    String translated = mesh.replace("}", ", transform: [{translate: [9, 0, 0]}]}");
    return List.of(
        new UvProbe(
            "{type: sphere, center: [1, 0, 0], radius: 2}",
            onSphere.times(2).plus(Vec3.X),
            onSphere),
        new UvProbe(
            "{type: sphere, transform: [{rotate_y: 90}]}",
            new Vec3(-0.5, -half, -0.5),
            Vec3.Y.times(-1)),
        new UvProbe(
            "{type: sphere, transform: [{scale: [4, 1, 1]}]}", new Vec3(2, -half, -0.5), onSphere),
        new UvProbe(SQUARE, new Vec3(0.625, 0.25, 0), Vec3.Z),
        new UvProbe(
            "{type: triangle, vertices: [[0, 0, 0], [2, 0, 0], [0, 4, 0]]}",
            new Vec3(1.25, 1, 0),
            Vec3.Z),
        new UvProbe("{type: plane, normal: [0, 0, 1]}", new Vec3(-2.375, 3.25, 0), Vec3.Z),
        new UvProbe("{type: plane}", new Vec3(0.625, 0, -0.25), Vec3.Y),
        new UvProbe("{type: disk, normal: [0, 0, 1]}", new Vec3(0.25, -0.5, 0), Vec3.Z),
        new UvProbe("{type: disk, normal: [1, 0, 0]}", new Vec3(0, -0.5, -0.25), Vec3.X),
        new UvProbe(box, new Vec3(0.25, -1, 4), Vec3.Z),
        new UvProbe(box, new Vec3(-0.25, -1, -4), Vec3.Z.times(-1)),
        new UvProbe(box, new Vec3(1, -1, -1), Vec3.X),
        new UvProbe(box, new Vec3(-1, -1, 1), Vec3.X.times(-1)),
        new UvProbe(box, new Vec3(0.25, 2, 2), Vec3.Y),
        new UvProbe(box, new Vec3(0.25, -2, -2), Vec3.Y.times(-1)),
        new UvProbe("{type: cylinder}", new Vec3(half, -0.5, -half), around),
        new UvProbe("{type: cylinder, axis: [0, 0, 1]}", new Vec3(0.25, -0.5, 1), Vec3.Z),
        new UvProbe(
            "{type: cylinder, axis: [0, 0, 1]}", new Vec3(-0.25, -0.5, -1), Vec3.Z.times(-1)),
        new UvProbe("{type: cone}", around.times(0.75).plus(Vec3.Y.times(-0.5)), around),
        new UvProbe(rod, new Vec3(half, -0.5, -half), around),
        new UvProbe(rod, new Vec3(0.25, 1, 0.5), Vec3.Y),
        new UvProbe(mesh, new Vec3(1.25, 0.5, 0), Vec3.Z),
        new UvProbe(mesh + ", " + translated, new Vec3(10.25, 0.5, 0), Vec3.Z),
        new UvProbe(mirrored, new Vec3(-1.25, 0.5, 0), Vec3.Z),
        new UvProbe(mirrored + ", " + translated, new Vec3(-1.25, 0.5, 0), Vec3.Z));
  }

  private static void addUvCases(List<TestCase> cases, UvProbe probe) {
    for (String material : List.of("diffuse, color", "emitter, radiance")) {
      String object =
          Solid.group(probe.shape(), "{type: %s: %s}".formatted(material, COORDINATES), "[]");
      cases.add(
          new TestCase(
              Scenes.yaml("UVs of %s at %s: %s", material, probe.point(), probe.shape()),
              Probes.swatch(probe.point(), probe.outward(), object),
              expectColor(new Vec3(0.625, 0.25, 0))));
    }
  }

  /** Texels are decoded from sRGB before filtering, which wraps around at the image's edge. */
  private static TestCase createFilterCase(double u, double weight) {
    Path file = Pictures.write("png", 2, Vec3.ZERO, new Vec3(1, 0.6, 0.2));
    return new TestCase(
        "bilinear filter at u = " + u,
        createLookup(Scenes.yaml("{type: image, file: %s}", file), u, 0.5),
        expectColor(new Vec3(1, 0.3185468, 0.0331048).times(weight)));
  }

  /** Every octave of noise is zero at the lattice points. */
  private static void addLatticeCases(List<TestCase> cases, int z) {
    Vec3 point = new Vec3(2, -3, z);
    // Patterns are offset by 1e-4 of a cell, which marble's octaves magnify.
    cases.add(createPatternCase("noise", point, expectMeanWithin(0.5, 2e-4)));
    cases.add(createPatternCase("marble", point, expectMeanWithin((Math.sin(z) + 1) / 2, 0.01)));
  }

  private static TestCase createPatternCase(String type, Vec3 point, Expectation expectation) {
    String plane =
        Scenes.yaml(
            "{type: plane, point: %s, material: {type: diffuse, color: {type: %s}}}", point, type);
    return new TestCase(
        Scenes.yaml("%s at %s", type, point), Probes.swatch(point, Vec3.Y, plane), expectation);
  }

  /** A scene whose radiance is the value of {@code texture} at (u, v). */
  public static Scene createLookup(String texture, double u, double v) {
    String object = Solid.group(SQUARE, "{type: emitter, radiance: " + texture + "}", "[]");
    return Probes.swatch(new Vec3(u, v, 0), Vec3.Z, object);
  }
}

package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectGrey;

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

/** A normal map's red channel tilts the normal toward u, and its green channel toward v. */
final class NormalMapCases {
  private static final Path MAP = Pictures.write("png", 1, new Vec3(0.8, 0.4, 1));
  private static final Vec3 TILTED = new Vec3(0.6, -0.2, 1).normalized();
  private static final String QUAD =
      "{type: quad, corner: [-1, -1, 0], u: [2, 0, 0], v: [0, 5, 0]}";

  private NormalMapCases() {}

  /** Each shape faces +z at the origin, with v upward. */
  static List<TestCase> createCases() {
    String mesh =
        Scenes.yaml(
            "{type: mesh, file: %s}",
            Models.write("v -1 -1 0\nv 3 -1 0\nv -1 2 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n"));
    String mirrored = mesh.replace("}", ", transform: [{scale: [-1, 2, 1]}]}");
    String translated = mesh.replace("}", ", transform: [{translate: [0, 0, -9]}]}");
    List<TestCase> cases = new ArrayList<>();
    for (String shape :
        List.of(
            QUAD,
            "{type: plane, normal: [0, 0, 1]}",
            "{type: disk, normal: [0, 0, 1]}",
            "{type: sphere, center: [0, 0, -1]}",
            "{type: sphere, center: [0, 0, -1], transform: [{scale: [3, 1, 2]}]}",
            "{type: cylinder, center: [0, 0, -1]}",
            "{type: box, min: [-1, -2, -1], max: [1, 1, 0]}",
            mesh)) {
      addNormalCases(cases, shape, 1, TILTED);
    }
    for (String shape :
        List.of(
            "{type: sphere, center: [0, 0, -1], transform: [{scale: [-1, 1, 1]}]}",
            mirrored,
            mirrored + ", " + translated)) {
      addNormalCases(cases, shape, 1, new Vec3(-TILTED.x(), TILTED.y(), TILTED.z()));
    }
    addNormalCases(cases, QUAD, -1, TILTED.times(-1));
    return cases;
  }

  /**
   * Lights from three directions determine the normal. {@code side} is the sign of the camera's z.
   */
  private static void addNormalCases(List<TestCase> cases, String shape, int side, Vec3 normal) {
    String material = Scenes.yaml("{type: diffuse, color: 1, normal_map: %s}", MAP);
    for (Vec3 direction : List.of(Vec3.Z, new Vec3(0.6, 0, 0.8), new Vec3(0, 0.6, 0.8))) {
      Vec3 toLight = direction.times(side);
      Scene scene =
          Probes.along(
              Vec3.Z.times(side),
              Vec3.ZERO,
              "samples: 1, max_bounces: 1",
              "lights: [{type: directional, direction: %s, irradiance: %s}], objects: [%s]",
              toLight.times(-1),
              Math.PI,
              Solid.group(shape, material, "[]"));
      cases.add(
          new TestCase(
              Scenes.yaml("normal map lit from %s: %s", toLight, shape),
              scene,
              expectGrey(normal.dot(toLight))));
    }
  }
}

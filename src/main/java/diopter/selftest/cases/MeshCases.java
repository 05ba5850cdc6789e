package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectBlack;
import static diopter.selftest.cases.Expectation.expectImage;

import diopter.image.Image;
import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Checks;
import diopter.testing.Models;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Triangle meshes and their instances. */
final class MeshCases {
  private static final int IMAGE_SIZE = 40;
  private static final Vec3 TO_LIGHT = new Vec3(1, 0.3, 0).normalized();

  private MeshCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases = new ArrayList<>(SolidCases.createCases(Family.MESHES));
    Vec3 along = new Vec3(Math.cos(Math.PI / 8), 0, Math.sin(Math.PI / 8));
    Vec3 above = new Vec3(along.x(), along.z(), 0);
    // Vertices of the sphere, and the midpoints of edges between them.
    for (Vec3 target :
        List.of(
            Vec3.Y, Vec3.X, along, along.plus(Vec3.X).times(0.5), above.plus(Vec3.X).times(0.5))) {
      cases.add(createWatertightCase(Solid.MESH, target));
      cases.add(createWatertightCase(Solid.INSTANCED_MESH, target));
    }
    cases.add(createDegenerateCase());
    cases.add(createTerminatorCase());
    return cases;
  }

  /** The field of view is so narrow that rounding decides on which side of an edge a ray falls. */
  private static TestCase createWatertightCase(Solid solid, Vec3 target) {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0.2, 0.1, 0.3], look_at: %s, fov: 1e-4}
            image: {width: 32, height: 32, samples: 4, max_bounces: 0}
            background: 1e6
            objects: [%s]
            """,
            target, solid.of("{type: diffuse}", "[]"));
    return new TestCase(Scenes.yaml("watertight: %s at %s", solid, target), scene, expectBlack());
  }

  private static TestCase createDegenerateCase() {
    Path model =
        Models.write(
            """
            v -1 -1 0
            v 1 -1 0
            v 0 1 0
            v 0 -1 0
            vn 0 0 0
            f 1//1 2//1 3//1
            f 1//1 4//1 2//1
            f 3//1 3//1 3//1
            """);
    return Furnace.UNIT.createSelfIntersectionCase(
        "zero normals and degenerate faces", Scenes.yaml("{type: mesh, file: %s}", model));
  }

  private static TestCase createTerminatorCase() {
    Scene scene =
        Scenes.parse(
            """
            camera: {type: orthographic, height: 2, position: [0, 0, 5]}
            image: {width: %1$s, height: %1$s, samples: 64, max_bounces: 1, filter: box}
            lights: [{type: directional, direction: %2$s, irradiance: %3$s}]
            objects: [%4$s]
            """,
            IMAGE_SIZE,
            TO_LIGHT.times(-1),
            Math.PI,
            Solid.SMOOTH_MESH.of("{type: diffuse, color: 1}", "[]"));
    return new TestCase(
        "smooth shadow terminator", scene, expectImage(MeshCases::assertSmoothShading));
  }

  private static void assertSmoothShading(Image image) {
    for (int y = 0; y < IMAGE_SIZE; y++) {
      for (int x = 0; x < IMAGE_SIZE; x++) {
        Vec3 point = new Vec3((2 * x + 1.0) / IMAGE_SIZE - 1, 1 - (2 * y + 1.0) / IMAGE_SIZE, 0);
        if (point.length() < 0.9 && point.dot(TO_LIGHT) > 2.0 / IMAGE_SIZE) {
          // The normal is the point over its length, which is between 0.96 and 1 on the faces.
          double ratio = image.pixel(x, y).mean() / point.dot(TO_LIGHT);
          Checks.assertBetween("radiance over cosine at pixel " + x + "," + y, ratio, 0.99, 1.05);
        }
      }
    }
  }
}

package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectMean;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import java.util.ArrayList;
import java.util.List;

/** Analytic shapes. By default the axis is y, the radius 1 and the height 2. */
final class ShapeCases {
  private static final List<String> THIN_SHAPES =
      List.of(
          "{type: quad, corner: [-1, -1, 0], u: [2, 0.2, 0], v: [0, 2, 0.3]}",
          "{type: triangle, vertices: [[-1, -1, 0], [0, 1, 0.2], [1, -1, 0]]}",
          "{type: disk, normal: [0, 0.3, 1], radius: 1.2}",
          "{type: cylinder, radius: 0.5, height: 1000}",
          "{type: cone, center: [0, 400, 0], radius: 0.8, height: 1000}",
          "{type: cone, axis: [0, 0, 1], radius: 1.2, height: 0.01}",
          "{type: box, min: [-1, -1, 0], max: [1, 1, 0]}",
          "{type: plane, point: [0, -0.5, 0], normal: [0, 1, 0]}");

  private ShapeCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases = new ArrayList<>(SolidCases.createCases(Family.SHAPES));
    for (String shape : THIN_SHAPES) {
      for (Furnace furnace : Furnace.ALL) {
        String object = Solid.group(shape, Furnace.GREY, furnace.formatTransform());
        cases.add(furnace.createSelfIntersectionCase(shape, object));
      }
    }
    cases.addAll(
        List.of(
            createAreaCase("type: cylinder, radius: 0.5", 2),
            createAreaCase("type: cone", 2),
            createAreaCase("type: cylinder, axis: [0, 0, 1]", Math.PI),
            createAreaCase("type: cylinder, axis: [0, 0, 1], capped: false", 0),
            createAreaCase("type: cone, axis: [0, 0, -1], capped: false", Math.PI),
            createAreaCase("type: cylinder, axis: [0, 3, 4], height: 1", 1.2 + 0.8 * Math.PI),
            createAreaCase("type: disk, normal: [0, 4, -3]", 0.6 * Math.PI),
            createAreaCase(
                "type: disk, normal: [0, 0, 1], transform: [{scale: [1.4, 0.5, 1]}]",
                0.7 * Math.PI),
            createAreaCase("type: cylinder, radius: 0.1, height: 1e5", 0.6),
            createEllipsoidNormalCase()));
    return cases;
  }

  private static TestCase createAreaCase(String shape, double area) {
    Scene scene =
        Scenes.parse(
            """
            camera: {type: orthographic, height: 3, position: [0, 0, 500]}
            image: {width: 16, height: 16, samples: 32, max_bounces: 0, filter: box}
            objects: [{%s, material: {type: emitter, two_sided: true}}]
            """,
            shape);
    return new TestCase("projected area: " + shape, scene, expectMean(area / 9));
  }

  private static TestCase createEllipsoidNormalCase() {
    Scene scene =
        Scenes.parse(
            """
            camera: {type: orthographic, height: 1e-4, position: [1.5, 0, 5]}
            image: {width: 2, height: 2, samples: 4}
            lights: [{type: directional, direction: [-1, 0, 0], irradiance: 1}]
            objects: [%s]
            """,
            Solid.SPHERE.of("{type: diffuse, color: 1}", "[{scale: [3, 1, 1]}]"));
    Vec3 normal = new Vec3(1.5 / 9, 0, Math.sqrt(0.75)).normalized();
    return new TestCase("ellipsoid normal", scene, expectMean(normal.x() / Math.PI));
  }
}

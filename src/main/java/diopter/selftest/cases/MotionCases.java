package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectGrey;
import static diopter.selftest.cases.Expectation.expectMean;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Models;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import java.util.ArrayList;
import java.util.List;

/** Motion blur: an object covers a point for a fraction of the shutter interval. */
final class MotionCases {
  private static final String MOTION = "[4, 0, 0]";

  private MotionCases() {}

  static List<TestCase> createCases() {
    List<TestCase> cases = new ArrayList<>();
    for (String shape : listShapes()) {
      addCoverageCases(cases, shape);
      cases.add(createShadowCase(shape));
    }
    cases.add(
        createCoverageCase(
            "nested groups",
            """
            {type: group, motion: [3, 0, 0], transform: [{scale: 2}, {rotate_z: 90}],
             objects: [{type: sphere, radius: 0.5, motion: [1, 0, 0], material: {type: emitter}}]}
            """,
            4.5,
            0.125));
    cases.add(
        createCoverageCase(
            "plane",
            "{type: plane, normal: [0, 0, 1], motion: [0, 0, 20], material: {type: emitter}}",
            0,
            0.25));
    addEmitterCases(
        cases,
        "type: disk, center: [0, 1, 0], normal: [0, -1, 0]",
        (Math.atan(3) - Math.atan(1)) / 2);
    addEmitterCases(cases, "type: sphere, center: [0, 2, 0]", 1.0 / 8);
    cases.add(createFogCase(4, 5, 1));
    cases.add(createFogCase(0, 0, 0.5));
    return cases;
  }

  /** Each covers x from -1 to 1 on the line y = 0, seen along z. */
  private static List<String> listShapes() {
    String cube = Scenes.yaml("{type: mesh, file: %s}", Models.CUBE);
    return List.of(
        "{type: sphere}",
        "{type: sphere, radius: 0.5, transform: [{scale: [2, 1, 1]}]}",
        "{type: quad, corner: [-1, -1, 0], u: [2, 0, 0], v: [0, 2, 0]}",
        "{type: triangle, vertices: [[-2, -1, 0], [2, -1, 0], [0, 1, 0]]}",
        "{type: box, min: [-1, -1, -1], max: [1, 1, 1]}",
        "{type: disk, normal: [0, 0, 1]}",
        "{type: cone, radius: 2}",
        "{type: lens, diameter: 2, thickness: 0.6, focal_length: 3}",
        cube,
        cube + ", " + cube.replace("}", ", transform: [{scale: 0.5}]}"));
  }

  /** The static spheres put the shape in a BVH, whose bounds must cover the motion. */
  private static void addCoverageCases(List<TestCase> cases, String shape) {
    String objects =
        formatMovingObject(shape, "{type: emitter}")
            + ", {type: sphere, center: [9, 9, 9]}, {type: sphere, center: [-9, -9, -9]}";
    cases.add(createCoverageCase(shape, objects, -1.1, 0));
    cases.add(createCoverageCase(shape, objects, -0.5, 0.125));
    cases.add(createCoverageCase(shape, objects, 2, 0.5));
    cases.add(createCoverageCase(shape, objects, 4.5, 0.125));
    cases.add(createCoverageCase(shape, objects, 5.1, 0));
  }

  /** {@code coverage} is a multiple of a power of two, which stratified times give exactly. */
  private static TestCase createCoverageCase(
      String name, String objects, double x, double coverage) {
    Scene scene =
        Probes.along(
            new Vec3(x, 0, 5),
            new Vec3(x, 0, 0),
            "samples: 64, max_bounces: 0",
            "objects: [%s]",
            objects);
    return new TestCase("coverage at x = " + x + ": " + name, scene, expectGrey(coverage));
  }

  private static TestCase createShadowCase(String shape) {
    Scene scene =
        Probes.along(
            new Vec3(4.5, 0, -2),
            new Vec3(4.5, 0, -3),
            "samples: 256, max_bounces: 1",
            """
            lights: [{type: directional, direction: [0, 0, -1], irradiance: %s}],
            objects: [{type: plane, point: [0, 0, -3], normal: [0, 0, 1]}, %s]
            """,
            Math.PI,
            formatMovingObject(shape, "{type: diffuse}"));
    return new TestCase("moving shadow: " + shape, scene, expectMean(0.5 * 0.875));
  }

  /** The emitter rises by 2, and {@code formFactor} is the mean over that time. */
  private static void addEmitterCases(List<TestCase> cases, String shape, double formFactor) {
    String emitter = "{" + shape + ", motion: [0, 2, 0], material: {type: emitter}}";
    Scene scene = Probes.floor("samples: 16384, max_bounces: 1", "", emitter);
    cases.addAll(
        TestCase.createPerStrategy(
            "moving emitter: " + shape, scene, expectMean(Probes.FLOOR_ALBEDO * formFactor)));
  }

  /**
   * The box covers the ray for a quarter of the time. At the origin, it starts around the camera.
   */
  private static TestCase createFogCase(double x, double z, double opticalDepth) {
    Scene scene =
        Probes.along(
            new Vec3(x, 0, z),
            new Vec3(x, 0, -1),
            "samples: 4096",
            "background: 1, objects: [{type: box, min: [-1, -1, -1], max: [1, 1, 1], motion: %s,"
                + " medium: {density: 0.5, color: 0}}]",
            MOTION);
    return new TestCase(
        "moving fog from z = " + z, scene, expectMean(0.75 + 0.25 * Math.exp(-opticalDepth)));
  }

  private static String formatMovingObject(String shape, String material) {
    return Scenes.yaml(
        "{type: group, objects: [%s], material: %s, motion: %s}", shape, material, MOTION);
  }
}

package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectBlack;
import static diopter.selftest.cases.Expectation.expectMean;

import diopter.scene.Scene;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import java.util.ArrayList;
import java.util.List;

/** What holds for every closed shape: it is watertight, and does not intersect itself. */
final class SolidCases {
  /** Absorbs nothing within the solid, but all of a path that leaks out and stays in the medium. */
  private static final String GLASS = "{type: glass, absorption: 1e-12}";

  private SolidCases() {}

  static List<TestCase> createCases(Family family) {
    List<TestCase> cases = new ArrayList<>();
    for (Solid solid : Solid.values()) {
      if (getFamily(solid) == family) {
        cases.add(createLeakCase(solid));
        Furnace.ALL.forEach(furnace -> addFurnaceCases(cases, solid, furnace));
      }
    }
    return cases;
  }

  private static Family getFamily(Solid solid) {
    return switch (solid) {
      case SPHERE, ELLIPSOID, BOX, CYLINDER, CONE -> Family.SHAPES;
      case MESH, SMOOTH_MESH, INSTANCED_MESH -> Family.MESHES;
      default -> Family.LENSES;
    };
  }

  private static void addFurnaceCases(List<TestCase> cases, Solid solid, Furnace furnace) {
    String transform = furnace.formatTransform();
    if (Solid.convex().contains(solid)) {
      cases.add(
          furnace.createSelfIntersectionCase(solid.name(), solid.of(Furnace.GREY, transform)));
    }
    Scene scene = furnace.createScene(solid.of(GLASS, transform));
    cases.add(new TestCase("glass furnace: " + solid + ", " + furnace, scene, expectMean(1)));
  }

  private static TestCase createLeakCase(Solid solid) {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 0, 0], look_at: [1, 0.3, 0], fov: 150}
            image: {width: 32, height: 32, samples: 4, max_bounces: 8}
            background: 1e6
            objects: [%s]
            """,
            solid.of("{type: diffuse, color: 1}", "[{translate: [0.3, 0, 0]}, {rotate_y: 35}]"));
    return new TestCase("no light leak: " + solid, scene, expectBlack());
  }
}

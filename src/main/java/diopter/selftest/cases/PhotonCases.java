package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectMean;

import diopter.scene.Scene;
import diopter.testing.Scenes;
import java.util.List;

/** Caustics, which photons carry through smooth glass. */
public final class PhotonCases {
  public static final String SUN = "{type: directional, direction: [0, -1, 0], irradiance: 1}";

  /** Its back focus is the floor. It is slow, so that Fresnel's terms are those of a flat plate. */
  public static final String LENS =
      "{type: lens, center: [0, 5.165, 0], axis: [0, -1, 0], diameter: 1, thickness: 0.5, front: {radius: 5}, back: {radius: -5}}";

  /** Two interfaces at normal incidence. Light that they reflect twice misses the focal spot. */
  private static final double TRANSMITTANCE = 0.96 * 0.96;

  private static final double SPOT_RADIANCE =
      TRANSMITTANCE * Math.PI / 4 * 0.5 / Math.PI / (0.1 * 0.1);

  private PhotonCases() {}

  static List<TestCase> createCases() {
    String mirror =
        "{type: quad, corner: [1, 0.7, -0.3], u: [0, 0.6, 0], v: [0, 0, 0.6], material: {type: metal, color: 1}}";
    String pane =
        "{type: box, min: [-0.3, 1, -0.3], max: [0.3, 1.01, 0.3], material: {type: glass}, transform: {rotate_z: -45}}";
    // A view at 45 degrees covers sqrt(2) times as much of the floor.
    double obliqueRadiance = SPOT_RADIANCE / Math.sqrt(2);
    // The camera is under water too, 0.5 above the floor.
    Scene underwater =
        createFloor(
            2,
            "max_bounces: 2",
            SUN,
            "{type: plane, point: [0, 0.6, 0], material: {type: glass, ior: 1.5, absorption: 0.5}}");
    Scene bulb =
        createFloor(
            0.2,
            "max_bounces: 2",
            "{type: spot, position: [0, 2, 0], direction: [0, -1, 0], angle: 20, intensity: 4}",
            "{type: sphere, center: [0, 2, 0], radius: 0.3, material: {type: glass, absorption: 1}}");
    return List.of(
        new TestCase(
            "power of a focal spot",
            createFocalSpot("position: [0, 1, 0], look_at: [0, 0, 0]", "", 4),
            expectMean(SPOT_RADIANCE)),
        new TestCase(
            "focal spot in a mirror",
            createFocalSpot("position: [0.6, 1.4, 0], look_at: [1, 1, 0]", mirror, 4),
            expectMean(obliqueRadiance)),
        new TestCase(
            "focal spot through glass",
            createFocalSpot("position: [1, 1, 0], look_at: [0, 0, 0]", pane, 7),
            expectMean(obliqueRadiance * 0.9231)),
        new TestCase(
            "sunlight under an infinite water plane",
            underwater,
            expectMean(0.96 * 0.5 / Math.PI * Math.exp(-0.5 * 1.1))),
        new TestCase(
            "light inside a glass sphere", bulb, expectMean(0.96 * Math.exp(-0.3) * 0.5 / Math.PI)),
        EnvironmentCases.createPhotonCase());
  }

  /** A square of a floor of albedo 0.5, from just above. */
  public static Scene createFloor(double size, String image, String lights, String objects) {
    return Scenes.parse(
        """
        camera: {type: orthographic, height: %s, position: [0, 0.5, 0], look_at: [0, 0, 0]}
        image: {width: 8, height: 8, samples: 256, %s}
        lights: [%s]
        objects: [{type: plane}, %s]
        """,
        size, image, lights, objects);
  }

  private static Scene createFocalSpot(String camera, String object, int maxBounces) {
    return Scenes.parse(
        """
        camera: {type: orthographic, height: 0.1, %s}
        image: {width: 24, height: 24, samples: 64, max_bounces: %s}
        lights: [{type: directional, direction: [0, -1, 0], angle: 0.5}]
        objects: [{type: disk, radius: 0.4}, %s, %s]
        """,
        camera, maxBounces, LENS, object);
  }
}

package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectImage;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import java.util.List;

/**
 * A uniform environment of radiance 1 around an object at some scale and offset from the origin.
 */
public record Furnace(double scale, double offset) {
  public static final Furnace UNIT = new Furnace(1, 0);
  public static final List<Furnace> ALL =
      List.of(UNIT, new Furnace(1e-3, 0), new Furnace(1e4, 0), new Furnace(50, 1e5));

  public static final String GREY = "{type: diffuse, color: 0.5}";

  /** The object's transform, in YAML. */
  public String formatTransform() {
    return Scenes.yaml(
        "[{rotate_y: 35}, {rotate_x: 20}, {scale: %s}, {translate: %s}]", scale, Vec3.all(offset));
  }

  /** A scene in which a lossless {@code object} is invisible. */
  public Scene createScene(String object) {
    return createScene(object, "{width: 24, height: 24, samples: 2, max_bounces: 10000}");
  }

  private Scene createScene(String object, String image) {
    Vec3 center = Vec3.all(offset);
    return Scenes.parse(
        "{camera: {position: %s, look_at: %s}, image: %s, background: 1, objects: [%s]}",
        center.plus(Vec3.Z.times(4 * scale)), center, image, object);
  }

  /** A path that hits a convex {@link #GREY} object twice is black; all others are 0.5 or 1. */
  public TestCase createSelfIntersectionCase(String name, String object) {
    return new TestCase(
        "no self-intersection: " + name + ", " + this,
        createScene(object, "{width: 96, height: 96, samples: 1, max_bounces: 1}"),
        expectImage(image -> Pixels.assertTwoTone(image, 0.5, 1)));
  }

  @Override
  public String toString() {
    return "scale " + scale + ", offset " + offset;
  }
}

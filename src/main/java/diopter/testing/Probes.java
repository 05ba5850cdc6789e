package diopter.testing;

import diopter.math.Vec3;
import diopter.scene.Scene;

/** Scenes whose one pixel sees along one ray. {@code image} holds further image settings. */
public final class Probes {
  public static final double FLOOR_ALBEDO = 0.6;

  private Probes() {}

  /** {@code sections} are the scene's others, as a template for the values. */
  public static Scene along(Vec3 from, Vec3 to, String image, String sections, Object... values) {
    return Scenes.parse(
        """
        {camera: {type: orthographic, height: 1e-5, position: %s, look_at: %s},
         image: {width: 1, height: 1, %s}, %s}
        """,
        from, to, image, Scenes.yaml(sections, values));
  }

  /** The origin on a diffuse floor, from just above. */
  public static Scene floor(String image, String lights, String objects) {
    return along(
        new Vec3(0, 0.1, 0),
        Vec3.ZERO,
        image,
        "lights: [%s], objects: [{type: plane, material: {type: diffuse, color: %s}}, %s]",
        lights,
        FLOOR_ALBEDO,
        objects);
  }

  /** A point under a white sky, where a convex diffuse body shows its colour without noise. */
  public static Scene swatch(Vec3 point, Vec3 toCamera, String objects) {
    return along(
        point.plus(toCamera),
        point,
        "samples: 4, max_bounces: 1",
        "background: 1, objects: [%s]",
        objects);
  }
}

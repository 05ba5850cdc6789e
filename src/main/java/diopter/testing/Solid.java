package diopter.testing;

import java.util.EnumSet;
import java.util.List;

/** Every kind of closed shape, around the origin and about 2 across. */
public enum Solid {
  SPHERE("{type: sphere, center: [0, 0, 0], radius: 1}"),
  ELLIPSOID("{type: sphere, center: [0, 0, 0], radius: 1, transform: [{scale: [1.2, 0.5, 0.8]}]}"),
  BOX("{type: box, min: [-0.9, -0.6, -0.7], max: [0.9, 0.6, 0.7]}"),
  CYLINDER("{type: cylinder, radius: 0.8, height: 1.6}"),
  CONE("{type: cone, radius: 1.1, height: 2}"),
  MESH("{type: mesh, file: %s}", Models.BALL),
  SMOOTH_MESH("{type: mesh, file: %s}", Models.SMOOTH_BALL),
  /** The second copy hides in the first. */
  INSTANCED_MESH(
      "{type: mesh, file: %1$s}, {type: mesh, file: %1$s, transform: [{scale: 0.1}]}", Models.BALL),
  LENS_BY_RADII(
      "{type: lens, diameter: 2, thickness: 0.7, front: {radius: 2}, back: {radius: -3}}"),
  LENS_BY_FOCAL_LENGTH("{type: lens, diameter: 2, thickness: 0.6, focal_length: 3}"),
  PARABOLIC_LENS("{type: lens, diameter: 2, thickness: 0.8, profile: parabolic}"),
  CONIC_LENS(
      """
      {type: lens, diameter: 2, thickness: 1, front: {radius: 1.5, conic: 0.8},
       back: {radius: -1, conic: -3}}\
      """),
  ASPHERIC_LENS(
      """
      {type: lens, diameter: 2, thickness: 0.9, front: {radius: 3, aspheric: [0.1, 0.05]},
       back: {aspheric: [-0.2]}}\
      """),
  HEMISPHERE("{type: lens, diameter: 2, thickness: 1, front: {radius: 1}}"),
  KNIFE_EDGED_LENS(
      "{type: lens, diameter: 2, thickness: 1, front: {radius: 1.25}, back: {radius: -1.25}}"),
  DIVERGING_LENS(
      "{type: lens, diameter: 2, thickness: 0.1, front: {radius: -2}, back: {radius: 2}}"),
  /** Each face turns back on itself, so a ray can cross it four times. */
  GULL_WING_LENS(
      """
      {type: lens, diameter: 2, thickness: 0.6, front: {radius: 0.6, conic: -1, aspheric: [-1, 0.1]},
       back: {radius: 1, conic: -2, aspheric: [-0.9, 0.4]}}\
      """);

  private final String objects;

  Solid(String template, Object... values) {
    objects = Scenes.yaml(template, values).replace('\n', ' ');
  }

  public static List<Solid> convex() {
    return List.copyOf(EnumSet.complementOf(EnumSet.of(DIVERGING_LENS, GULL_WING_LENS)));
  }

  String objects() {
    return objects;
  }

  /** One YAML object. {@code transform} is a list of steps. */
  public String of(String material, String transform) {
    return group(objects, material, transform);
  }

  /** The same, with an invisible boundary around a medium. */
  public String filledWith(String medium, String transform) {
    return Scenes.yaml(
        "{type: group, objects: [%s], medium: %s, transform: %s}", objects, medium, transform);
  }

  public static String group(String objects, String material, String transform) {
    return Scenes.yaml(
        "{type: group, objects: [%s], material: %s, transform: %s}", objects, material, transform);
  }
}

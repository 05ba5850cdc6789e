package diopter.testing;

import diopter.formats.SceneFiles;
import diopter.math.Vec3;
import diopter.scene.ImageSettings;
import diopter.scene.Mesh;
import diopter.scene.Scene;
import diopter.scene.SceneObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Scenes for tests. */
public final class Scenes {
  /** The least that renders with noise, and the quickest to compile. */
  public static final String BALL =
      """
      camera: {position: [0, 0, 4]}
      image: {width: 24, height: 16, samples: 8}
      background: {type: gradient, bottom: 0.2, top: 1}
      objects: [{type: sphere, center: [0, 0, 0], radius: 1}]
      """;

  private static final Path RIPPLE =
      Pictures.write("png", 2, new Vec3(0.3, 0.6, 0.9), new Vec3(0.7, 0.4, 0.9));

  private Scenes() {}

  public static Scene parse(String template, Object... values) {
    return SceneFiles.parse(yaml(template, values), "test.yaml").scene();
  }

  /** Fills each {@code %s} with a value as YAML writes it. */
  public static String yaml(String template, Object... values) {
    return template.formatted(Arrays.stream(values).map(Scenes::written).toArray());
  }

  /** Every scene file of the gallery. */
  public static List<Path> gallery() throws IOException {
    try (Stream<Path> files = Files.list(Gallery.getDirectory())) {
      return files.filter(file -> file.toString().matches(".*\\.(yaml|rt)")).sorted().toList();
    }
  }

  public static Scene load(Path file, int width, int height, int samples) {
    Scene scene = SceneFiles.load(file, List.of()).scene();
    return scene.withImage(scene.image().withSize(width, height).withSamples(samples));
  }

  /** A small scene that reaches every part of the kernel. */
  public static Scene everyFeature() {
    return withMeshExtras(parse(everyFeatureYaml()));
  }

  public static Scene everyFeature(ImageSettings.Integrator integrator) {
    String name = integrator.name().toLowerCase(Locale.ROOT);
    return withMeshExtras(
        parse("%s", everyFeatureYaml().replace("image: {", "image: {integrator: " + name + ", ")));
  }

  public static String everyFeatureYaml() {
    return yaml(
        """
        camera: {position: [0, 2.5, 7], look_at: [0, 0.6, 0], type: lens, file: %4$s, f_number: 4,
                 blades: 6, sensor_height: 27}
        image: {width: 48, height: 28, samples: 16, max_bounces: 8, clamp: 4}
        background: {type: image, file: %3$s, rotate: 40, strength: 0.5}
        lights:
          - {type: spot, position: [3, 4, 3], direction: [-3, -4, -3], intensity: 20, angle: 60,
             blend: 0.3}
          - {type: directional, direction: [1, -2, -1], irradiance: 1, angle: 20}
          - {type: point, position: [0.4, 0.6, -0.3], intensity: 0.1}
        objects:
          - {type: plane, point: [0, 0, 0], normal: [0, 1, 0]}
          - {type: quad, corner: [-1, 3, -1], u: [2, 0, 0], v: [0, 0, 2],
             material: {type: emitter, radiance: 3}}
          - {type: sphere, center: [0, 1.8, -2], radius: 0.4, material: {type: emitter, radiance: 3}}
          - {type: sphere, center: [0, 0, -1005], radius: 1000}
          - {type: triangle, vertices: [[-3, 0, -2], [-1, 0, -3], [-2, 2, -2.5]]}
          - {type: box, min: [-2.6, 0, 0], max: [-1.6, 1, 1],
             material: {type: glass, absorption: [1, 0.2, 0.1]}}
          - {type: sphere, center: [-2.1, 0.5, 0.5], radius: 0.3, material: {type: glass, ior: 1}}
          - {type: sphere, center: [0, 0.5, 0], radius: 0.5, material: {type: glass, roughness: 0.4, abbe: 20},
             transform: [{scale: [1.4, 1, 1]}, {translate: [-0.7, 0, 1.5]}]}
          - {type: lens, center: [0.6, 0.8, 1], diameter: 1.4, thickness: 0.5,
             front: {radius: 2, aspheric: [-0.2, 0.1]}, back: {radius: -3, conic: -2}}
          - {type: mesh, file: %1$s, material: {type: metal, color: 0.8, roughness: 0.3},
             transform: [{scale: 0.6}, {translate: [2.1, 0.6, 0.5]}]}
          - {type: mesh, file: %1$s, transform: [{scale: 0.7}, {translate: [1.6, 0.7, -1.5]}]}
          - {type: cone, center: [-0.8, 0.6, -1], radius: 0.5, height: 1.2, motion: [0.2, 0, 0],
             material: {type: phong, reflective: 0.2, normal_map: %2$s,
                        color: {type: checker, scale: 0.4, colors: [0.2, {type: marble}]}}}
          - {type: disk, center: [2.8, 2, -1], normal: [-1, 0, 1], radius: 0.5, casts_shadows: false,
             material: {type: emitter, radiance: {type: fuzzy_stripes, scale: 0.1, colors:
                          [{type: image, file: %2$s}, {type: image, file: %3$s}]}}}
          - {type: cylinder, center: [0.4, 0.5, -0.4], radius: 0.5, height: 1,
             medium: {density: 2, anisotropy: 0.4}}
          - {type: sphere, center: [-1, 0.3, 2.6], radius: 0.3,
             material: {type: principled, roughness: 0.2, transmission: 0.8, thickness: 1, metallic: 0.2,
                        clearcoat: 1, clearcoat_roughness: 0.2, clearcoat_normal_map: %2$s}}
          - {type: quad, corner: [1, 0, 2.4], u: [0.8, 0, 0], v: [0, 0.7, 0],
             material: {type: principled, roughness: {type: stripes, scale: 0.05, colors: [0, 0.3]},
                        transmission: 0.7, alpha: 0.8, emissive: [0.2, 0.1, 0], clearcoat: 0.5}}
          - {type: disk, center: [-2, 1.6, 0], normal: [0, 0, 1], radius: 0.3,
             material: {type: unlit, color: [0.2, 0.9, 0.3]}}
          - {type: mesh, file: %1$s, transform: [{scale: 0.35}, {translate: [0, 0.35, 2.6]}],
             material: {type: principled, base_color: {type: vertex_color, factor: 0.7}, normal_map: %2$s,
                        alpha: {type: image, file: %3$s, channel: red, uv_set: 1, wrap: mirror, repeat: 1.5},
                        alpha_cutoff: 0.3}}
        """,
        Models.SMOOTH_BALL, RIPPLE, Pictures.COORDINATES, Lenses.DOUBLE_GAUSS);
  }

  /** Gives the meshes what an OBJ file cannot, made from their positions. */
  private static Scene withMeshExtras(Scene scene) {
    return withMeshes(scene, Scenes::withExtras);
  }

  private static Mesh withExtras(Mesh mesh) {
    float[] positions = mesh.positions().values();
    float[] fours = new float[positions.length / 3 * 4];
    for (int at = 0; at < fours.length; at++) {
      fours[at] = at % 4 == 3 ? 1 : Math.abs(positions[at / 4 * 3 + at % 4]);
    }
    Mesh.Attribute attribute = new Mesh.Attribute(fours, mesh.positions().indices());
    return mesh.with(Mesh.Extra.COLORS, attribute)
        .with(Mesh.Extra.TANGENTS, attribute)
        .with(Mesh.Extra.SECOND_UVS, attribute);
  }

  /** Instances stay instances. */
  public static Scene withMeshes(Scene scene, UnaryOperator<Mesh> change) {
    Map<Mesh, Mesh> changed = new HashMap<>();
    List<SceneObject> objects = new ArrayList<>();
    for (SceneObject old : scene.objects()) {
      objects.add(
          new SceneObject(
              old.shape() instanceof Mesh mesh
                  ? changed.computeIfAbsent(mesh, change)
                  : old.shape(),
              old.material(),
              old.transform(),
              old.castsShadows(),
              old.motion(),
              old.medium()));
    }
    return new Scene(scene.camera(), scene.image(), scene.background(), scene.lights(), objects);
  }

  /** Hundreds of shapes of every kind, each in its own colour, stretched and thrown together. */
  public static Scene crowd() {
    List<String> shapes = new ArrayList<>();
    Stream.of(Solid.values()).forEach(solid -> shapes.add(solid.objects()));
    shapes.add("{type: quad, corner: [-1, -1, 0], u: [2, 0, 0], v: [0, 2, 0]}");
    shapes.add("{type: triangle, vertices: [[-1, -1, 0], [1, -1, 0], [0, 1, 0]]}");
    shapes.add("{type: disk}");
    Random random = new Random(1);
    StringBuilder objects =
        new StringBuilder("{type: plane, point: [0, -5, 0], normal: [0, 1, 0]}");
    for (int count = 0; count < 12 * shapes.size(); count++) {
      String material = yaml("{type: diffuse, color: %s}", scattered(random, 1).abs());
      String transform =
          yaml(
              "[{scale: %s}, {rotate_x: %s}, {rotate_y: %s}, {translate: %s}]",
              Vec3.all(0.7).plus(scattered(random, count % 2 * 0.4)),
              random.nextInt(360),
              random.nextInt(360),
              scattered(random, 5));
      objects.append(", " + Solid.group(shapes.get(count % shapes.size()), material, transform));
    }
    return parse(
        """
        camera: {position: [3, 4, 14], look_at: [0, 0, 0], fov: 50}
        image: {width: 160, height: 160, samples: 1, max_bounces: 1}
        lights: [{type: directional, direction: [-1, -1, -2], irradiance: 3}]
        objects: [%s]
        """,
        objects);
  }

  /** A point whose coordinates lie within {@code reach} of zero. */
  public static Vec3 scattered(Random random, double reach) {
    return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1))
        .times(reach);
  }

  private static String written(Object value) {
    if (value instanceof Vec3 vector) {
      return List.of(vector.x(), vector.y(), vector.z()).toString();
    }
    return value instanceof Path ? "'" + value + "'" : value.toString();
  }
}

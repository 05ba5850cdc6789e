package diopter.world;

import diopter.math.Bounds;
import diopter.math.Vec3;
import diopter.scene.Camera;
import diopter.scene.ImageSettings;
import diopter.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A scene made ready to trace.
 *
 * @param origin the point of the scene that world space is measured from: zero, unless the scene
 *     lies too far out for floats
 * @param cameraVolumes the volumes around the camera's position, in rising order
 * @param cameraStraddles whether camera rays may start in other volumes than those
 */
public record World(
    Scene scene,
    Strategy strategy,
    Vec3 origin,
    List<Primitive> primitives,
    TopLevel topLevel,
    List<Body> bodies,
    Volumes glass,
    LightTable lights,
    List<Halo> halos,
    Caustics caustics,
    Spectrum spectrum,
    View view,
    List<Integer> cameraVolumes,
    boolean cameraStraddles) {

  public static World of(Scene scene) {
    return of(scene, Strategy.COMBINED);
  }

  public static World of(Scene scene, Strategy strategy) {
    return of(scene, strategy, MeshCache.forOneWorld());
  }

  public static World of(Scene scene, Strategy strategy, MeshCache meshes) {
    Focus focus = Focus.of(scene.objects());
    Vec3 origin = focus.origin();
    List<Primitive> primitives = Primitives.of(scene.objects(), focus, meshes);
    TopLevel topLevel = TopLevel.over(primitives);
    Volumes glass = new Volumes(primitives, topLevel);
    LightTable lights =
        new LightTable(
            LightSources.of(scene, origin, primitives), primitives, scene.image().isClassic());
    List<Body> bodies = bodies(primitives, glass, lights);
    View view = View.of(scene.camera(), scene.image());
    return new World(
            scene,
            strategy,
            origin,
            primitives,
            topLevel,
            bodies,
            glass,
            lights,
            scene.image().isClassic() ? List.of() : Halo.listed(lights, primitives, glass),
            new Caustics(scene, origin, primitives, bodies, lights),
            new Spectrum(glass.ranked(), view),
            view,
            List.of(),
            false)
        .withView(scene.camera(), scene.image());
  }

  /** The same world, trees included, from another place or for another picture. */
  public World withView(Camera camera, ImageSettings image) {
    View next = View.of(camera, image).measuredFrom(origin);
    return new World(
        scene.withView(camera, image),
        strategy,
        origin,
        primitives,
        topLevel,
        bodies,
        glass,
        lights,
        halos,
        caustics,
        spectrum,
        next,
        glass.around(next.position()),
        next.hasExtent() && glass.anyMeets(next.origins(image)));
  }

  /** Whether photons would be aimed as they are, had the world been made for its present view. */
  public boolean suitsItsView() {
    return new Caustics(scene, origin, primitives, bodies, lights).aims().equals(caustics.aims());
  }

  public World withImage(ImageSettings image) {
    return withView(scene.camera(), image);
  }

  /**
   * The same picture, with a copy in world space for each instance that can do without its own
   * space.
   */
  public World flattened() {
    return hasStillInstances() ? of(scene, strategy, MeshCache.flattening()) : this;
  }

  /** The same picture, with every shape but the meshes outside the top-level BVH. */
  public World withLooseShapes() {
    return new World(
        scene,
        strategy,
        origin,
        primitives,
        TopLevel.buildOverMeshes(primitives),
        bodies,
        glass,
        lights,
        halos,
        caustics,
        spectrum,
        view,
        cameraVolumes,
        cameraStraddles);
  }

  /** The primitives other than meshes. */
  public long countShapes() {
    return primitives.size() - placedMeshes().count();
  }

  /** Whether it is an animation's frame, whose meshes' BVHs are built once for all frames. */
  public boolean sharesMeshesAcrossFrames() {
    return placedMeshes().anyMatch(TracedMesh::isSharedAcrossFrames);
  }

  public boolean hasStillInstances() {
    return primitives.stream()
        .anyMatch(
            each ->
                each.geometry() instanceof Geometry.Triangles mesh
                    && mesh.instanced()
                    && !each.moves());
  }

  /** Counts a mesh's triangles once for each of its instances. */
  public long placedTriangles() {
    return placedMeshes().mapToLong(mesh -> mesh.model().triangleCount()).sum();
  }

  /** From air to the one that wins every overlap. */
  public List<Volume> volumes() {
    return glass.ranked();
  }

  /** Radiance within glass is this times what paths carry. The classic integrator ignores it. */
  public double indexSquared(int volume) {
    double ior = volumes().get(volume).ior();
    return scene.image().isClassic() ? 1 : ior * ior;
  }

  public boolean hasMotion() {
    return primitives.stream().anyMatch(Primitive::moves);
  }

  /** Each mesh once, however many instances it has. */
  public List<TracedMesh> meshes() {
    return placedMeshes().distinct().toList();
  }

  private Stream<TracedMesh> placedMeshes() {
    return primitives.stream()
        .map(Primitive::geometry)
        .filter(Geometry.Triangles.class::isInstance)
        .map(geometry -> ((Geometry.Triangles) geometry).mesh());
  }

  /** Builds the meshes' trees side by side, ahead of their first use. */
  public void buildTrees(int packetSize) {
    meshes().parallelStream().forEach(mesh -> mesh.tree(packetSize));
  }

  /**
   * Whether a shadow ray from inside glass can reach a light. If not, whatever it meets blocks it.
   */
  public boolean hasLitInteriors() {
    if (volumes().size() == 1) {
      return false;
    }
    Bounds near = Bounds.EMPTY;
    for (LightSource source : lights.sources()) {
      if (source instanceof LightSource.Point point) {
        near = near.union(point.atCamera() ? Bounds.EVERYTHING : Bounds.of(point.position()));
      } else if (source instanceof LightSource.Area area) {
        near = near.union(primitives.get(area.emission().primitive()).bounds());
      }
    }
    return !lights.sources().isEmpty() && glass.anyMayHold(near);
  }

  /** Whether light passes straight through some surface, by alpha or a polished thin wall. */
  public boolean hasFilters() {
    return bodies.stream().anyMatch(body -> body.traits().filters());
  }

  /** Whether a shadow ray in air can pass some surface. */
  public boolean hasClearSurfaces() {
    return volumes().stream().skip(1).anyMatch(volume -> volume.blend() == 0)
        || bodies.stream().anyMatch(body -> !body.castsShadows());
  }

  private static List<Body> bodies(List<Primitive> primitives, Volumes volumes, LightTable lights) {
    Map<Integer, Double> densities = new HashMap<>();
    Map<Integer, Integer> boundedLights = new HashMap<>();
    for (int index = 0; index < lights.sources().size(); index++) {
      if (lights.sources().get(index) instanceof LightSource.Flat flat) {
        densities.put(flat.emission().body(), lights.shares().probability(index) / flat.area());
      } else if (lights.sources().get(index) instanceof LightSource.Bounded bounded) {
        boundedLights.put(bounded.emission().body(), index);
      }
    }
    List<Body> bodies = new ArrayList<>();
    for (Primitive primitive : primitives) {
      for (Part part : primitive.parts()) {
        int body = bodies.size();
        bodies.add(
            Body.of(
                body,
                part,
                primitive.motion(),
                volumes.boundaryOf(body),
                densities.getOrDefault(body, 0.0),
                boundedLights.getOrDefault(body, -1)));
      }
    }
    return bodies;
  }
}

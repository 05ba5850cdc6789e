package diopter.reference;

import diopter.world.World;
import org.jspecify.annotations.Nullable;

/** Finds what a ray hits, and describes it. */
final class Traversal implements TreeWalk.Items {
  /** Far above a double's rounding, and far below anything visible. */
  static final double RELATIVE_CLEARANCE = 1e-11;

  final Search search;
  final Textures textures = new Textures();
  long rays;

  private final World world;
  private final Shape[] shapes;
  private final int[] loose;
  private final int[] inTree;
  private final @Nullable Tree tree;
  private final TreeWalk topWalk = new TreeWalk();

  private final Ray atRest = new Ray();

  Traversal(World world, Targets targets) {
    this.world = world;
    this.shapes = targets.shapes();
    search = new Search(world.bodies());
    loose = world.topLevel().loose();
    tree = targets.tree();
    inTree = tree == null ? new int[0] : tree.items;
  }

  /** Returns whether there is a hit before the limit, which {@link #search} then holds. */
  boolean find(Ray ray, double limit, Search.Mode mode) {
    rays++;
    search.start(mode, limit);
    // A ray with a limit is aimed at a light, which it would hit if it were turned.
    if (search.perturbation != null && limit >= Ray.FAR) {
      ray.direction.add(search.perturbation.directionOffset(), 1);
      ray.direction.normalize();
    }
    for (int place = 0; place < loose.length && !search.isSettled(); place++) {
      meet(shapes[loose[place]], ray);
    }
    if (tree != null && !search.isSettled()) {
      topWalk.walk(tree, this, ray, search);
    }
    return search.finish();
  }

  /** The same, for one primitive alone. */
  boolean findOn(int primitive, Ray ray) {
    search.start(Search.Mode.CLOSEST, Ray.FAR);
    meet(shapes[primitive], ray);
    return search.finish();
  }

  @Override
  public void meetLeaf(int first, int end, Ray ray, Search unused) {
    for (int place = first; place < end; place++) {
      meet(shapes[inTree[place]], ray);
    }
  }

  private void meet(Shape shape, Ray ray) {
    search.primitives++;
    shape.meet(atRest(shape, ray), search);
  }

  /** Moves the ray the other way than the shape has moved, so that shapes need know nothing. */
  private Ray atRest(Shape shape, Ray ray) {
    if (shape.motion == null) {
      return ray;
    }
    atRest.set(ray);
    atRest.origin.add(shape.motion, -ray.time);
    return atRest;
  }

  /** Fills in the surface for the last hit found. */
  void describe(Ray ray, Surface surface) {
    Shape shape = shapes[search.primitive];
    surface.body = world.bodies().get(search.body);
    surface.interpolated = false;
    surface.hasSecondChart = false;
    surface.hasColor = false;
    surface.triangle = 0;
    surface.bulge.fill(0);
    Ray moved = atRest(shape, ray);
    moved.pointAt(search.distance, surface.position);
    shape.locate(moved, search, surface);
    surface.atRest.set(surface.position);
    surface.position.add(surface.body.motion(), ray.time);
    surface.orient(ray.direction);
    textures.mapNormals(surface);
    double own = RELATIVE_CLEARANCE * (shape.scale + surface.position.magnitude()) + 1e-100;
    if (search.perturbation != null) {
      own += Perturbation.RELATIVE_RAY_OFFSET * surface.position.magnitude();
    }
    double reach = world.volumes().get(surface.body.boundary().volume()).reach();
    surface.clearance = Math.max(own, reach);
  }
}

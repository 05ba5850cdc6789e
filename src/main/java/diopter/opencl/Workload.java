package diopter.opencl;

import diopter.flat.Feature;
import diopter.world.World;
import java.util.Collections;
import java.util.Locale;
import java.util.Set;

/** A class of scenes that run fastest under the same tuning. */
public enum Workload {
  SMALL_SIMPLE,
  LARGE_SIMPLE,
  SMALL_COMPLEX,
  LARGE_COMPLEX;

  /** From this many primitives and triangles on, rays differ widely in their number of steps. */
  private static final long LARGE_PRIMITIVE_COUNT = 5000;

  /** These make shading long, and need many registers. */
  private static final Set<Feature> COMPLEX_FEATURES =
      Set.of(
          Feature.PRINCIPLED,
          Feature.IMAGES,
          Feature.PATTERNS,
          Feature.FOG,
          Feature.LENSES,
          Feature.TOUCHING,
          Feature.CAUSTICS,
          Feature.CLASSIC);

  public static Workload classify(World world) {
    return classify(world, Feature.of(world, false));
  }

  static Workload classify(World world, Set<Feature> features) {
    boolean isLarge = world.primitives().size() + world.placedTriangles() >= LARGE_PRIMITIVE_COUNT;
    if (Collections.disjoint(features, COMPLEX_FEATURES)) {
      return isLarge ? LARGE_SIMPLE : SMALL_SIMPLE;
    }
    return isLarge ? LARGE_COMPLEX : SMALL_COMPLEX;
  }

  boolean isLarge() {
    return this == LARGE_SIMPLE || this == LARGE_COMPLEX;
  }

  boolean isComplex() {
    return this == SMALL_COMPLEX || this == LARGE_COMPLEX;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}

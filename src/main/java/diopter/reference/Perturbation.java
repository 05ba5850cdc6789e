package diopter.reference;

import diopter.math.Vec3;

/**
 * A deliberate error in ray queries, which shows whether a sample depends on rounding.
 *
 * @param directionOffset added to the direction of each unbounded ray
 * @param tieScale scales a hit's distance while later hits are compared with it, so that among
 *     coincident surfaces the last wins if it is above 1, and the first if below
 */
record Perturbation(Vec3 directionOffset, double tieScale) {
  /** Perturbed rays leave a surface from about as far as the kernel's do. */
  static final double RELATIVE_RAY_OFFSET = 1e-6;
}

package diopter.reference;

import diopter.math.Color;
import diopter.math.Vec3;
import diopter.render.SampleRange;
import diopter.world.PhotonPass;
import diopter.world.World;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Traces single pixels on the calling thread, for comparison with a device. It reads the device's
 * BVHs in place, so its time and memory do not grow with the size of a mesh.
 */
public final class ReferenceProbe {
  /** About 100 ulps of a float: more than a kernel's rounding, and too little to change shading. */
  private static final double PERTURBATION = 1e-5;

  /** A tetrahedron's vertices, so that some cross any nearby edge. Each breaks ties one way. */
  private static final List<Perturbation> PERTURBATIONS =
      List.of(
          new Perturbation(new Vec3(1, 1, 1).times(PERTURBATION), 1 + PERTURBATION),
          new Perturbation(new Vec3(1, -1, -1).times(PERTURBATION), 1 - PERTURBATION),
          new Perturbation(new Vec3(-1, 1, -1).times(PERTURBATION), 1 + PERTURBATION),
          new Perturbation(new Vec3(-1, -1, 1).times(PERTURBATION), 1 - PERTURBATION));

  /**
   * The mean of a pixel's samples.
   *
   * @param photonRadiance the largest channel of what photons add to {@code radiance}
   * @param scattered whether any ray was traced besides the camera's
   */
  public record Pixel(Color radiance, double photonRadiance, boolean scattered) {}

  private final World world;
  private final Traversal traversal;
  private PhotonMap photons = PhotonMap.EMPTY;
  private Transport integrator;

  /** {@code packetSize} selects the meshes' BVHs, which are built if nothing has built them. */
  public ReferenceProbe(World world, int packetSize) {
    this.world = world;
    traversal = new Traversal(world, Targets.createUnpacked(world, packetSize));
    integrator = Transport.of(world, traversal, photons);
  }

  public Pixel tracePixel(int x, int y, SampleRange samples) {
    return tracePixel(x, y, samples, null);
  }

  /**
   * Whether perturbations that stand for single-precision rounding leave the pixel's paths on the
   * same bodies, and its radiance within {@code isClose}. If not, a correct kernel may give any
   * value.
   */
  public boolean isWellConditioned(int x, int y, SampleRange samples, Predicate<Color> isClose) {
    Set<Long> pathHashes = new HashSet<>();
    for (Perturbation perturbation : PERTURBATIONS) {
      traversal.search.pathHash = 0;
      Color radiance = tracePixel(x, y, samples, perturbation).radiance();
      pathHashes.add(traversal.search.pathHash);
      if (pathHashes.size() > 1 || !isClose.test(radiance)) {
        return false;
      }
    }
    return true;
  }

  private Pixel tracePixel(int x, int y, SampleRange samples, @Nullable Perturbation perturbation) {
    Color sum = Color.BLACK;
    double photonSum = 0;
    boolean scattered = false;
    for (int sample = samples.first(); sample < samples.end(); sample++) {
      preparePhotons(PhotonPass.of(world, sample));
      traversal.rays = 0;
      traversal.search.perturbation = perturbation;
      Vector radiance = integrator.trace(x, y, sample);
      traversal.search.perturbation = null;
      scattered |= traversal.rays > 1;
      if (Float.isFinite((float) radiance.magnitude())) {
        sum = sum.plus(new Color(radiance.x, radiance.y, radiance.z));
        photonSum += integrator.photonRadiance;
      }
    }
    return new Pixel(sum.times(1.0 / samples.count()), photonSum / samples.count(), scattered);
  }

  private void preparePhotons(PhotonPass pass) {
    if (pass.equals(photons.pass())) {
      return;
    }
    photons = photons.reusedFor(pass);
    PhotonTracer tracer = new PhotonTracer(world, traversal, photons);
    for (int index = 0; index < pass.photons(); index++) {
      tracer.trace(index);
    }
    Arrays.sort(photons.keys());
    integrator = Transport.of(world, traversal, photons);
  }
}

package diopter.reference;

import diopter.math.Sobol;
import diopter.world.PhotonPass;
import diopter.world.Photons;
import diopter.world.Spectrum;
import diopter.world.Tracing;
import diopter.world.View;

/**
 * Finds the photons around a path's vertices. A cell of any size is one run of the sorted keys, and
 * its length alone gives their density.
 */
final class CausticLookup {
  private final Transport path;
  private final PhotonMap map;
  private final PhotonPass pass;
  private final Grid grid = new Grid();
  private final Photon photon = new Photon();
  private final Vector offset = new Vector();

  // How wide the path has grown, as if every surface were flat.
  private double width;
  private double widening;

  // The run of keys in the cell that was looked up.
  private int first;
  private int found;

  CausticLookup(Transport path, PhotonMap map) {
    this.path = path;
    this.map = map;
    pass = map.pass();
  }

  /** Photons bring the light that comes by smooth glass and metal, so the path must not find it. */
  void visit() {
    if (pass.photons() == 0) {
      return;
    }
    if (path.bounces == 0) {
      View view = path.world.view();
      width = view.orthographic() ? view.pixelSize() : 0;
      widening = view.orthographic() ? 0 : view.pixelSize();
    }
    offset.setDifference(path.vertex.surface.position, path.ray.origin);
    width +=
        Math.max(widening, path.isBlurred ? Photons.ROUGH_WIDENING : 0)
            * Math.sqrt(offset.dot(offset));
    path.departure.leftToPhotons = path.bsdf.isSpecular() && path.hasGathered;
    if (!path.bsdf.isSpecular() && !path.bsdf.isSmooth()) {
      gather(path.pairAt(Photons.PAIR_PHOTONS));
    }
  }

  private void gather(long pair) {
    grid.choose(path.vertex, Sobol.first(pair));
    // Each level doubles the cell. Rounding at random hides the steps.
    double ratio = width * pass.cellScale() / pass.finestCell() * (1 + Sobol.second(pair));
    int level = Math.min(Math.max(Math.getExponent(ratio), 0), grid.bits() - 1);
    int finest = path.isBlurred ? level : Math.max(0, level - Photons.MAX_CELL_SPLITS);
    long own = grid.keyOf(pass, Grid.positionOf(path.vertex));
    // Every point of a cell splits it alike, so that no power is lost or counted twice.
    find(own, level);
    while (level > finest && found > Photons.CROWDED_CELL) {
      find(own, --level);
    }
    if (found == 0) {
      return;
    }
    int reads = Math.min(found, Photons.MAX_PHOTONS_READ);
    int skipped = (int) ((Integer.toUnsignedLong(Sobol.hash((int) pair)) * found) >>> 32);
    double cell = Math.scalb(grid.finestCell(pass), level);
    path.light.fill(0);
    for (int read = 0; read < reads; read++) {
      long key = map.keys()[first + (read * found + skipped) / reads];
      photon.load(map.photons(), (int) key & ((1 << Photons.PHOTON_INDEX_BITS) - 1));
      double share = match() * respond(cell);
      photon.power.multiply(path.bsdf.weight);
      path.light.add(photon.power, share);
    }
    double size = cell * cell * (path.vertex.inFog ? cell : 1);
    double scale = grid.scale * found / reads / size;
    path.gather(scale, path.bounces + 2);
    path.photonRadiance += scale * path.light.largest();
  }

  private void find(long key, int level) {
    long keys = 1L << (Photons.PHOTON_INDEX_BITS + level * grid.dimensions());
    long end = (key & -keys) + keys;
    first = map.placeOf(key & -keys);
    found = first == map.keys().length || map.keys()[first] >= end ? 0 : map.placeOf(end) - first;
  }

  /** How far the photon is light of the path's own time, wavelength and length. It tints it too. */
  private double match() {
    if (path.bounces + 1 + photon.bounces > path.world.scene().image().maxBounces()) {
      return 0;
    }
    double share = pass.moves() ? match(path.ray.time, photon.time) : 1;
    if (path.wavelength.row != Wavelength.WHITE && photon.wavelength != Wavelength.WHITE) {
      double rows = Spectrum.WAVELENGTHS;
      return share * match(path.wavelength.row / rows, photon.wavelength / rows);
    }
    path.wavelength.tint(photon.wavelength, photon.power);
    return share;
  }

  /** One photon stands for all of its bin. */
  private double match(double one, double other) {
    return (int) (one * pass.bins()) == (int) (other * pass.bins()) ? pass.bins() : 0;
  }

  /**
   * What turns the BSDF's weight into the BSDF, with no cosine, for a photon that may lie on
   * another surface in the same column.
   */
  private double respond(double cell) {
    Surface surface = path.vertex.surface;
    Bsdf bsdf = path.bsdf;
    offset.setDifference(photon.position, Grid.positionOf(path.vertex));
    bsdf.frame.toLocal(photon.toLight, bsdf.direction);
    bsdf.evaluate();
    double apart = Math.max(Math.abs(offset.x), Math.max(Math.abs(offset.y), Math.abs(offset.z)));
    // Photons are stored as floats.
    double rounding = Tracing.ROUNDING * photon.position.magnitude();
    if (apart > 4 * cell + rounding
        || Math.abs(offset.dot(surface.normal)) > cell / 2 + rounding
        || surface.isAstray(photon.toLight, bsdf.refracts())) {
      return 0;
    }
    // A shading normal may face light that only grazes the surface.
    double cosine =
        path.vertex.inFog
            ? 1
            : Math.max(
                Math.abs(surface.normal.dot(photon.toLight)),
                Photons.MIN_COSINE_RATIO * Math.abs(bsdf.direction.z));
    return cosine > 0 ? bsdf.density / cosine : 0;
  }
}

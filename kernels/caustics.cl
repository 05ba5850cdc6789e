// Finds the photons around a point. They are sorted by cell in Morton order, so that a cell of any
// size is one run of them, and its length alone gives their density.
//
// A surface's cells are columns along an axis. Unlike a cube, a column cuts the same area from a
// plane wherever it lies.

// How wide a path has grown, as if every surface were flat.
typedef struct {
  float width;
  float widening;
  // Whether it left the last vertex that was not smooth glass or metal by a lobe that takes
  // photons.
  bool hasGathered;
} Beam;

// What a path asks of photons.
typedef struct {
  float width;
  float time;
  uint wavelength;
  uint bouncesLeft;
  uint2 bits;
  // Whether the path has only been mirrored or refracted, so that blur would show.
  bool isSharp;
} Query;

typedef struct {
  uint index;
  // From a cell's photons over its size to their density on the surface.
  float scale;
} Grid;

INLINE Beam startBeam(const Scene *scene) {
  Camera camera = loadCamera(scene);
  Beam beam = {camera.orthographic ? camera.pixelSize : 0.0f,
               camera.orthographic ? 0.0f : camera.pixelSize, false};
  return beam;
}

// Chosen at random, so that a curved surface shows no seam where one grid gives way to another.
INLINE Grid chooseGrid(const Vertex *vertex, float choice) {
  Grid grid = {FOG_GRID, 1.0f};
  if (!(HAS_FOG && vertex->inFog)) {
    float3 normal = fabs(vertex->surface.normal);
    float3 shares = fmax(normal * normal - MIN_AXIS_SHARE, 0.0f);
    float total = shares.x + shares.y + shares.z;
    grid.index = choice * total < shares.x                                  ? 0
                 : choice * total < shares.x + shares.y || shares.z == 0.0f ? 1
                                                                            : 2;
    float3 scales = normal * total / shares;
    grid.scale = grid.index == 0 ? scales.x : grid.index == 1 ? scales.y : scales.z;
  }
  return grid;
}

// On a moving body, photons move with it.
INLINE float3 photonPosition(const Vertex *vertex) {
  return HAS_MOTION && !vertex->inFog ? vertex->surface.site.atRest : vertex->surface.position;
}

INLINE float finestCellOf(PhotonPass pass, uint grid) {
  return grid == FOG_GRID ? pass.finestCell * FOG_CELL_SCALE : pass.finestCell;
}

// Cells wrap around, so that the grid has no end.
INLINE ulong cellAlong(PhotonPass pass, float cells, uint axis, uint bits) {
  uint shift = hash(pass.gridSeed + axis);
  return ((uint)convert_long_sat(floor(cells + toFraction(shift))) + shift) & ((1u << bits) - 1);
}

INLINE ulong everySecondBit(ulong bits) {
  bits = (bits | bits << 16) & 0x0000ffff0000ffffUL;
  bits = (bits | bits << 8) & 0x00ff00ff00ff00ffUL;
  bits = (bits | bits << 4) & 0x0f0f0f0f0f0f0f0fUL;
  bits = (bits | bits << 2) & 0x3333333333333333UL;
  return (bits | bits << 1) & 0x5555555555555555UL;
}

INLINE ulong everyThirdBit(ulong bits) {
  bits = (bits | bits << 16) & 0x0000ff0000ffUL;
  bits = (bits | bits << 8) & 0x00f00f00f00fUL;
  bits = (bits | bits << 4) & 0x0c30c30c30c3UL;
  return (bits | bits << 2) & 0x249249249249UL;
}

// That of the first photon that the finest cell around a point could hold.
INLINE ulong keyOf(PhotonPass pass, uint grid, float3 position) {
  float3 cells = position / finestCellOf(pass, grid);
  ulong cell;
  if (HAS_FOG && grid == FOG_GRID) {
    cell = everyThirdBit(cellAlong(pass, cells.x, 0, FOG_CELL_BITS)) |
           everyThirdBit(cellAlong(pass, cells.y, 1, FOG_CELL_BITS)) << 1 |
           everyThirdBit(cellAlong(pass, cells.z, 2, FOG_CELL_BITS)) << 2;
  } else {
    cell = everySecondBit(cellAlong(pass, grid == 0 ? cells.y : cells.x, 0, SURFACE_CELL_BITS)) |
           everySecondBit(cellAlong(pass, grid == 2 ? cells.y : cells.z, 1, SURFACE_CELL_BITS))
               << 1;
  }
  return (ulong)grid << GRID_SHIFT | cell << PHOTON_INDEX_BITS;
}

INLINE ulong loadKey(const Scene *scene, uint place) {
  return readLong((global const ulong *)scene->allPhotonKey + place);
}

// How many keys lie below each of two. Searching for both at once hides the wait for memory.
INLINE uint2 placesOf(const Scene *scene, uint photons, ulong low, ulong high) {
  uint2 places = 0;
  for (uint stride = photons >> 1; stride > 0; stride >>= 1) {
    places.x += loadKey(scene, places.x + stride - 1) < low ? stride : 0;
    places.y += loadKey(scene, places.y + stride - 1) < high ? stride : 0;
  }
  return places + (uint2)(loadKey(scene, places.x) < low, loadKey(scene, places.y) < high);
}

// One photon stands for all of its bin.
INLINE float matchOf(PhotonPass pass, float one, float other) {
  return (uint)(one * pass.bins) == (uint)(other * pass.bins) ? pass.bins : 0.0f;
}

// A photon's power, as far as it is light of the path's own time, wavelength and length.
INLINE float3 powerFor(const Scene *scene, Query query, Photon photon) {
  PhotonPass pass = loadPhotonPass(scene);
  float3 power = photon.bounces <= query.bouncesLeft ? photon.power : (float3)0.0f;
  if (HAS_MOTION && pass.moves) {
    power *= matchOf(pass, query.time, photon.time);
  }
  if (HAS_DISPERSION && query.wavelength != NO_INDEX && photon.wavelength != NO_INDEX) {
    return power * matchOf(pass, (float)query.wavelength / WAVELENGTHS,
                           (float)photon.wavelength / WAVELENGTHS);
  }
  return power * colorOf(scene, photon.wavelength);
}

// The BSDF, with no cosine, for a photon that may lie on another surface in the same column.
INLINE float3 responseTo(const Scene *scene, const Vertex *vertex, const Bsdf *bsdf, Photon photon,
                         float cell) {
  const Surface *surface = &vertex->surface;
  float3 offset = photon.position - photonPosition(vertex);
  Scatter scatter = evaluateBsdf(scene, bsdf, transposeTimes(bsdf->frame, photon.toLight));
  if (largest(fabs(offset)) > 4.0f * cell ||
      fabs(dot3(offset, surface->normal)) > 0.5f * cell + surface->clearance ||
      isAstray(surface, photon.toLight, isRefracted(bsdf, scatter.direction))) {
    return 0.0f;
  }
  // A shading normal may face light that only grazes the surface.
  float cosine = isFog(bsdf) ? 1.0f
                             : GREATER(fabs(dot3(surface->normal, photon.toLight)),
                                       MIN_COSINE_RATIO * fabs(scatter.direction.z));
  return cosine > 0.0f ? scatter.weight * (scatter.density / cosine) : (float3)0.0f;
}

// The radiance that photons give a vertex.
INLINE float3 causticAt(const Scene *scene, const Vertex *vertex, const Bsdf *bsdf, Query query) {
  PhotonPass pass = loadPhotonPass(scene);
  Grid grid = chooseGrid(vertex, toFraction(query.bits.x));
  bool inFog = HAS_FOG && grid.index == FOG_GRID;
  // Each level doubles the cell. Rounding at random hides the steps.
  float ratio = query.width * pass.cellScale / pass.finestCell * (1.0f + toFraction(query.bits.y));
  uint level =
      clamp((int)(as_uint(ratio) >> 23) - 127, 0, (inFog ? FOG_CELL_BITS : SURFACE_CELL_BITS) - 1);
  uint finest = query.isSharp ? sub_sat(level, (uint)MAX_CELL_SPLITS) : level;
  ulong key = keyOf(pass, grid.index, photonPosition(vertex));
  uint2 run;
  // Every point of a cell splits it alike, so that no power is lost or counted twice.
  for (;; level--) {
    ulong keys = 1UL << (PHOTON_INDEX_BITS + level * (inFog ? 3 : 2));
    run = placesOf(scene, pass.photons, key & -keys, (key & -keys) + keys);
    if (level == finest || run.y - run.x <= CROWDED_CELL) {
      break;
    }
  }
  uint found = run.y - run.x;
  uint reads = min(found, (uint)MAX_PHOTONS_READ);
  float cell = finestCellOf(pass, grid.index) * (1 << level);
  float3 sum = 0.0f;
  for (uint read = 0; read < reads; read++) {
    uint place = run.x + (read * found + mul_hi(hash(query.bits.y), found)) / reads;
    Photon photon = loadPhoton(scene, loadKey(scene, place) & ((1u << PHOTON_INDEX_BITS) - 1));
    sum += powerFor(scene, query, photon) * responseTo(scene, vertex, bsdf, photon, cell);
  }
  return found == 0 ? sum
                    : sum / cell / cell * (grid.scale * found / reads / (inFog ? cell : 1.0f));
}

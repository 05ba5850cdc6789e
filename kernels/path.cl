// The path tracer, one bounce at a time.

// What a light would add to the sample, if its shadow ray is clear.
typedef struct {
  float3 light;
  Shadow shadow;
} Connection;

// Next-event estimation. It leaves the connection as it is if the light adds nothing.
INLINE void connectToLight(const Scene *scene, const Path *path, const Vertex *vertex,
                           const Bsdf *bsdf, Connection *connection) {
  uint2 bits = sampleBits(path->sampler, pairAt(path, PAIR_LIGHT));
  LightSample light = sampleAnyLight(scene, leave(&vertex->surface, false), path->departure.normal,
                                     path->ray.time, bits);
  Scatter scatter = evaluateBsdf(scene, bsdf, transposeTimes(bsdf->frame, light.direction));
  if (!(scatter.density > 0.0f && largest(light.emitted) > 0.0f) ||
      (path->departure.leftToPhotons && light.emitsPhotons)) {
    return;
  }
  bool refracts = (HAS_ROUGH_GLASS || HAS_THIN_WALLS) && isRefracted(bsdf, scatter.direction);
  bool shared = light.density > 0.0f && !isAstray(&vertex->surface, light.direction, refracts);
  float scale = light.scale * scatter.density *
                (shared ? lightShare(scene, light.density, scatter.density) : 1.0f);
  connection->light = path->throughput * light.emitted * scatter.weight * scale;
  connection->shadow = shadowToward(&light, vertex, path->ray.time, refracts);
}

// Russian roulette comes before the direction is drawn and shares its first number, so that the
// directions of the survivors stay stratified.
INLINE bool survives(Path *path, const Bsdf *bsdf, float2 *random) {
  // Even black metal reflects from facets at grazing angles.
  float3 albedo = isGlass(bsdf)     ? 1.0f
                  : hasFacets(bsdf) ? fmax(schlickReflectance(bsdf->color, bsdf->toViewer.z), 0.1f)
                                    : bsdf->color;
  float chance = largest(path->throughput * albedo) * (1.0f / ROULETTE_THROUGHPUT);
  if (path->bounces < ROULETTE_START || chance >= 1.0f) {
    return true;
  }
  if (random->x >= chance) {
    return false;
  }
  random->x = LESSER(random->x / chance, 1.0f - 0x1p-24f);
  path->throughput /= chance;
  return true;
}

// Sends the path on in a random direction, and returns whether it lives.
INLINE bool bounce(const Scene *scene, Path *path, const Vertex *vertex, const Bsdf *bsdf,
                   Interior *interior) {
  float2 random = samplePair(path->sampler, pairAt(path, PAIR_SCATTER));
  if (!survives(path, bsdf, &random)) {
    return false;
  }
  bool needsThird = HAS_ROUGH_GLASS && isGlass(bsdf) && !isSmooth(bsdf);
  float choice = needsThird ? samplePair(path->sampler, pairAt(path, PAIR_LOBE)).x : random.x;
  Scatter scatter = sampleBsdf(scene, bsdf, random, choice);
  bool mirrored = sendOn(path, vertex, bsdf, scatter.direction, interior);
  bool isMirror = isMixed(bsdf) ? scatter.density == 0.0f : isSmooth(bsdf);
  path->departure.density = isMirror   ? ONLY_BOUNCE_FINDS
                            : mirrored ? ONLY_LIGHT_FINDS
                                       : scatter.density;
  path->asShadow = scatter.diffuse;
  if (!isSpecular(bsdf)) {
    path->isBlurred |= !isMirror;
    path->beam.hasGathered = !isMirror;
  }
  path->throughput *= scatter.weight;
  return largest(path->throughput) > 0.0f;
}

// The BSDF at a vertex, with every random choice of wavelength and lobe made.
INLINE void resolveBsdf(const Scene *scene, Path *path, const Vertex *vertex, Bsdf *bsdf) {
  initBsdf(scene, vertex, bsdf);
  disperse(scene, vertex, path->sampler, &path->wavelength, bsdf);
  float choice = needsChoice(bsdf) ? samplePair(path->sampler, pairAt(path, PAIR_LOBE)).y : 0.0f;
  path->throughput *= resolveLobes(scene, vertex, -path->ray.direction, choice, bsdf);
}

// Samples a light and the next direction at a vertex, and returns whether the path goes on.
INLINE bool shadeVertex(const Scene *scene, Path *path, const Vertex *vertex, Interior *interior,
                        Connection *connection) {
  Bsdf bsdf;
  resolveBsdf(scene, path, vertex, &bsdf);
  path->departure.normal = transmits(&bsdf) ? (float3)0.0f : vertex->surface.normal;
  if (HAS_CAUSTICS && loadPhotonPass(scene).photons > 0) {
    gatherCaustics(scene, path, vertex, &bsdf);
  }
  if (HAS_LIGHTS && loadSettings(scene).lightCount > 0 && !isSmooth(&bsdf)) {
    connectToLight(scene, path, vertex, &bsdf, connection);
  }
  return bounce(scene, path, vertex, &bsdf, interior);
}

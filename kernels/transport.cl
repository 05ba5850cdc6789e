// What both integrators do with a path: start it, carry it to its next vertex, and gather light.

typedef struct {
  Ray ray;
  float3 throughput;
  float3 radiance;
  // Kept apart from radiance only where it is clamped.
  float3 indirect;
  Departure departure;
  uint bounces;
  Sampler sampler;
  // A diffuse bounce gathers light as a shadow ray does, so it too passes what casts no shadows.
  bool asShadow;
  // NO_INDEX until it meets dispersive glass.
  uint wavelength;
  Beam beam;
  Layers layers;
  // Whether it has been more than mirrored or refracted. If so, unlit surfaces look black.
  bool isBlurred;
  // The body of the last emitter that the current segment has passed through, or NO_INDEX.
  uint lastEmitter;
} Path;

INLINE void initPath(const Scene *scene, Path *path, Ray ray, float3 throughput, Sampler sampler) {
  path->ray = ray;
  path->throughput = throughput;
  path->radiance = 0.0f;
  path->indirect = 0.0f;
  path->departure.density = ONLY_BOUNCE_FINDS;
  path->departure.normal = 0.0f;
  path->departure.leftToPhotons = false;
  path->bounces = 0;
  path->sampler = sampler;
  path->asShadow = false;
  path->wavelength = NO_INDEX;
  path->beam = startBeam(scene);
  startLayers(&path->layers, throughput.x);
  path->isBlurred = false;
}

INLINE void startPath(const Scene *scene, Path *path, uint2 pixel, uint sample,
                      Interior *interior) {
  Settings settings = loadSettings(scene);
  Sampler sampler = startSampler(settings.seed, pixel.y * settings.width + pixel.x, sample);
  float weight;
  Ray ray = cameraRay(scene, pixel, sampler, &weight);
  startInterior(scene, ray, interior);
  initPath(scene, path, ray, weight * indexSquared(scene, glassIn(scene, interior)), sampler);
  path->wavelength = cameraWavelength(scene, sampler);
}

INLINE uint pairAt(const Path *path, uint pair) {
  return pair + PAIRS_PER_BOUNCE * path->bounces;
}

// Adds light that has reached the camera after so many bounces.
INLINE void deliver(const Scene *scene, Path *path, float3 light, uint bounces) {
  light *= colorOf(scene, path->wavelength);
  if (HAS_CLAMP && bounces > 1) {
    path->indirect += light;
  } else {
    path->radiance += light;
  }
}

INLINE void gather(const Scene *scene, Path *path, float3 light, uint bounces) {
  deliver(scene, path, path->throughput * light, bounces);
}

INLINE float3 finishPath(const Scene *scene, const Path *path) {
  if (!HAS_CLAMP) {
    return path->radiance;
  }
  float excess = largest(path->indirect) / loadSettings(scene).clamp;
  return path->radiance + path->indirect / GREATER(excess, 1.0f);
}

INLINE void gatherSky(const Scene *scene, Path *path) {
  if (path->bounces == 0 && loadSettings(scene).transparent) {
    return;
  }
  float3 sky = skyAlong(scene, path->ray.direction, path->departure, path->bounces > 0);
  noteLight(&path->layers, path->throughput * sky);
  gather(scene, path, sky, path->bounces);
}

INLINE void gatherEmitter(const Scene *scene, Path *path, const Vertex *vertex) {
  Body body = loadBody(scene, vertex->surface.body);
  if (vertex->surface.front || body.twoSided) {
    float share = emitterShare(scene, &vertex->surface, path->ray, path->departure);
    float3 radiance = emissionAt(scene, body, &vertex->surface);
    if (body.material == MATERIAL_EMITTER) {
      noteLight(&path->layers, path->throughput * radiance);
    }
    gather(scene, path, radiance * (share / indexSquared(scene, vertex->nearGlass)), path->bounces);
  }
}

INLINE void gatherUnlit(const Scene *scene, Path *path, const Vertex *vertex, Body body) {
  float3 color = inputAt(scene, body.color, body, &vertex->surface.site);
  noteLight(&path->layers, path->throughput * color);
  if (!path->isBlurred) {
    gather(scene, path, color / indexSquared(scene, vertex->nearGlass), path->bounces);
  }
}

INLINE void startPathSegment(Path *path, Segment *segment) {
  float2 random =
      HAS_FOG || HAS_FILTERS ? samplePair(path->sampler, pairAt(path, PAIR_FOG)) : (float2)0.0f;
  startSegment(segment, path->ray, FAR, path->asShadow, HAS_FOG ? -log(1.0f - random.x) : 0.0f,
               random.y);
  path->lastEmitter = NO_INDEX;
}

// Takes what advanceSegment gave for a path, and gathers the sky or the emitter that it has met.
// The result is SEGMENT_AT_VERTEX only where the path may scatter.
INLINE SegmentEvent resolvePathEvent(const Scene *scene, Path *path, Segment *segment,
                                     SegmentEvent event, Interior *interior, const Vertex *vertex) {
  if (event == SEGMENT_AT_END) {
    gatherSky(scene, path);
  }
  if (event != SEGMENT_AT_VERTEX) {
    return event;
  }
  noteHit(scene, &path->layers, vertex);
  Body body = loadBody(scene, vertex->surface.body);
  if (HAS_UNLIT && !vertex->inFog && body.material == MATERIAL_UNLIT) {
    gatherUnlit(scene, path, vertex, body);
    return SEGMENT_AT_END;
  }
  bool emits = HAS_EMITTERS && !vertex->inFog && body.emits;
  // Light sampling finds only the nearest face of a curved emitter.
  if (emits && (!HAS_CLEAR_SURFACES || vertex->surface.body != path->lastEmitter ||
                body.boundedLight == NO_INDEX)) {
    gatherEmitter(scene, path, vertex);
  }
  if (HAS_CLEAR_SURFACES && emits && path->asShadow && !body.castsShadows) {
    path->lastEmitter = vertex->surface.body;
    return passVertex(segment, vertex, interior) ? SEGMENT_CONTINUES : SEGMENT_AT_END;
  }
  if (emits && (!HAS_PRINCIPLED || body.material == MATERIAL_EMITTER)) {
    return SEGMENT_AT_END;
  }
  noteScattering(scene, &path->layers, vertex, path->throughput);
  return path->bounces < loadSettings(scene).maxBounces ? SEGMENT_AT_VERTEX : SEGMENT_AT_END;
}

// Sends the path on from a vertex, in a unit direction given in the BSDF's frame. Returns whether
// that had to be mirrored to the right side of the surface, which keeps energy that dropping would
// lose.
INLINE bool sendOn(Path *path, const Vertex *vertex, const Bsdf *bsdf, float3 localDirection,
                   Interior *interior) {
  const Surface *surface = &vertex->surface;
  bool refracts = isRefracted(bsdf, localDirection);
  float3 direction = renormalize(times(bsdf->frame, localDirection));
  bool astray = isAstray(surface, direction, refracts);
  if (astray) {
    direction -= surface->normal * (2.0f * dot3(surface->normal, direction));
  }
  if (HAS_VOLUMES && transmits(bsdf)) {
    moveTo(interior, vertex->crossings, refracts);
  }
  path->ray.origin = leave(surface, refracts);
  path->ray.direction = direction;
  path->bounces++;
  return astray;
}

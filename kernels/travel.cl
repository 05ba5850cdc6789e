// Carries a ray to the next thing that scatters it: through faces that do not exist, with faces
// that coincide joined into one, and through glass and fog.

// In place of an optical depth: fog dims the ray instead of scattering it.
#define NEVER_SCATTERS (-1.0f)

// Whether a shadow ray may pass a surface, or be attenuated on its way.
#define HAS_SHADOW_SEGMENTS (HAS_CLEAR_SURFACES || HAS_LIT_INTERIORS || HAS_FILTERS)

// A surface with the volumes on each side of it, or a point in fog.
typedef struct {
  Surface surface;
  Crossings crossings;
  // What fills the space on each side.
  uint nearVolume;
  uint farVolume;
  // What sets the index of refraction there.
  uint nearGlass;
  uint farGlass;
  bool inFog;
} Vertex;

// A ray between two vertices, or toward a light. It takes one query for each surface that it
// passes.
typedef struct {
  // The current query.
  Ray ray;
  float tMax;
  SearchMode mode;
  // Where it ends, if tMax is less than FAR.
  float3 end;
  // The optical depth left until fog scatters it.
  float fogDepth;
  // Whether it passes the objects that cast no shadows.
  bool asShadow;
  // Decides which of the surfaces that it may pass stops it.
  float choice;
  uint passedCount;
} Segment;

typedef enum {
  // It has passed a surface, and needs another query.
  SEGMENT_CONTINUES,
  SEGMENT_AT_VERTEX,
  SEGMENT_AT_END
} SegmentEvent;

INLINE void startSegment(Segment *segment, Ray ray, float tMax, bool asShadow, float fogDepth,
                         float choice) {
  segment->ray = ray;
  segment->tMax = tMax;
  segment->mode = SEARCH_CLOSEST;
  segment->end = pointAt(ray, tMax);
  segment->fogDepth = fogDepth;
  segment->asShadow = asShadow;
  segment->choice = choice;
  segment->passedCount = 0;
}

// Probes through a volume's face for others that coincide with it. An opaque one replaces it.
OUTLINE void joinTouching(const Scene *scene, Ray ray, float distance, Surface *visible,
                          Crossings *crossings) {
  float clearance = visible->clearance;
  // What lies behind the ray's origin is the surface that it has just left.
  float height = -distance * dot3(ray.direction, visible->normal);
  float before = LESSER(clearance, height);
  Ray probe = {visible->position + visible->normal * before, -visible->normal, ray.time};
  while (crossings->w == 0) {
    Hit hit = traverseOutlined(scene, probe, before + clearance, SEARCH_OTHER, *crossings >> 1);
    if (!isFound(hit)) {
      break;
    }
    ray.origin = pointAt(probe, hit.contact.distance);
    hit.contact.distance = 0.0f;
    Surface other = surfaceAt(scene, ray, hit, true);
    Body body = loadBody(scene, other.body);
    // Fog has no surface to shade, and of two glasses the higher ranked one's shows.
    Body visibleBody = loadBody(scene, visible->body);
    if (body.material != MATERIAL_FOG && (body.volume == AIR || body.volume > visibleBody.volume ||
                                          visibleBody.material == MATERIAL_FOG)) {
      copySurface(&other, visible);
      visible->clearance = GREATER(other.clearance, clearance);
    }
    if (body.volume == AIR) {
      break;
    }
    *crossings = withCrossing(*crossings, body, other.front);
  }
}

INLINE bool mayTouch(Body body, const Surface *surface) {
  float cosine = dot3(surface->front ? surface->normal : -surface->normal, body.touchNormal);
  return HAS_TOUCHING && body.touches && (all(body.touchNormal == 0.0f) || cosine > TOUCH_COSINE);
}

// A ray that leaves the floor of a volume can meet the face that coincides with it, from outside.
INLINE bool isBehindOrigin(Body body, const Surface *face, Ray ray, float distance,
                           const Interior *interior) {
  return HAS_TOUCHING && -distance * dot3(ray.direction, face->normal) < face->clearance &&
         face->front != body.insideOut && isInside(interior, body.volume);
}

// Fills in the volumes on both sides, and leaves the interior on the near one.
INLINE void findSides(const Scene *scene, Ray ray, float distance, Interior *interior,
                      Vertex *vertex) {
  Body body = loadBody(scene, vertex->surface.body);
  vertex->crossings = 0;
  if (body.volume != AIR && !isBehindOrigin(body, &vertex->surface, ray, distance, interior)) {
    vertex->crossings = withCrossing(vertex->crossings, body, vertex->surface.front);
    if (mayTouch(body, &vertex->surface)) {
      // Copies go to the outlined function, so that the vertex itself stays in registers.
      Surface visible;
      copySurface(&vertex->surface, &visible);
      Crossings crossings = vertex->crossings;
      joinTouching(inMemory(scene), copyRay(&ray), distance, &visible, &crossings);
      copySurface(&visible, &vertex->surface);
      vertex->crossings = crossings;
    }
  }
  vertex->farVolume = moveTo(interior, vertex->crossings, true);
  vertex->farGlass = glassIn(scene, interior);
  vertex->nearVolume = moveTo(interior, vertex->crossings, false);
  vertex->nearGlass = glassIn(scene, interior);
}

INLINE bool isHidden(const Scene *scene, const Vertex *vertex, const Segment *segment) {
  Body body = loadBody(scene, vertex->surface.body);
  // A bounce must meet an emitter, since it carries part of its light.
  bool isSought = body.emits && segment->fogDepth != NEVER_SCATTERS;
  if (HAS_CLEAR_SURFACES && segment->asShadow && !body.castsShadows && !isSought) {
    return true;
  }
  return HAS_VOLUMES && body.volume != AIR &&
         (vertex->nearVolume == vertex->farVolume ||
          loadVolume(scene, vertex->nearGlass).blend == loadVolume(scene, vertex->farGlass).blend);
}

// Whether the ray goes straight on, by alpha or through a polished thin wall. That is no
// scattering, so light sampling reaches through, with a shadow ray that is dimmed rather than left
// to chance.
INLINE bool passesFilter(const Scene *scene, const Surface *surface, Segment *segment,
                         float3 *throughput) {
  Body body = loadBody(scene, surface->body);
  if (!HAS_FILTERS || !body.filters) {
    return false;
  }
  Surface copy;
  copySurface(surface, &copy);
  float4 filter = filterAt(inMemory(scene), &copy, -segment->ray.direction);
  float3 passed = 1.0f - filter.w + filter.w * filter.xyz;
  if (segment->fogDepth == NEVER_SCATTERS) {
    *throughput *= passed;
    return largest(passed) > 0.0f;
  }
  float chance =
      1.0f - filter.w + filter.w * largest(filter.xyz) * (body.emits ? GLOWING_PASS_SHARE : 1.0f);
  if (segment->choice >= chance) {
    *throughput *= filter.w / (1.0f - chance);
    return false;
  }
  segment->choice = LESSER(segment->choice / chance, 1.0f - 0x1p-24f);
  *throughput *= passed / chance;
  return true;
}

// Returns how far the ray gets: less than the distance if fog scatters it.
INLINE float crossVolume(const Scene *scene, uint index, float distance, Segment *segment,
                         float3 *throughput) {
  if (!(HAS_ABSORPTION || HAS_FOG) || index == AIR) {
    return distance;
  }
  Volume volume = loadVolume(scene, index);
  if (HAS_CLEAR_SURFACES && segment->asShadow && !volume.castsShadows) {
    return distance;
  }
  float3 extinction = volume.absorption;
  if (HAS_FOG && segment->fogDepth == NEVER_SCATTERS) {
    extinction += volume.density;
  } else if (HAS_FOG && volume.density > 0.0f) {
    float length = distance;
    distance = fmin(distance, segment->fogDepth / volume.density);
    segment->fogDepth = fmax(segment->fogDepth - distance * volume.density, 0.0f);
    if (HAS_HALOS && distance < length) {
      float2 moved = scatterNearLamp(inMemory(scene), copyRay(&segment->ray), length,
                                     volume.density, distance);
      distance = moved.x;
      *throughput *= moved.y;
    }
  }
  if (largest(extinction) > 0.0f) {
    *throughput *= exp(-extinction * distance);
  }
  return distance;
}

// A point in fog is a surface without a normal, which rays leave with no offset.
INLINE void setFogVertex(const Scene *scene, float3 position, const Interior *interior,
                         Vertex *vertex) {
  Surface *surface = &vertex->surface;
  orient(surface, 0.0f, 0.0f);
  surface->position = position;
  surface->coatNormal = 0.0f;
  surface->site.atRest = position;
  surface->clearance = 0.0f;
  surface->body = 0;
  vertex->crossings = 0;
  vertex->nearVolume = filling(interior);
  vertex->nearGlass = glassIn(scene, interior);
  vertex->farVolume = AIR;
  vertex->farGlass = AIR;
  vertex->inFog = true;
}

// Aims a ray at a point and returns the distance to it.
INLINE float aimAt(Ray *ray, float3 target) {
  float3 offset = target - ray->origin;
  float distance = sqrt(dot3(offset, offset));
  ray->direction = offset * (1.0f / distance);
  return distance;
}

// Moves the segment's origin beyond a vertex. Returns false past MAX_HIDDEN_FACES.
INLINE bool passVertex(Segment *segment, const Vertex *vertex, Interior *interior) {
  if (HAS_VOLUMES) {
    moveTo(interior, vertex->crossings, true);
  }
  segment->ray.origin = leave(&vertex->surface, true);
  if (HAS_SHADOW_SEGMENTS && segment->tMax < FAR) {
    segment->tMax = aimAt(&segment->ray, segment->end);
  }
  return ++segment->passedCount < MAX_HIDDEN_FACES;
}

// Takes the closest hit of the segment's query, and scales the throughput by what lies before it.
INLINE SegmentEvent advanceSegment(const Scene *scene, Segment *segment, Hit hit,
                                   Interior *interior, float3 *throughput, Vertex *vertex) {
  vertex->inFog = false;
  if (isFound(hit)) {
    vertex->surface = surfaceAt(scene, segment->ray, hit, true);
    if (HAS_VOLUMES) {
      findSides(scene, segment->ray, hit.contact.distance, interior, vertex);
    }
  } else if (HAS_FOG && segment->tMax >= FAR) {
    leaveBoundedFog(scene, interior);
  }
  float reached = crossVolume(scene, filling(interior), hit.contact.distance, segment, throughput);
  if (HAS_FOG && reached < hit.contact.distance) {
    setFogVertex(scene, pointAt(segment->ray, reached), interior, vertex);
    return SEGMENT_AT_VERTEX;
  }
  if (!isFound(hit)) {
    return SEGMENT_AT_END;
  }
  if (!isHidden(scene, vertex, segment) &&
      !passesFilter(scene, &vertex->surface, segment, throughput)) {
    return SEGMENT_AT_VERTEX;
  }
  if (passVertex(segment, vertex, interior)) {
    return SEGMENT_CONTINUES;
  }
  *throughput = 0.0f;
  return SEGMENT_AT_END;
}

// Radiance within glass is its index squared times what paths carry. The classic integrator
// ignores that.
INLINE float indexSquared(const Scene *scene, uint glass) {
  return HAS_GLASS && !HAS_CLASSIC ? square(loadVolume(scene, glass).ior) : 1.0f;
}

// Follows the volumes' faces between the camera's centre and a point on its film or aperture.
OUTLINE void walkInterior(const Scene *scene, float3 from, Ray to, Interior *interior) {
  Ray ray = {from, from, to.time};
  for (uint passed = 0; passed < MAX_HIDDEN_FACES && any(ray.origin != to.origin); passed++) {
    float limit = aimAt(&ray, to.origin);
    Hit hit = findClosestOutlined(scene, ray, limit);
    if (!isFound(hit)) {
      return;
    }
    Vertex vertex;
    vertex.surface = surfaceAt(scene, ray, hit, true);
    findSides(scene, ray, hit.contact.distance, interior, &vertex);
    moveTo(interior, vertex.crossings, true);
    ray.origin = leave(&vertex.surface, true);
  }
}

INLINE void startInterior(const Scene *scene, Ray ray, Interior *interior) {
  Camera camera = loadCamera(scene);
  interior->size = HAS_VOLUMES ? camera.volumeCount : 0;
#pragma unroll 1
  for (uint place = 0; place < interior->size; place++) {
    interior->volumes[place] = loadCameraVolume(scene, place).volume;
  }
  if (HAS_STRADDLING_CAMERA && camera.straddles) {
    walkInterior(inMemory(scene), camera.position, copyRay(&ray), interior);
  }
}

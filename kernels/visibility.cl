// Shadow rays.

typedef struct {
  Ray ray;
  float limit;
  // The emitter's body, or NO_INDEX.
  uint body;
  // The faces that it starts at, and on which side of them.
  Crossings crossings;
  bool beyond;
} Shadow;

INLINE Shadow shadowToward(const LightSample *light, const Vertex *vertex, float time,
                           bool beyond) {
  Ray ray = {leave(&vertex->surface, beyond), light->direction, time};
  if (isAstray(&vertex->surface, light->direction, beyond)) {
    // The flat triangle would shadow what the curved surface sees, and show as a black facet.
    ray.origin += vertex->surface.bulge;
  }
  float limit = light->distant ? FAR : aimAt(&ray, light->target);
  Shadow shadow = {ray, limit, light->body,
                   HAS_ROUGH_GLASS || (HAS_THIN_WALLS && HAS_VOLUMES) ? vertex->crossings : 0,
                   beyond};
  return shadow;
}

// The texture of the emitter that lies just past the end of a shadow ray.
OUTLINE float3 emitterTexture(const Scene *scene, Ray onward, uint body) {
  Hit hit = findClosestOutlined(scene, onward, FAR);
  if (!isFound(hit) || bodyOf(scene, hit) != body) {
    return 0.0f;
  }
  Surface surface = surfaceAt(scene, onward, hit, true);
  Body emitter = loadBody(scene, body);
  // Through a hole, the ray may meet another part of the same body.
  float height = -hit.contact.distance * dot3(onward.direction, surface.normal);
  if (HAS_CUTOUTS && emitter.opacity != NO_INDEX &&
      height > EMITTER_REACH * largest(fabs(surface.position)) + INSET * surface.clearance) {
    return 0.0f;
  }
  return emissionAt(scene, emitter, &surface) * coverageAt(scene, emitter, &surface.site);
}

// Most shadow rays meet nothing or something opaque, which any hit tells sooner than the closest.
INLINE void startShadowSegment(Segment *segment, Shadow shadow, const Interior *pathInterior,
                               Interior *interior) {
  startSegment(segment, shadow.ray, shadow.limit, true, NEVER_SCATTERS, 0.0f);
  bool mayBeInside = filling(pathInterior) != AIR || shadow.crossings.x != 0;
  bool mayBeAttenuated = HAS_CLEAR_SURFACES || (HAS_LIT_INTERIORS && mayBeInside);
  segment->mode = mayBeAttenuated ? SEARCH_CLOSEST : SEARCH_ANY;
  if (mayBeAttenuated || HAS_FILTERS) {
    copyInterior(pathInterior, interior);
    moveTo(interior, shadow.crossings, shadow.beyond);
  }
}

// Takes any hit of a shadow ray. Returns whether the radiance is final; if not, the hit may let
// light through, and the segment asks for the closest.
INLINE bool resolveAnyHit(const Scene *scene, Segment *segment, Hit hit, float3 *radiance) {
  if (HAS_FILTERS && isFound(hit) && loadBody(scene, bodyOf(scene, hit)).filters) {
    segment->mode = SEARCH_CLOSEST;
    return false;
  }
  *radiance = isFound(hit) ? (float3)0.0f : *radiance;
  return true;
}

// Takes what advanceSegment gave for a shadow ray, and returns whether the radiance is final.
INLINE bool resolveShadowEvent(const Scene *scene, const Segment *segment, SegmentEvent event,
                               const Interior *interior, float3 *radiance) {
  if (event == SEGMENT_AT_VERTEX) {
    *radiance = 0.0f;
  } else if (event == SEGMENT_AT_END && segment->tMax < FAR) {
    *radiance /= indexSquared(scene, glassIn(scene, interior));
  }
  return event != SEGMENT_CONTINUES;
}

// Scales what has arrived along a shadow ray by the texture of the emitter at its end.
INLINE float3 applyEmitterTexture(const Scene *scene, const Segment *segment, uint body,
                                  float3 radiance) {
  if (HAS_TEXTURED_EMITTERS && body != NO_INDEX && largest(radiance) > 0.0f &&
      loadBody(scene, body).hasTexturedEmission) {
    Ray onward = {pointAt(segment->ray, segment->tMax), segment->ray.direction, segment->ray.time};
    return radiance * emitterTexture(inMemory(scene), onward, body);
  }
  return radiance;
}

// Traces a shadow ray to its end, and returns how much of the radiance arrives.
INLINE float3 traceShadow(const Scene *scene, Shadow shadow, const Interior *pathInterior,
                          float3 radiance) {
  Segment segment;
  Interior interior;
  startShadowSegment(&segment, shadow, pathInterior, &interior);
  bool isFinal =
      segment.mode == SEARCH_ANY &&
      resolveAnyHit(scene, &segment, findAny(scene, segment.ray, segment.tMax), &radiance);
  while (HAS_SHADOW_SEGMENTS && !isFinal) {
    Hit hit = findClosestOutlined(inMemory(scene), segment.ray, segment.tMax);
    Vertex blocker;
    SegmentEvent event = advanceSegment(scene, &segment, hit, &interior, &radiance, &blocker);
    isFinal = resolveShadowEvent(scene, &segment, event, &interior, &radiance);
  }
  return applyEmitterTexture(scene, &segment, shadow.body, radiance);
}

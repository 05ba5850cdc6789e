// What shading needs to know about a hit.

#define HAS_SHADING_NORMALS (HAS_VERTEX_NORMALS || HAS_NORMAL_MAPS)

#define HAS_VOLUMES (HAS_GLASS || HAS_FOG)

typedef struct {
  float3 position;
  // The true normal, and the interpolated or mapped one, both on the side that the ray came from.
  float3 normal;
  float3 shadingNormal;
  // A coat's, which the base's normal map does not bend.
  float3 coatNormal;
  // From a flat triangle up to the curved surface that its normals imply.
  float3 bulge;
  Site site;
  // How far a new ray must start from the surface to be clear of it, despite rounding.
  float clearance;
  bool front;
  uint body;
  // A triangle's place in its mesh; 0 for other shapes.
  uint triangle;
} Surface;

// Field by field: after an assignment to or from memory, NVIDIA's compiler keeps both in memory.
INLINE void copySurface(const Surface *from, Surface *to) {
  to->position = from->position;
  to->normal = from->normal;
  to->shadingNormal = from->shadingNormal;
  to->coatNormal = from->coatNormal;
  to->bulge = from->bulge;
  to->site.atRest = from->site.atRest;
  to->site.uvs = from->site.uvs;
  to->site.color = from->site.color;
  to->clearance = from->clearance;
  to->front = from->front;
  to->body = from->body;
  to->triangle = from->triangle;
}

// Only the errors along the normal count. The rest keeps the result above zero.
INLINE float clearanceFor(float3 normal, float3 error, Body body) {
  float clearance = dot3(fabs(normal), error) + largest(error) * 0x1p-10f + 1e-25f;
  return HAS_VOLUMES ? GREATER(clearance, body.reach) : clearance;
}

// Takes the front's normal, and turns it toward the ray.
INLINE void orient(Surface *surface, float3 frontNormal, float3 direction) {
  surface->front = dot3(frontNormal, direction) < 0.0f;
  surface->normal = surface->front ? frontNormal : -frontNormal;
  surface->shadingNormal = surface->normal;
  surface->bulge = 0.0f;
  surface->site.uvs = 0.0f;
  surface->site.color = 1.0f;
  surface->triangle = 0;
}

INLINE bool needsChart(Body body) {
  return HAS_IMAGES && body.space != NO_INDEX;
}

INLINE void applyCharts(const Scene *scene, Body body, Chart first, Chart second,
                        Surface *surface) {
  surface->site.uvs = (float4)(first.uv, second.uv);
  float side = surface->front ? 1.0f : -1.0f;
  float3 front = side * surface->shadingNormal;
  if (HAS_NORMAL_MAPS && body.normalMap != NO_INDEX) {
    surface->shadingNormal = side * mappedNormal(scene, body.normalMap, first, second, front);
  }
  uint coatMap = HAS_COAT_MAPS && body.material == MATERIAL_PRINCIPLED
                     ? loadPrincipled(scene, body.detail).coatNormalMap
                     : NO_INDEX;
  if (coatMap != NO_INDEX) {
    surface->coatNormal = side * mappedNormal(scene, coatMap, first, second, front);
  }
}

INLINE void describePrimitive(const Scene *scene, Body body, Ray ray, Hit hit, Surface *surface) {
  Point point = onPrimitive(scene, hit.link, ray, hit.contact);
  surface->position = point.position;
  orient(surface, HAS_PLACED ? unit(point.normal) : point.normal, ray.direction);
  surface->clearance =
      clearanceFor(surface->normal, body.error + ROUNDING * fabs(point.position), body);
  surface->coatNormal = surface->shadingNormal;
  if (needsChart(body)) {
    Chart chart = primitiveChart(scene, body, ray, hit, point);
    applyCharts(scene, body, chart, chart, surface);
  }
}

// How far a point lies under a corner's tangent plane (Hanika 2021).
INLINE float3 riseTo(float3 corner, float3 normal, float3 position) {
  float depth = dot3(corner - position, normal);
  return normal * GREATER(depth, 0.0f);
}

// The interpolated normal, and the bulge in place of a position, on the side that facing points to.
INLINE Point interpolate(Triangle triangle, CornerNormals normals, float3 weights, float3 position,
                         float3 facing) {
  float3 normal = normals.a * weights.x + normals.b * weights.y + normals.c * weights.z;
  float side = copysign(1.0f, dot3(normal, facing));
  Point smooth = {riseTo(triangle.a, normals.a * side, position) * weights.x +
                      riseTo(triangle.b, normals.b * side, position) * weights.y +
                      riseTo(triangle.c, normals.c * side, position) * weights.z,
                  normal * side};
  return smooth;
}

INLINE void describeTriangle(const Scene *scene, Body body, Ray ray, Hit hit, Surface *surface) {
  Triangle triangle = loadTriangle(scene, indexOf(hit.link));
  bool instanced = HAS_INSTANCES && hit.instance != NO_INDEX;
  Placement instance;
  float3 ownNormal = triangleNormal(triangle);
  // The square of a tiny triangle's area would underflow.
  float roughArea = largest(fabs(ownNormal));
  ownNormal /= roughArea;
  float3 normal = ownNormal;
  float3 extent = fmax(fabs(triangle.a), fmax(fabs(triangle.b), fabs(triangle.c)));
  if (instanced) {
    instance = loadPlacement(scene, hit.instance);
    normal = transposeTimes(instance.toLocal, ownNormal);
    extent = fabs(instance.origin);
  }
  orient(surface, unit(normal), ray.direction);
  float3 error = body.error + ROUNDING * extent;
  surface->clearance = clearanceFor(surface->normal, error, body);

  float inset = instanced ? instance.inset : INSET * surface->clearance + largest(error);
  float3 weights = insetWeights(triangle, hit.contact.place, roughArea, inset);
  float3 position =
      triangle.a + (triangle.b - triangle.a) * weights.y + (triangle.c - triangle.a) * weights.z;
  surface->position = instanced ? times(instance.toWorld, position) + instance.origin : position;

  if (HAS_VERTEX_NORMALS) {
    Point smooth = interpolate(triangle, loadCornerNormals(scene, triangle.corners), weights,
                               position, surface->front ? ownNormal : -ownNormal);
    if (dot3(smooth.normal, smooth.normal) > 1e-12f) {
      surface->shadingNormal =
          unit(instanced ? transposeTimes(instance.toLocal, smooth.normal) : smooth.normal);
      surface->bulge = instanced ? times(instance.toWorld, smooth.position) : smooth.position;
    }
  }
  surface->coatNormal = surface->shadingNormal;
  surface->triangle = placeInMesh(triangle);
  Extras extras = extrasOf(scene, body, triangle);
  surface->site.color = vertexColorOf(scene, extras, weights);
  if (needsChart(body)) {
    CornerUvs uvs = loadCornerUvs(scene, triangle.corners);
    Chart first =
        withBitangent(scene, extras, weights, triangleChart(triangle, uvs, ownNormal, weights));
    Chart second =
        withBitangent(scene, extras, weights,
                      triangleChart(triangle, secondUvsOf(scene, extras, uvs), ownNormal, weights));
    applyCharts(scene, body, instanced ? chartToWorld(instance.toLocal, first) : first,
                instanced ? chartToWorld(instance.toLocal, second) : second, surface);
  }
}

// mayBeTriangle spares callers that know better from compiling that case.
INLINE Surface surfaceAt(const Scene *scene, Ray ray, Hit hit, bool mayBeTriangle) {
  Surface surface;
  surface.body = bodyOf(scene, hit);
  Body body = loadBody(scene, surface.body);
  float3 shift = shiftOf(scene, surface.body, ray.time);
  ray.origin -= shift;
  if (HAS_TRIANGLES && mayBeTriangle && (!HAS_ANALYTIC || kindOf(hit.link) == LINK_TRIANGLES)) {
    describeTriangle(scene, body, ray, hit, &surface);
  } else {
    describePrimitive(scene, body, ray, hit, &surface);
  }
  surface.site.atRest = surface.position;
  if (HAS_MOTION) {
    surface.position += shift;
  }
  return surface;
}

// Where a ray starts: on the side that the last one came from, or beyond the surface.
INLINE float3 leave(const Surface *surface, bool beyond) {
  return surface->position + surface->normal * (beyond ? -surface->clearance : surface->clearance);
}

// Whether a shading normal has put a direction on the wrong side of the true surface.
INLINE bool isAstray(const Surface *surface, float3 direction, bool refracts) {
  return HAS_SHADING_NORMALS && (dot3(surface->normal, direction) < 0.0f) != refracts;
}

// A body's reflectance or tint, which an image could take past 1.
INLINE float3 colorAt(const Scene *scene, Body body, const Surface *surface) {
  float3 color = inputAt(scene, body.color, body, &surface->site);
  return HAS_TEXTURES ? LESSER(color, (float3)1.0f) : color;
}

INLINE float alphaOf(float roughness) {
  return square(roughness) < MIN_ALPHA ? 0.0f : square(roughness);
}

INLINE float alphaAt(const Scene *scene, Body body, const Surface *surface) {
  return HAS_TEXTURES && body.roughnessTexture != NO_INDEX
             ? alphaOf(numberAt(scene, (Input){0.0f, body.roughnessTexture}, body, &surface->site))
             : body.alpha;
}

// The radiance of a body that emits, where it exists.
INLINE float3 emissionAt(const Scene *scene, Body body, const Surface *surface) {
  bool isPrincipled = HAS_PRINCIPLED && body.material == MATERIAL_PRINCIPLED;
  ColorInput radiance = isPrincipled ? loadPrincipled(scene, body.detail).emissive : body.color;
  return HAS_TEXTURED_EMITTERS ? inputAt(scene, radiance, body, &surface->site) : radiance.value;
}

// The share of rays that meet a surface, of those that traversal has not let through its holes.
INLINE float coverageAt(const Scene *scene, Body body, const Site *site) {
  if (!HAS_FILTERS || body.opacity == NO_INDEX) {
    return 1.0f;
  }
  Opacity opacity = loadOpacity(scene, body.opacity);
  if (opacity.cutsOut && !opacity.blends) {
    return 1.0f;
  }
  float alpha = numberAt(scene, opacity.alpha, body, site);
  return opacity.blends ? alpha : alpha < opacity.cutoff ? 0.0f : 1.0f;
}

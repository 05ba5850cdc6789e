// How surfaces and fog scatter. Paths carry radiance over the index squared, which refraction
// conserves, so no weight here has a factor of eta squared.

typedef struct {
  // A body's own, until it is resolved.
  uint material;
  // Reflectance, albedo, or for glass the tint of refraction.
  float3 color;
  float alpha;
  float eta;
  float anisotropy;
  // Around the shading normal, or in fog the ray.
  Matrix frame;
  // In the frame.
  float3 toViewer;
  // Those of a mixed material, whose colour is their albedo.
  Lobes lobes;
} Bsdf;

INLINE bool isGlass(const Bsdf *bsdf) {
  return HAS_GLASS && bsdf->material == MATERIAL_GLASS;
}

INLINE bool isFog(const Bsdf *bsdf) {
  return HAS_FOG && bsdf->material == MATERIAL_FOG;
}

INLINE bool isPrincipled(const Bsdf *bsdf) {
  return HAS_PRINCIPLED && bsdf->material == MATERIAL_PRINCIPLED;
}

INLINE bool isMixed(const Bsdf *bsdf) {
  return HAS_LOBES && bsdf->material == MATERIAL_MIXED;
}

// A dielectric's reflection by itself. It follows a metal's law, but is too faint for caustics.
INLINE bool isCoat(const Bsdf *bsdf) {
  return HAS_PRINCIPLED && bsdf->material == MATERIAL_COAT;
}

// Whether it is one lobe of facets.
INLINE bool hasFacets(const Bsdf *bsdf) {
  return isGlass(bsdf) || isCoat(bsdf) ||
         ((HAS_METAL || HAS_PHONG || HAS_PRINCIPLED) && bsdf->material == MATERIAL_METAL);
}

INLINE bool isSmooth(const Bsdf *bsdf) {
  return hasFacets(bsdf) && bsdf->alpha == 0.0f;
}

// Whether it makes caustics.
INLINE bool isSpecular(const Bsdf *bsdf) {
  return hasFacets(bsdf) && !isCoat(bsdf) && bsdf->alpha < SPECULAR_ALPHA;
}

INLINE bool transmits(const Bsdf *bsdf) {
  return isGlass(bsdf) || (HAS_THIN_WALLS && isMixed(bsdf) && bsdf->lobes.chances.z > 0.0f);
}

INLINE bool isRefracted(const Bsdf *bsdf, float3 direction) {
  return transmits(bsdf) && direction.z < 0.0f;
}

// The body whose material shows: where glasses overlap, the one that fills the overlap.
INLINE Body shownBody(const Scene *scene, const Vertex *vertex) {
  uint body = vertex->surface.body;
  if (HAS_GLASS && loadBody(scene, body).volume != AIR) {
    body = loadVolume(scene, max(vertex->nearGlass, vertex->farGlass)).glassBody;
  }
  return loadBody(scene, body);
}

INLINE void aimBsdf(Bsdf *bsdf, const Surface *surface, float3 toViewer) {
  float3 normal =
      HAS_COATS && bsdf->material == MATERIAL_COAT ? coatNormalOf(surface) : surface->shadingNormal;
  if (hasFacets(bsdf) || isMixed(bsdf)) {
    normal = turnedToward(normal, surface, toViewer);
  }
  bsdf->frame = frameAround(isFog(bsdf) ? -toViewer : normal);
  bsdf->toViewer = transposeTimes(bsdf->frame, toViewer);
  bsdf->toViewer.z = GREATER(bsdf->toViewer.z, 1e-6f);
}

// Between equal indices, facets bend nothing.
INLINE float glassAlpha(const Bsdf *bsdf) {
  return HAS_ROUGH_GLASS && bsdf->eta != 1.0f ? bsdf->alpha : 0.0f;
}

// Not yet aimed. A Phong or principled material stays one, for its integrator to resolve.
INLINE void initBsdf(const Scene *scene, const Vertex *vertex, Bsdf *bsdf) {
  bsdf->alpha = 0.0f;
  bsdf->eta = 1.0f;
  bsdf->anisotropy = 0.0f;
  clearLobes(&bsdf->lobes);
  if (HAS_FOG && vertex->inFog) {
    Volume fog = loadVolume(scene, vertex->nearVolume);
    bsdf->material = MATERIAL_FOG;
    bsdf->color = fog.albedo;
    bsdf->anisotropy = fog.anisotropy;
    return;
  }
  Body body = shownBody(scene, vertex);
  bsdf->material = body.material;
  bsdf->color = colorAt(scene, body, &vertex->surface);
  bsdf->alpha = alphaAt(scene, body, &vertex->surface);
  if (HAS_GLASS && body.volume != AIR) {
    float near = loadVolume(scene, vertex->nearGlass).ior;
    float far = loadVolume(scene, vertex->farGlass).ior;
    // A GPU's division need not give exactly 1 for equal numbers.
    bsdf->eta = far == near ? 1.0f : far / near;
    bsdf->alpha = isPrincipled(bsdf) ? bsdf->alpha : glassAlpha(bsdf);
  }
}

// Lambert's law, or in fog Henyey and Greenstein's.
INLINE Scatter scatterDiffusely(const Bsdf *bsdf, float3 direction) {
  Scatter scatter = {direction, bsdf->color, GREATER(direction.z, 0.0f) * M_1_PI_F, true};
  if (isFog(bsdf)) {
    float g = bsdf->anisotropy;
    float spread = square(1.0f - g) + 2.0f * g * (1.0f - direction.z);
    scatter.density = (1.0f - square(g)) * (0.25f * M_1_PI_F) / (spread * sqrt(spread));
  }
  return scatter;
}

// The inverse of the phase function's distribution, in a form that holds for g = 0 too.
INLINE float3 samplePhase(float g, float2 random) {
  float drop = 2.0f * random.x * square(1.0f - g) * (1.0f + g * (1.0f - random.x)) /
               square(1.0f + g - 2.0f * g * random.x);
  return sampleCone(drop, (float2)(1.0f, random.y));
}

// The scattering by one facet of metal or glass (Walter et al. 2007).
INLINE Scatter scatterByFacet(const Scene *scene, const Bsdf *bsdf, float3 facet,
                              float3 direction) {
  float cosine = dot3(bsdf->toViewer, facet);
  bool refracts = direction.z < 0.0f;
  Scatter scatter = {direction, refracts ? bsdf->color : (float3)1.0f, 0.0f, false};
  if (!isGlass(bsdf)) {
    scatter.weight = schlickReflectance(bsdf->color, cosine);
  }
  if (bsdf->alpha == 0.0f) {
    return scatter;
  }
  float jacobian = 0.25f / cosine;
  float unshadowed = unshadowedShare(bsdf->alpha, bsdf->toViewer, direction);
  if (HAS_ROUGH_GLASS && isGlass(bsdf)) {
    float reflectance = fresnelReflectance(bsdf->eta, cosine);
    float beyond = dot3(direction, facet);
    jacobian = refracts ? (reflectance - 1.0f) * beyond / square(cosine / bsdf->eta + beyond)
                        : reflectance * jacobian;
    // Scaled up by what one scattering loses (Turquin 2019).
    jacobian *= unshadowed / glassAlbedo(scene, bsdf->alpha, bsdf->eta, bsdf->toViewer.z);
  } else {
    scatter.weight *= unshadowed;
  }
  scatter.density = visibleFacetDensity(bsdf->alpha, bsdf->toViewer, facet) * jacobian;
  return cosine > 0.0f && scatter.density > 0.0f ? scatter : absorbed();
}

// What sampleBsdf gives when it picks this direction. The surface must not be smooth.
INLINE Scatter evaluateBsdf(const Scene *scene, const Bsdf *bsdf, float3 direction) {
  if (isMixed(bsdf)) {
    return evaluateLobes(scene, &bsdf->lobes, bsdf->toViewer, direction);
  }
  if (!hasFacets(bsdf)) {
    return scatterDiffusely(bsdf, direction);
  }
  bool refracts = direction.z < 0.0f;
  if (refracts && !(HAS_ROUGH_GLASS && isGlass(bsdf))) {
    return absorbed();
  }
  float3 facet = unit(bsdf->toViewer + direction * (refracts ? bsdf->eta : 1.0f));
  return scatterByFacet(scene, bsdf, facet.z < 0.0f ? -facet : facet, direction);
}

// The direction in which a facet reflects or refracts the view.
INLINE float3 deflect(const Bsdf *bsdf, float3 facet, bool refracts) {
  float cosine = dot3(bsdf->toViewer, facet);
  return refracts ? (facet * cosine - bsdf->toViewer) / bsdf->eta -
                        facet * refractedCosine(bsdf->eta, cosine)
                  : facet * (2.0f * cosine) - bsdf->toViewer;
}

// Rough glass draws again until the light escapes the other facets. Weights that made up for the
// loss instead would multiply to fireflies over the many bounces within glass.
INLINE Scatter sampleFacets(const Scene *scene, const Bsdf *bsdf, float2 random, float choice) {
  bool retries = HAS_ROUGH_GLASS && isGlass(bsdf) && bsdf->alpha > 0.0f;
  uint seed = hash((uint)(choice * 0x1p24f));
  for (uint attempt = 0; attempt < (retries ? MAX_FACET_TRIES : 1); attempt++) {
    float3 facet = bsdf->alpha > 0.0f ? sampleVisibleFacet(bsdf->alpha, bsdf->toViewer, random)
                                      : (float3)(0.0f, 0.0f, 1.0f);
    bool refracts =
        isGlass(bsdf) && choice >= fresnelReflectance(bsdf->eta, dot3(bsdf->toViewer, facet));
    float3 direction = deflect(bsdf, facet, refracts);
    bool isShadowed = retries && toFraction(hash(seed)) >=
                                     unshadowedShare(bsdf->alpha, bsdf->toViewer, direction);
    if (refracts == (direction.z < 0.0f) && !isShadowed) {
      return scatterByFacet(scene, bsdf, facet, direction);
    }
    random = (float2)(toFraction(hash(seed + 1)), toFraction(hash(seed + 2)));
    choice = toFraction(hash(seed + 3));
    seed += 4;
  }
  return absorbed();
}

// choice decides between reflection and refraction.
INLINE Scatter sampleBsdf(const Scene *scene, const Bsdf *bsdf, float2 random, float choice) {
  if (isMixed(bsdf)) {
    return sampleLobes(scene, &bsdf->lobes, bsdf->toViewer, random);
  }
  if (!hasFacets(bsdf)) {
    return scatterDiffusely(
        bsdf, isFog(bsdf) ? samplePhase(bsdf->anisotropy, random) : sampleCosine(random));
  }
  return sampleFacets(scene, bsdf, random, choice);
}

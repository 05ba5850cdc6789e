// The lobes of a principled material or of a rough metal, evaluated together and sampled by one
// mixed density. The diffuse lobes take what facets leave in both directions, which keeps energy
// and reciprocity (Kelemen and Szirmay-Kalos 2001; Kulla and Conty 2017).

#define HAS_LOBES (HAS_PRINCIPLED || HAS_ROUGH_METAL)

typedef struct {
  float alpha;
  // The base's facets follow Schlick's law between these two.
  float3 headOn;
  float grazing;
  // Times what the dielectric's gloss, which the next two describe, leaves of the light.
  float3 diffuse;
  float specular;
  float glossHeadOn;
  // Times what white facets lose of it: the light that a metal scatters more than once.
  float3 scattered;
  // A thin wall passes the facets' reflection, mirrored.
  float3 wall;
  float coat;
  float coatAlpha;
  // The chances of sampling the base's facets, the coat, the wall, and the cosine.
  float4 chances;
} Lobes;

typedef struct {
  // In the frame.
  float3 direction;
  // The BSDF times the cosine, over the density.
  float3 weight;
  // Per solid angle; 0 if the surface is smooth.
  float density;
  // Whether a diffuse lobe, or fog, chose the direction.
  bool diffuse;
} Scatter;

INLINE void clearLobes(Lobes *lobes) {
  lobes->alpha = lobes->grazing = lobes->specular = lobes->glossHeadOn = 0.0f;
  lobes->coat = lobes->coatAlpha = 0.0f;
  lobes->headOn = lobes->diffuse = lobes->scattered = lobes->wall = 0.0f;
  lobes->chances = 0.0f;
}

INLINE Scatter absorbed(void) {
  Scatter scatter = {(float3)(0.0f, 0.0f, 1.0f), (float3)0.0f, 0.0f, false};
  return scatter;
}

// The tint of a metal's light that has scattered twice or more.
INLINE float3 laterScatterings(float3 color, float meanAlbedo) {
  float3 reflectance = color + (1.0f - color) * (1.0f / 21.0f);
  return reflectance * reflectance * meanAlbedo / (1.0f - reflectance * (1.0f - meanAlbedo));
}

// Mixes the layers that have a share. Returns their albedo; the chances are left as their worth.
INLINE float3 mixLobes(const Scene *scene, const Finish *finish, const Shares *shares,
                       Lobes *lobes) {
  Albedo mean = meanFacetAlbedo(scene, finish->alpha);
  float3 metal = shares->metal * tintedAlbedo(shares->facets, finish->color);
  float3 scattered = laterScatterings(finish->color, mean.total) *
                     (shares->metal * GREATER(1.0f - shares->facets.total, 0.0f));
  clearLobes(lobes);
  lobes->alpha = finish->alpha;
  lobes->headOn = shares->metal * finish->color;
  lobes->grazing = shares->metal;
  lobes->scattered = scattered / GREATER(1.0f - mean.total, 1e-6f);
  lobes->chances = (float4)(largest(metal), 0.0f, 0.0f, largest(scattered));
  float3 albedo = metal + scattered;
  if (HAS_PRINCIPLED) {
    float3 gloss = shares->gloss * tintedAlbedo(shares->facets, finish->headOn);
    lobes->headOn += shares->gloss * finish->headOn;
    lobes->grazing += shares->gloss;
    lobes->specular = finish->specular;
    lobes->glossHeadOn = largest(finish->headOn);
    lobes->diffuse =
        shares->diffuse / GREATER(underGloss(mean, lobes->specular, lobes->glossHeadOn), 1e-6f);
    lobes->wall = shares->wall / shares->facets.total;
    lobes->coat = shares->coat > 0.0f ? finish->coat : 0.0f;
    lobes->coatAlpha = finish->coatAlpha;
    lobes->chances += (float4)(GLOSS_EMPHASIS * largest(gloss), GLOSS_EMPHASIS * shares->coat,
                               largest(shares->wall), largest(shares->diffuse));
    albedo += gloss + shares->coat + shares->wall + shares->diffuse;
  }
  return albedo;
}

// For white facets: the BSDF times the cosine in x, and the density of sampling them in y.
INLINE float2 reflectionBy(float alpha, float3 toViewer, float3 facet, float3 toLight) {
  float density =
      0.5f * facetDensity(alpha, facet) / (toViewer.z + stretchedLength(alpha, toViewer));
  return alpha > 0.0f ? (float2)(density * unshadowedShare(alpha, toViewer, toLight), density)
                      : (float2)0.0f;
}

INLINE Scatter evaluateLobes(const Scene *scene, const Lobes *lobes, float3 toViewer,
                             float3 direction) {
  float3 toLight = (float3)(direction.xy, fabs(direction.z));
  float3 facet = unit(toViewer + toLight);
  float rise = schlickReflectance((float3)0.0f, dot3(toViewer, facet)).x;
  float2 base = reflectionBy(lobes->alpha, toViewer, facet, toLight);
  Albedo facets = facetAlbedo(scene, lobes->alpha, toLight.z);
  float3 matte = lobes->scattered * GREATER(1.0f - facets.total, 0.0f);
  if (HAS_PRINCIPLED) {
    matte += lobes->diffuse * underGloss(facets, lobes->specular, lobes->glossHeadOn);
  }
  float lambert = toLight.z * M_1_PI_F;
  float3 value =
      (lobes->headOn + (lobes->grazing - lobes->headOn) * rise) * base.x + matte * lambert;
  float density = lobes->chances.x * base.y + lobes->chances.w * lambert;
  if (HAS_COATS && lobes->coat > 0.0f) {
    float2 coat = reflectionBy(lobes->coatAlpha, toViewer, facet, toLight);
    value += lobes->coat * (COAT_REFLECTANCE + (1.0f - COAT_REFLECTANCE) * rise) * coat.x;
    density += lobes->chances.y * coat.y;
  }
  if (direction.z < 0.0f) {
    value = lobes->wall * base.x;
    density = HAS_THIN_WALLS ? lobes->chances.z * base.y : 0.0f;
  }
  Scatter scatter = {direction, value / density, density, false};
  return density > 0.0f ? scatter : absorbed();
}

// A smooth gloss or coat. Mixed in, rather than chosen apart, it lets every vertex sample a light.
INLINE Scatter mirrorIn(const Lobes *lobes, float3 toViewer, bool coats) {
  float rise = schlickReflectance((float3)0.0f, toViewer.z).x;
  float3 weight = coats ? lobes->coat * mix(COAT_REFLECTANCE, 1.0f, rise) / lobes->chances.y
                        : mix(lobes->headOn, (float3)lobes->grazing, rise) / lobes->chances.x;
  Scatter scatter = {(float3)(-toViewer.xy, toViewer.z), weight, 0.0f, false};
  return scatter;
}

// The first number picks the lobe and, stretched, the direction, which keeps both stratified.
INLINE Scatter sampleLobes(const Scene *scene, const Lobes *lobes, float3 toViewer, float2 random) {
  float4 chances = lobes->chances;
  float coatEnd = chances.x + chances.y;
  float wallEnd = coatEnd + chances.z;
  bool diffuse = random.x >= wallEnd;
  bool passes = HAS_THIN_WALLS && !diffuse && random.x >= coatEnd;
  bool coats = HAS_COATS && random.x >= chances.x && random.x < coatEnd;
  if (HAS_PRINCIPLED && !diffuse && (coats ? lobes->coatAlpha : lobes->alpha) == 0.0f) {
    return mirrorIn(lobes, toViewer, coats);
  }
  float2 range = diffuse  ? (float2)(wallEnd, chances.w)
                 : passes ? (float2)(coatEnd, chances.z)
                 : coats  ? (float2)(chances.x, chances.y)
                          : (float2)(0.0f, chances.x);
  random.x = fmin((random.x - range.x) / range.y, 1.0f - 0x1p-24f);
  float3 direction;
  if (diffuse) {
    direction = sampleCosine(random);
  } else {
    float3 facet = sampleVisibleFacet(coats ? lobes->coatAlpha : lobes->alpha, toViewer, random);
    direction = facet * (2.0f * dot3(toViewer, facet)) - toViewer;
  }
  Scatter scatter = evaluateLobes(scene, lobes, toViewer,
                                  (float3)(direction.xy, passes ? -direction.z : direction.z));
  scatter.diffuse = diffuse;
  return direction.z > 0.0f ? scatter : absorbed();
}

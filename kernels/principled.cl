// glTF's metallic-roughness model at a point: its values, and how its layers share the light.

#define HAS_COAT_NORMALS (HAS_COATS && HAS_NORMAL_MAPS)

typedef struct {
  float3 color;
  float alpha;
  float metallic;
  // The dielectric's gloss is its strength times Schlick's law from headOn.
  float3 headOn;
  float specular;
  // The shares of the dielectric that refract into a solid, and that pass a thin wall.
  float glass;
  float wall;
  float coat;
  float coatAlpha;
} Finish;

// Each layer gets what those above it leave of the light from one direction.
typedef struct {
  // The base's facets', if they were white.
  Albedo facets;
  // Albedos.
  float coat;
  float3 diffuse;
  float3 wall;
  // The weights of the layers that have a law of their own.
  float metal;
  float gloss;
  float glass;
} Shares;

INLINE Finish metalFinish(float3 color, float alpha) {
  Finish finish = {color, alpha, 1.0f, (float3)0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f};
  return finish;
}

// The colour and alpha are the body's, looked up already.
INLINE Finish finishAt(const Scene *scene, Body body, const Site *site, float3 color, float alpha) {
  Principled own = loadPrincipled(scene, body.detail);
  Finish finish = {color,
                   alpha,
                   numberAt(scene, own.metallic, body, site),
                   fmin(own.headOn * inputAt(scene, own.specularColor, body, site), 1.0f),
                   numberAt(scene, own.specular, body, site),
                   0.0f,
                   0.0f,
                   0.0f,
                   0.0f};
  if (HAS_GLASS || HAS_THIN_WALLS) {
    float transmission = numberAt(scene, own.transmission, body, site);
    finish.glass = own.solid ? transmission : 0.0f;
    finish.wall = own.solid ? 0.0f : transmission;
  }
  if (HAS_COATS) {
    finish.coat = numberAt(scene, own.coat, body, site);
    finish.coatAlpha = alphaOf(numberAt(scene, own.coatRoughness, body, site));
  }
  return finish;
}

// What the dielectric's gloss lets through. As in glTF, its strongest channel counts for all.
INLINE float underGloss(Albedo facets, float specular, float headOn) {
  return GREATER(1.0f - specular * tintedAlbedo(facets, (float3)headOn).x, 0.0f);
}

// The cosines are the view's with the base's normal and with the coat's.
INLINE Shares sharesOf(const Scene *scene, const Finish *finish, float cosine, float coatCosine) {
  Shares shares = {facetAlbedo(scene, finish->alpha, cosine),
                   0.0f,
                   (float3)0.0f,
                   (float3)0.0f,
                   0.0f,
                   0.0f,
                   0.0f};
  if (HAS_COATS && finish->coat > 0.0f) {
    Albedo coat = facetAlbedo(scene, finish->coatAlpha, coatCosine);
    shares.coat = finish->coat * tintedAlbedo(coat, (float3)COAT_REFLECTANCE).x;
  }
  float base = GREATER(1.0f - shares.coat, 0.0f);
  shares.metal = base * finish->metallic;
  if (HAS_PRINCIPLED) {
    shares.glass = (base - shares.metal) * finish->glass;
    float dielectric = base - shares.metal - shares.glass;
    float3 beneath = finish->color * (dielectric * underGloss(shares.facets, finish->specular,
                                                              largest(finish->headOn)));
    shares.gloss = dielectric * finish->specular;
    shares.wall = beneath * finish->wall;
    shares.diffuse = beneath - shares.wall;
  }
  return shares;
}

// Near a silhouette a shading normal can face away, and would reflect nothing.
INLINE float3 turnedToward(float3 normal, const Surface *surface, float3 toViewer) {
  float lacking = MIN_VIEW_COSINE - dot3(normal, toViewer);
  return HAS_SHADING_NORMALS && lacking > 0.0f && any(normal != surface->normal)
             ? unit(normal + toViewer * lacking)
             : normal;
}

INLINE float3 coatNormalOf(const Surface *surface) {
  return HAS_COAT_NORMALS ? surface->coatNormal : surface->shadingNormal;
}

INLINE Shares sharesAt(const Scene *scene, const Finish *finish, const Surface *surface,
                       float3 toViewer) {
  return sharesOf(scene, finish,
                  dot3(turnedToward(surface->shadingNormal, surface, toViewer), toViewer),
                  dot3(turnedToward(coatNormalOf(surface), surface, toViewer), toViewer));
}

// What a polished thin wall lets straight through, in xyz, and the surface's coverage. The classic
// integrator takes every wall as polished.
OUTLINE float4 filterAt(const Scene *scene, const Surface *surface, float3 toViewer) {
  Body body = loadBody(scene, surface->body);
  float4 filter = (float4)((float3)0.0f, coverageAt(scene, body, &surface->site));
  if (HAS_THIN_WALLS && body.material == MATERIAL_PRINCIPLED && filter.w > 0.0f) {
    float alpha = alphaAt(scene, body, surface);
    if (HAS_CLASSIC || alpha < SPECULAR_ALPHA) {
      Finish finish = finishAt(scene, body, &surface->site, colorAt(scene, body, surface), alpha);
      filter.xyz = sharesAt(scene, &finish, surface, toViewer).wall;
    }
  }
  return filter;
}

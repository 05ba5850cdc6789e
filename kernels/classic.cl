// Whitted's integrator: every light at every hit, with no fall-off and no factor of pi, then mirror
// reflection and refraction.

// A ray that waits while the other ray of its split is followed.
typedef struct {
  Ray ray;
  float3 throughput;
  uint bounces;
  Interior interior;
} Branch;

typedef struct {
  Branch waiting[HAS_CLASSIC && HAS_GLASS ? MAX_BRANCHES : 1];
  uint size;
  uint splits;
} Branches;

// A point of a light. For an emitter, it is one that faces the vertex, so that an emitter in full
// view counts in full whatever its shape.
INLINE LightSample sampleGroup(const Scene *scene, const Path *path, uint index, float3 from) {
  LightGroup group = loadLightGroup(scene, index);
  LightChoice first = loadLightChoice(scene, group.first);
  bool mayMiss = group.end - group.first > 1 || kindOf(first.link) == LIGHT_BOUNDED;
  LightSample light;
  uint tries = 0;
  do {
    uint pair = pairAt(path, PAIR_LIGHT) + PAIRS_PER_TRY * (index * MAX_EMITTER_TRIES + tries);
    uint2 bits = sampleBits(path->sampler, pair);
    bits.x = first.start + mul_hi(bits.x, group.width);
    light = sampleLight(scene, from, path->ray.time, bits, group.first, group.end);
  } while (mayMiss && !(largest(light.emitted) > 0.0f) && ++tries < MAX_EMITTER_TRIES);
  return light;
}

// What a light from a direction in the frame adds, for each unit of it.
INLINE float3 classicResponse(const Bsdf *bsdf, Phong phong, float3 toLight) {
  float lambert = M_PI_F * scatterDiffusely(bsdf, toLight).density;
  float alignment = dot3((float3)(-toLight.xy, toLight.z), bsdf->toViewer);
  bool gleams = (HAS_PHONG || HAS_PRINCIPLED) && phong.specular > 0.0f && toLight.z > 0.0f &&
                alignment > 0.0f;
  float highlight = gleams ? phong.specular * powr(LESSER(alignment, 1.0f), phong.shininess) : 0.0f;
  return bsdf->color * (phong.diffuse * lambert) + highlight;
}

INLINE void gatherEveryLight(const Scene *scene, Path *path, const Vertex *vertex, const Bsdf *bsdf,
                             Phong phong, Interior *interior) {
  Settings settings = loadSettings(scene);
  float3 sum = bsdf->color * settings.ambient * phong.ambient;
  for (uint group = 0; HAS_LIGHTS && group < settings.lightGroupCount; group++) {
    LightSample light = sampleGroup(scene, path, group, leave(&vertex->surface, false));
    float3 arriving =
        light.emitted * classicResponse(bsdf, phong, transposeTimes(bsdf->frame, light.direction));
    if (largest(arriving) > 0.0f) {
      sum += traceShadow(scene, shadowToward(&light, vertex, path->ray.time, false), interior,
                         arriving);
    }
  }
  gather(scene, path, sum, path->bounces + 1);
}

INLINE void sendSmoothly(Path *path, const Vertex *vertex, const Bsdf *bsdf, bool refracts,
                         float3 weight, Interior *interior) {
  // A view from below the shading normal has been clamped, and so is shorter than 1.
  float3 direction = unit(deflect(bsdf, (float3)(0.0f, 0.0f, 1.0f), refracts));
  sendOn(path, vertex, bsdf, direction, interior);
  path->throughput *= weight;
}

// Follows the reflected and the refracted ray, or one of them at random if there is little light
// or no room. Returns whether there is any.
INLINE bool split(Path *path, const Vertex *vertex, const Bsdf *bsdf, float3 reflected,
                  float3 refracted, Interior *interior, Branches *branches) {
  float total = largest(reflected) + largest(refracted);
  bool refracts = HAS_GLASS && largest(refracted) > 0.0f;
  float chance = 1.0f;
  if (refracts && largest(reflected) > 0.0f) {
    if (largest(path->throughput) * total >= MIN_SPLIT_THROUGHPUT &&
        branches->size < MAX_BRANCHES && branches->splits < MAX_SPLITS) {
      Path other = *path;
      sendSmoothly(&other, vertex, bsdf, false, reflected, interior);
      Branch branch = {other.ray, other.throughput, other.bounces, *interior};
      branches->waiting[branches->size++] = branch;
      branches->splits++;
    } else {
      refracts = samplePair(path->sampler, pairAt(path, PAIR_LOBE)).x * total >= largest(reflected);
      chance = largest(refracts ? refracted : reflected) / total;
    }
  }
  if (total > 0.0f) {
    sendSmoothly(path, vertex, bsdf, refracts, (refracts ? refracted : reflected) / chance,
                 interior);
  }
  return total > 0.0f;
}

// Without a mirror, and without the terms that only the path tracer reads.
INLINE Phong makePhong(float matte, float specular, float shininess, float transparency) {
  Phong phong = {matte, matte, specular, shininess, 0.0f, transparency,
                 0.0f,  0.0f,  0.0f,     0.0f,      0.0f};
  return phong;
}

// The Phong terms nearest to a principled material. The smoother it is, the more of its facets'
// reflection is a mirror's. Its colour tints the mirror and the refraction.
INLINE Phong nearestPhong(const Finish *finish, const Shares *shares, float3 *mirror) {
  float polish = 1.0f - sqrt(finish->alpha);
  float3 gloss = shares->gloss * tintedAlbedo(shares->facets, finish->headOn) + shares->coat;
  *mirror = (shares->metal * tintedAlbedo(shares->facets, finish->color) + gloss) * polish;
  float matte = (1.0f - finish->metallic) * (1.0f - finish->glass - finish->wall) +
                shares->metal * (1.0f - polish);
  float shininess = 0.5f / square(GREATER(finish->alpha, MIN_HIGHLIGHT_ALPHA)) - 0.5f;
  float highlight = (shares->metal + largest(gloss)) * (0.5f * shininess + 1.0f);
  return makePhong(matte, polish * LESSER(highlight, 1.0f), shininess, shares->glass);
}

// Shades a vertex, and returns whether a ray goes on from it.
INLINE bool shadeClassically(const Scene *scene, Path *path, const Vertex *vertex,
                             Interior *interior, Branches *branches) {
  Bsdf bsdf;
  initBsdf(scene, vertex, &bsdf);
  bool isPhong = HAS_PHONG && bsdf.material == MATERIAL_PHONG;
  Phong phong = makePhong(1.0f, 0.0f, 0.0f, 0.0f);
  if (isPhong) {
    phong = loadPhong(scene, shownBody(scene, vertex).detail);
  }
  float3 reflected = 0.0f;
  float3 tint = 1.0f;
  if (isPrincipled(&bsdf)) {
    Finish finish =
        finishAt(scene, shownBody(scene, vertex), &vertex->surface.site, bsdf.color, bsdf.alpha);
    Shares shares = sharesAt(scene, &finish, &vertex->surface, -path->ray.direction);
    phong = nearestPhong(&finish, &shares, &reflected);
    tint = bsdf.color;
  }
  aimBsdf(&bsdf, &vertex->surface, -path->ray.direction);
  float cosine = bsdf.toViewer.z;
  float3 refracted = 0.0f;
  if (isGlass(&bsdf)) {
    reflected = fresnelReflectance(bsdf.eta, cosine);
    refracted = (1.0f - reflected) * bsdf.color;
  } else if (hasFacets(&bsdf)) {
    reflected = schlickReflectance(bsdf.color, cosine);
  } else {
    gatherEveryLight(scene, path, vertex, &bsdf, phong, interior);
    bool trapped = refractedCosine(bsdf.eta, cosine) == 0.0f;
    float turned = isPrincipled(&bsdf) ? fresnelReflectance(bsdf.eta, cosine)
                   : trapped           ? 1.0f
                                       : 0.0f;
    reflected += phong.reflective + turned * phong.transparency;
    refracted = tint * ((1.0f - turned) * phong.transparency);
    bsdf.material = MATERIAL_GLASS;
  }
  return split(path, vertex, &bsdf, reflected, refracted, interior, branches);
}

// Gives a path that has ended the latest ray that waits, and returns whether there was one.
INLINE bool popBranch(Path *path, Interior *interior, Branches *branches) {
  if (!HAS_GLASS || branches->size == 0) {
    branches->splits = 0;
    return false;
  }
  const Branch *branch = &branches->waiting[--branches->size];
  path->ray = branch->ray;
  path->throughput = branch->throughput;
  path->bounces = branch->bounces;
  *interior = branch->interior;
  return true;
}

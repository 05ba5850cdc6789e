// Choosing lights, and the densities that multiple importance sampling weighs hits on them by.

#define HAS_LIGHTS                                                                    \
  (HAS_POINT_LIGHTS || HAS_DISTANT_LIGHTS || HAS_FLAT_LIGHTS || HAS_BOUNDED_LIGHTS || \
   HAS_ENVIRONMENT)

// Values of Departure.density that are not densities. Light sampling either could not have found
// the ray's direction, or has accounted for it in full.
#define ONLY_BOUNCE_FINDS (-1.0f)
#define ONLY_LIGHT_FINDS 0.0f

// How a ray left its vertex, which decides how much of a light counts when the ray finds it.
typedef struct {
  // That of its direction.
  float density;
  // The side on which light sampling favoured lights, or zero.
  float3 normal;
  // Whether photons have brought the light that comes this way.
  bool leftToPhotons;
} Departure;

// The light, within a range of the table, whose share holds a fraction.
INLINE LightChoice chooseLight(const Scene *scene, uint fraction, uint low, uint high) {
  while (high - low > 1) {
    uint middle = (low + high) >> 1;
    bool above = loadLightChoice(scene, middle).start <= fraction;
    low = above ? middle : low;
    high = above ? high : middle;
  }
  return loadLightChoice(scene, low);
}

// A choice of light, and the numbers that are left to pick a point on it with.
typedef struct {
  LightChoice choice;
  float2 random;
} Pick;

// The first fraction picks the light and, stretched, the point on it, which keeps them stratified.
INLINE Pick pickByPower(const Scene *scene, uint2 bits, uint first, uint end) {
  LightChoice choice = chooseLight(scene, bits.x, first, end);
  float stretched = (bits.x - choice.start) * choice.perFraction;
  Pick pick = {choice, (float2)(LESSER(stretched, 1.0f), toFraction(bits.y))};
  return pick;
}

INLINE Pick pickFromTree(const Scene *scene, float3 from, float3 normal, uint2 bits) {
  Settings settings = loadSettings(scene);
  float random = toFraction(bits.x - settings.treeStart) / settings.treeShare;
  float probability = settings.treeShare;
  uint row = descendLightTree(scene, from, normal, bits.x, &random, &probability);
  Pick pick = {loadLightChoice(scene, row == NO_INDEX ? 0 : row),
               (float2)(random, toFraction(bits.y))};
  // A sample is divided by this, so that no light at all comes out as zero.
  pick.choice.probability = row == NO_INDEX ? INFINITY : probability;
  return pick;
}

INLINE LightSample samplePick(const Scene *scene, float3 from, float time, Pick pick) {
  LightChoice choice = pick.choice;
  float2 random = pick.random;
  uint kind = kindOf(choice.link);
  uint index = indexOf(choice.link);
  // Lights are sampled where they are when the shutter opens.
  float3 shift = choice.body == NO_INDEX ? (float3)0.0f : shiftOf(scene, choice.body, time);
  Ray ray = {from - shift, from, 0.0f};
  LightSample sample = makeLightSample(from, 0.0f, 0.0f, 0.0f, 0.0f, false);
  if (HAS_POINT_LIGHTS && kind == LIGHT_POINT) {
    sample = samplePointLight(scene, loadPointLight(scene, index), ray);
  } else if (HAS_DISTANT_LIGHTS && kind == LIGHT_DISTANT) {
    sample = sampleDistantLight(loadDistantLight(scene, index), random);
  } else if (HAS_ENVIRONMENT && kind == LIGHT_ENVIRONMENT) {
    sample = sampleSky(scene, random);
    choice.emitsPhotons &= isSmallLight(sample.density);
  } else if (HAS_FLAT_LIGHTS && kind == LIGHT_FLAT) {
    sample = sampleFlatLight(loadFlatLight(scene, index), ray, random);
  } else if (HAS_BOUNDED_LIGHTS) {
    sample = sampleBoundedLight(scene, loadBoundedLight(scene, index), ray, random);
  }
  if (HAS_MOTION) {
    sample.target += shift;
  }
  sample.body = choice.body;
  sample.emitsPhotons = choice.emitsPhotons;
  sample.isTextured = choice.isTextured;
  sample.scale /= choice.probability;
  sample.density *= choice.probability;
  return sample;
}

INLINE LightSample sampleLight(const Scene *scene, float3 from, float time, uint2 bits, uint first,
                               uint end) {
  return samplePick(scene, from, time, pickByPower(scene, bits, first, end));
}

INLINE bool usesLightTree(const Scene *scene) {
  return HAS_LIGHT_TREE && loadSettings(scene).treeShare > 0.0f;
}

INLINE LightSample sampleAnyLight(const Scene *scene, float3 from, float3 normal, float time,
                                  uint2 bits) {
  Settings settings = loadSettings(scene);
  Pick pick = usesLightTree(scene) && bits.x >= settings.treeStart
                  ? pickFromTree(scene, from, normal, bits)
                  : pickByPower(scene, bits, 0, settings.lightCount);
  return samplePick(scene, from, time, pick);
}

// The density with which sampleAnyLight picks a point on an emitter.
INLINE float emitterDensity(const Scene *scene, const Surface *surface, Ray ray, float3 normal) {
  Body body = loadBody(scene, surface->body);
  bool isBounded = HAS_BOUNDED_LIGHTS && body.boundedLight != NO_INDEX;
  uint row = usesLightTree(scene) ? lightAt(scene, surface) : body.boundedLight;
  float perArea = usesLightTree(scene) ? 0.0f : body.lightDensity;
  if ((HAS_BOUNDED_LIGHTS || HAS_LIGHT_TREE) && row != NO_INDEX) {
    LightChoice choice = loadLightChoice(scene, row);
    float chance =
        usesLightTree(scene)
            ? loadSettings(scene).treeShare *
                  chanceInLightTree(scene, loadLightLeaf(scene, row).cluster, ray.origin, normal)
            : choice.probability;
    if (isBounded) {
      float3 from = ray.origin - shiftOf(scene, surface->body, ray.time);
      BoundedLight light = loadBoundedLight(scene, indexOf(choice.link));
      float solidAngle = solidAngleOf(wedgeOf(light, from), spreadOf(light, from));
      return solidAngle > 0.0f ? chance / solidAngle : 0.0f;
    }
    perArea = chance / loadFlatLight(scene, indexOf(choice.link)).area;
  }
  float3 offset = surface->position - ray.origin;
  float cosine = -dot3(surface->normal, ray.direction);
  return perArea * dot3(offset, offset) / GREATER(cosine, 1e-20f);
}

// Light sampling's share of a direction that both ways can find, by the power heuristic.
INLINE float lightShare(const Scene *scene, float lightDensity, float bsdfDensity) {
  return 1.0f / (1.0f + square(bsdfDensity / (lightDensity * loadSettings(scene).lightBias)));
}

// The share of a light that counts when a bounce finds it.
INLINE float bounceShare(const Scene *scene, Departure departure, float lightDensity) {
  bool shared = HAS_LIGHTS && departure.density != ONLY_BOUNCE_FINDS && lightDensity > 0.0f;
  return shared ? 1.0f - lightShare(scene, lightDensity, departure.density) : 1.0f;
}

INLINE float emitterShare(const Scene *scene, const Surface *surface, Ray ray,
                          Departure departure) {
  if (departure.leftToPhotons && loadRole(scene, surface->body).emitsPhotons) {
    return 0.0f;
  }
  if (HAS_LIGHT_TREE && departure.density == ONLY_BOUNCE_FINDS) {
    return 1.0f;
  }
  return bounceShare(scene, departure, emitterDensity(scene, surface, ray, departure.normal));
}

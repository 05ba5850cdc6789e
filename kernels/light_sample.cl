// Samples one light of each kind.

typedef struct {
  float3 direction;
  // The light's intensity, irradiance or radiance that way, as the classic integrator takes it.
  float3 emitted;
  // Turns that into the arriving radiance over its density, or a point light's irradiance.
  float scale;
  // Per solid angle; 0 for a light that no ray can hit.
  float density;
  // Where the shadow ray ends, clear of the light's own surface; unused for a distant light.
  float3 target;
  bool distant;
  // An emitter's, or NO_INDEX.
  uint body;
  bool emitsPhotons;
  // Whether the emitter's texture scales what it emits.
  bool isTextured;
} LightSample;

// The choice of light fills in the other fields.
INLINE LightSample makeLightSample(float3 direction, float3 emitted, float scale, float density,
                                   float3 target, bool distant) {
  LightSample sample = {direction, emitted,  scale, density, target,
                        distant,   NO_INDEX, false, false};
  return sample;
}

INLINE LightSample samplePointLight(const Scene *scene, PointLight light, Ray ray) {
  float3 position = light.atCamera ? loadCamera(scene).position : light.position;
  float distance = aimAt(&ray, position);
  float spread = spreadBetween(light.axis, -ray.direction);
  float fade = spread <= light.inner  ? 1.0f
               : spread < light.outer ? (light.outer - spread) / (light.outer - light.inner)
                                      : 0.0f;
  // Stopping short lets a light that lies exactly on a wall shine.
  float gap = 4.0f * ROUNDING * (distance + largest(fabs(position)));
  return makeLightSample(ray.direction, light.intensity * (square(fade) * (3.0f - 2.0f * fade)),
                         1.0f / square(distance), 0.0f, position - ray.direction * gap, false);
}

// A disc's irradiance over its radiance.
INLINE float projectedSolidAngle(float spread) {
  return M_PI_F * spread * (2.0f - spread);
}

INLINE LightSample sampleDistantLight(DistantLight light, float2 random) {
  LightSample sample =
      makeLightSample(light.toward, light.irradiance, 1.0f, 0.0f, light.toward, true);
  if (light.spread > 0.0f) {
    sample.direction = times(frameAround(light.toward), sampleCone(light.spread, random));
    sample.density = coneDensity(light.spread);
    sample.scale = 1.0f / (projectedSolidAngle(light.spread) * sample.density);
  }
  return sample;
}

INLINE LightSample sampleSky(const Scene *scene, float2 random) {
  Sky sky = loadSky(scene, 0);
  float2 place = sampleMap(scene, sky, random);
  float3 direction = directionFrom(sky, place);
  float density = mapDensity(scene, sky, place, direction);
  return makeLightSample(direction, mapRadiance(scene, sky, place),
                         density > 0.0f ? 1.0f / density : 0.0f, density, direction, true);
}

// Of an environment map, only the small, bright lights send photons.
INLINE bool isSmallLight(float density) {
  return density * SMALL_LIGHT >= 1.0f;
}

INLINE LightSample sampleFlatLight(FlatLight light, Ray ray, float2 random) {
  float2 place = light.outline == OUTLINE_TRIANGLE               ? sampleTriangle(random)
                 : HAS_DISKS && light.outline == OUTLINE_ELLIPSE ? sampleDisc(random)
                                                                 : random;
  float3 position = light.origin + light.u * place.x + light.v * place.y;
  float distance = aimAt(&ray, position);
  float cosine = -dot3(light.normal, ray.direction);
  float solidAngle = light.area * fabs(cosine) / square(distance);
  float clearance = copysign(light.clearance + ROUNDING * distance, cosine);
  return makeLightSample(ray.direction,
                         cosine > 0.0f || light.twoSided ? light.radiance : (float3)0.0f,
                         solidAngle, 1.0f / solidAngle, position + light.normal * clearance, false);
}

// The spread of the cone that the bounding sphere fills. Within it, a path's bounces find the light
// as well as sampling could, and the result is 0; the classic integrator looks all round.
INLINE float spreadOf(BoundedLight light, float3 from) {
  float sineSquared = square(light.radius) / dot3(light.center - from, light.center - from);
  return sineSquared < 1.0f ? sineSquared / (1.0f + sqrt(1.0f - sineSquared))
         : HAS_CLASSIC      ? 2.0f
                            : 0.0f;
}

INLINE bool isNarrower(Wedge wedge, float spread) {
  return wedge.solidAngle > 0.0f && (spread == 0.0f || wedge.solidAngle < 2.0f * M_PI_F * spread);
}

// That of the directions which are sampled, or 0 if none are.
INLINE float solidAngleOf(Wedge wedge, float spread) {
  return isNarrower(wedge, spread) ? wedge.solidAngle : 2.0f * M_PI_F * spread;
}

INLINE LightSample sampleBoundedLight(const Scene *scene, BoundedLight light, Ray ray,
                                      float2 random) {
  float spread = spreadOf(light, ray.origin);
  Wedge wedge = wedgeOf(light, ray.origin);
  ray.direction = isNarrower(wedge, spread) ? sampleWedge(wedge, light.axis, random)
                                            : times(frameAround(unit(light.center - ray.origin)),
                                                    sampleCone(spread, random));
  float solidAngle = solidAngleOf(wedge, spread);
  LightSample sample =
      makeLightSample(ray.direction, 0.0f, solidAngle, 1.0f / solidAngle, 0.0f, false);
  Hit hit = {meetPrimitive(scene, light.link, ray), light.link, NO_INDEX};
  if (solidAngle > 0.0f && hit.contact.distance > 0.0f && hit.contact.distance < FAR) {
    Surface surface = surfaceAt(scene, ray, hit, false);
    surface.clearance += ROUNDING * hit.contact.distance;
    sample.target = leave(&surface, false);
    sample.emitted = surface.front || light.twoSided ? light.radiance : (float3)0.0f;
  }
  return sample;
}

// The inside of a camera with a real lens. Its space is in millimetres from the sensor's centre,
// with z toward the scene.

// The product of two complex numbers, which turns one by the other's angle.
INLINE float2 turned(float2 point, float2 by) {
  return (float2)(point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x);
}

// So many blades on from the first corner, on the unit circle.
INLINE float2 aroundIris(Barrel barrel, float blades) {
  float turns = barrel.firstCorner + blades / (int)barrel.blades;
  return onCircle(turns - floor(turns));
}

INLINE float2 sampleIris(Barrel barrel, float2 random) {
  float around = random.y * (int)barrel.blades;
  float blade = floor(around);
  float2 corner = aroundIris(barrel, blade);
  float2 side = aroundIris(barrel, blade + 1.0f) - corner;
  return sqrt(random.x) * (corner + side * (around - blade));
}

// For a point in the stop's radii.
INLINE bool isWithinBlades(Barrel barrel, float2 point) {
  float2 outward = aroundIris(barrel, 0.5f);
  float2 step = onCircle(1.0f / (int)barrel.blades);
  float farthest = 0.0f;
  for (uint blade = 0; blade < barrel.blades; blade++) {
    farthest = GREATER(farthest, dot2(point, outward));
    outward = turned(outward, step);
  }
  return farthest <= barrel.apothem;
}

// Aims a ray from the sensor at the exit pupil, and returns its weight.
INLINE float aimAtPupil(const Scene *scene, Barrel barrel, float2 onSensor, float2 random,
                        Ray *ray) {
  float height = sqrt(dot2(onSensor, onSensor));
  float place = height / barrel.zoneWidth;
  if (place >= (int)barrel.zoneCount) {
    return 0.0f;
  }
  PupilZone zone = loadPupilZone(scene, (int)place);
  float2 radial = height > 0.0f ? onSensor / height : (float2)(1.0f, 0.0f);
  float2 point = zone.bladed ? sampleIris(barrel, random) : sampleDisc(random);
  float2 way =
      turned(point, (float2)(radial.x, -radial.y)) * (float2)(zone.radial, zone.tangential);
  way.x += zone.center + zone.drift * (place - floor(place));
  ray->origin = (float3)(onSensor, 0.0f);
  ray->direction = (float3)(turned(way, radial), sqrtOrZero(1.0f - dot2(way, way)));
  return ray->direction.z > 0.0f ? zone.weight : 0.0f;
}

// Carries a ray to a surface and refracts it there, unless it is lost. The ratio is the index
// before the surface over the one behind it.
INLINE bool crossSurface(const Scene *scene, CameraSurface surface, float ratio, Ray *ray) {
  LensFace face = {surface.curvature, surface.axial, surface.vertex, 0.0f, 0, 0, 0.0f, 0.0f, 0.0f};
  // Between its bounding planes a conic is no wider than its rim, and its equation is precise.
  float perDepth = 1.0f / ray->direction.z;
  ray->origin = pointAt(*ray, (surface.lowZ - ray->origin.z) * perDepth);
  float distance = meetConic(face, *ray, (float2)(0.0f, surface.depth * perDepth));
  if (distance == FAR) {
    return false;
  }
  ray->origin = pointAt(*ray, distance);
  float3 normal = -unit(faceFunction(scene, face, ray->origin).xyz);
  float cosine = dot3(ray->direction, normal);
  float refractedSquare = 1.0f - square(ratio) * (1.0f - square(cosine));
  ray->direction = ray->direction * ratio + normal * (sqrtOrZero(refractedSquare) - ratio * cosine);
  return dot2(ray->origin.xy, ray->origin.xy) <= square(surface.radius) && cosine > 0.0f &&
         refractedSquare > 0.0f && ray->direction.z > 0.0f;
}

INLINE float indexBehind(const Scene *scene, CameraSurface surface, uint wavelength) {
  return HAS_DISPERSION && wavelength != NO_INDEX && surface.firstIndex != NO_INDEX
             ? loadCameraIndex(scene, surface.firstIndex + wavelength).value
             : surface.index;
}

// Traces a ray from a point of the sensor to the front of the lens, and returns its weight.
INLINE float leaveBarrel(const Scene *scene, Barrel barrel, float2 onSensor, float2 random,
                         uint wavelength, Ray *ray) {
  float weight = aimAtPupil(scene, barrel, onSensor, random, ray);
  float index = 1.0f;
  for (uint place = 0; place < barrel.surfaceCount && weight > 0.0f; place++) {
    CameraSurface surface = loadCameraSurface(scene, place);
    float behind = indexBehind(scene, surface, wavelength);
    bool hasBlades = place == barrel.stop && barrel.blades > 0;
    if (!crossSurface(scene, surface, index / behind, ray) ||
        (hasBlades && !isWithinBlades(barrel, ray->origin.xy / surface.radius))) {
      return 0.0f;
    }
    index = behind;
  }
  return weight;
}

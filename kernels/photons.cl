// The kernels that make a pass's photons: one traces them, and one sorts their keys.

#include "tracing.cl"

typedef struct {
  Ray ray;
  float3 power;
  uint target;
} Emission;

// A point of a gate, with a normal as long as the area that it stands for.
INLINE Point sampleGate(const Scene *scene, Aim aim, float2 random) {
  float area = M_PI_F * square(aim.radius);
  if (aim.gate == GATE_SPHERE || aim.gate == GATE_AROUND_CAMERA) {
    float3 center = aim.gate == GATE_SPHERE ? aim.center : loadCamera(scene).position;
    float3 normal = sampleCone(2.0f, random);
    Point point = {center + normal * aim.radius, normal * (4.0f * area)};
    return point;
  }
  float stretch = aim.gate == GATE_PLANE ? 1.0f / (1.0f - random.x) : 1.0f;
  float2 place = sampleDisc((float2)(random.x * stretch, random.y)) * aim.radius;
  Point point = {aim.center + times(frameAround(aim.axis), (float3)(place, 0.0f)),
                 aim.axis * (area * square(stretch))};
  return point;
}

INLINE Aim chooseAim(const Scene *scene, uint fraction) {
  uint low = 0;
  for (uint high = loadPhotonPass(scene).aims; high - low > 1;) {
    uint middle = (low + high) >> 1;
    bool above = loadAim(scene, middle).start <= fraction;
    low = above ? middle : low;
    high = above ? high : middle;
  }
  return loadAim(scene, low);
}

// A point from which a ray toward a distant light meets nothing more.
OUTLINE float3 riseClear(const Scene *scene, Ray ray, float size) {
  float distance = size;
  for (uint passed = 0; passed < MAX_HIDDEN_FACES && distance < FAR; passed++) {
    ray.origin = pointAt(ray, distance + RISE_MARGIN * (distance + size));
    distance = findClosestOutlined(scene, ray, FAR).contact.distance;
  }
  return ray.origin;
}

// The volumes around a ray's origin are found by walking there from the camera.
INLINE void enterAt(const Scene *scene, Ray ray, Interior *interior) {
  Camera camera = loadCamera(scene);
  startInterior(scene, (Ray){camera.position, ray.direction, ray.time}, interior);
  walkInterior(inMemory(scene), camera.position, copyRay(&ray), interior);
}

INLINE bool isInBand(Aim aim, float3 gate, const LightSample *light) {
  float3 offset = aim.bandCenter - (light->distant ? gate : light->target);
  float along = dot3(offset, light->direction);
  offset -= light->direction * (light->distant ? along : LESSER(along, 0.0f));
  float aside = sqrt(dot3(offset, offset));
  return aside >= aim.bandInner && aside < aim.bandOuter;
}

// Light sampling, from a point of a gate, gives a line and the flux along it for any kind of light.
INLINE Emission emit(const Scene *scene, Sampler sampler, Interior *interior) {
  uint2 bits = sampleBits(sampler, PAIR_AIM);
  Aim aim = chooseAim(scene, bits.x);
  float stretched = LESSER((bits.x - aim.start) * aim.perFraction, 1.0f - 0x1p-24f);
  float2 onGate = (float2)(stretched, toFraction(bits.y));
  Point gate = sampleGate(scene, aim, onGate);
  float time = HAS_MOTION ? samplePair(sampler, PAIR_TIME).x : 0.0f;
  bits = sampleBits(sampler, PAIR_SOURCE);
  bits.x = loadLightChoice(scene, aim.lamp.first).start + mul_hi(bits.x, aim.lamp.width);
  LightSample light = sampleLight(scene, gate.position, time, bits, aim.lamp.first, aim.lamp.end);
  if (light.distant) {
    aim.axis = -light.direction;
    gate = sampleGate(scene, aim, onGate);
  }
  float flux = light.emitsPhotons && isInBand(aim, gate.position, &light)
                   ? light.scale * aim.scale * GREATER(-dot3(gate.normal, light.direction), 0.0f)
                   : 0.0f;
  Emission emission = {{light.target, -light.direction, time},
                       light.emitted * (flux / loadPhotonPass(scene).photons),
                       aim.target};
  if (!(largest(emission.power) > 0.0f)) {
    return emission;
  }
  Ray toLight = {light.distant ? gate.position : light.target, light.direction, time};
  if ((HAS_DISTANT_LIGHTS || HAS_ENVIRONMENT) && light.distant) {
    emission.ray.origin = riseClear(inMemory(scene), copyRay(&toLight), aim.radius);
  } else if (HAS_TEXTURED_EMITTERS && light.isTextured) {
    emission.power *= emitterTexture(inMemory(scene), copyRay(&toLight), light.body);
  }
  interior->size = 0;
  if (HAS_LIT_INTERIORS) {
    enterAt(scene, emission.ray, interior);
  }
  return emission;
}

// Returns whether the path reaches a vertex at which it may scatter.
INLINE bool traceToNextVertex(const Scene *scene, Path *path, Interior *interior, Vertex *vertex) {
  Segment segment;
  startPathSegment(path, &segment);
  SegmentEvent event;
  do {
    // Where the kernel has the outlined traversal anyway, a second copy would only slow its
    // compile.
    Hit hit = HAS_TOUCHING ? findClosestOutlined(inMemory(scene), segment.ray, FAR)
                           : findClosest(scene, segment.ray, FAR);
    event = advanceSegment(scene, &segment, hit, interior, &path->throughput, vertex);
    event = resolvePathEvent(scene, path, &segment, event, interior, vertex);
  } while (event == SEGMENT_CONTINUES);
  return event == SEGMENT_AT_VERTEX;
}

// Follows a photon through smooth glass and metal, and returns whether it lands beyond some.
INLINE bool land(const Scene *scene, Path *path, uint target, Interior *interior, Vertex *vertex) {
  for (uint passed = 0; passed < MAX_HIDDEN_FACES + path->bounces; passed++) {
    if (!traceToNextVertex(scene, path, interior, vertex)) {
      return false;
    }
    if (HAS_FOG && vertex->inFog) {
      return path->bounces > 0;
    }
    Role role = loadRole(scene, vertex->surface.body);
    bool isClear = HAS_CLEAR_SURFACES && !loadBody(scene, vertex->surface.body).castsShadows;
    if (path->bounces == 0 && role.target != target) {
      return false;
    }
    if (path->bounces > 0 && role.receives) {
      if (role.target == NO_INDEX && !isClear) {
        return true;
      }
      // It both lands and goes on, so it does either with twice the power.
      path->throughput *= 2.0f;
      if (samplePair(path->sampler, pairAt(path, PAIR_PHOTONS + PAIRS_PER_TRY * (passed + 1))).x <
          0.5f) {
        return true;
      }
    }
    if (isClear) {
      moveTo(interior, HAS_VOLUMES ? vertex->crossings : 0, true);
      path->ray.origin = leave(&vertex->surface, true);
      continue;
    }
    Bsdf bsdf;
    resolveBsdf(scene, path, vertex, &bsdf);
    if (!isSpecular(&bsdf) || !bounce(scene, path, vertex, &bsdf, interior)) {
      return false;
    }
  }
  return false;
}

// Stores a photon, if it lands, and returns its key.
INLINE ulong tracePhoton(const Scene *scene, uint index, global uint *photons) {
  PhotonPass pass = loadPhotonPass(scene);
  Sampler sampler = startSampler(loadSettings(scene).seed, pass.stream, pass.firstIndex + index);
  Interior interior;
  Emission emission = emit(scene, sampler, &interior);
  Path path;
  initPath(scene, &path, emission.ray, 1.0f, sampler);
  path.asShadow = true;
  Vertex vertex;
  if (!(largest(emission.power) > 0.0f) ||
      !land(scene, &path, emission.target, &interior, &vertex)) {
    return (ulong)NO_GRID << GRID_SHIFT | index;
  }
  float density = HAS_FOG && vertex.inFog ? loadVolume(scene, vertex.nearVolume).density : 1.0f;
  float3 power =
      emission.power * path.throughput / (density * indexSquared(scene, vertex.nearGlass));
  Photon photon = {photonPosition(&vertex), path.ray.time, -path.ray.direction,
                   path.wavelength,         power,         path.bounces};
  storePhoton(photons, index, photon);
  Grid grid = chooseGrid(&vertex, samplePair(sampler, pairAt(&path, PAIR_PHOTONS)).x);
  return keyOf(pass, grid.index, photon.position) | index;
}

KERNEL_BODY void traceItem(uint item, global uint *photons, global uint *counters, SCENE_PARAMETERS,
                           global ulong *keys) {
  DECLARE_SCENE;
  uint index = loadLaunch(&scene).firstItem + item;
  if (index < loadPhotonPass(&scene).photons) {
    keys[index] = tracePhoton(&scene, index, photons);
    reportCounts(&scene, counters, item);
  }
}

TRACING_KERNEL void tracePhotons(global uint *photons, global uint *counters, SCENE_PARAMETERS,
                                 global ulong *keys) {
  traceItem(get_global_id(0), photons, counters, SCENE_MEMBERS, keys);
}

#include "sort.cl"

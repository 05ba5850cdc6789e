// What a sample sees besides light.

typedef struct {
  // Of the first surface that is not smooth glass or metal, as a denoiser wants them.
  float3 albedo;
  float3 normal;
  bool isSettled;
  // Of the first hit. The depth is along the camera's axis.
  bool isCovered;
  float depth;
  // The object's place in the scene, from 1; 0 for the background and for fog.
  uint id;
  // Undoes the weight with which the path left the camera; 0 if it did not.
  float scale;
} Layers;

INLINE void startLayers(Layers *layers, float weight) {
  layers->albedo = 0.0f;
  layers->normal = 0.0f;
  layers->isSettled = false;
  layers->isCovered = false;
  layers->depth = 0.0f;
  layers->id = 0;
  layers->scale = weight > 0.0f ? 1.0f / weight : 0.0f;
}

// Above 0, and the greater the nearer a sample lies to its pixel's centre.
INLINE float centrality(const Scene *scene, Sampler sampler) {
  float2 random = samplePair(sampler, PAIR_PIXEL);
  float2 offset = fabs(random - 0.5f);
  return 1.0f - (loadCamera(scene).gaussianFilter ? random.x : GREATER(offset.x, offset.y));
}

INLINE void noteHit(const Scene *scene, Layers *layers, const Vertex *vertex) {
  if (HAS_LAYERS && !layers->isCovered) {
    Camera camera = loadCamera(scene);
    layers->isCovered = true;
    layers->depth = dot3(vertex->surface.position - camera.position, camera.forward);
    layers->id = vertex->inFog ? 0 : loadRole(scene, vertex->surface.body).object + 1;
  }
  if (HAS_LAYERS && !layers->isSettled) {
    layers->normal = vertex->surface.shadingNormal;
  }
}

INLINE void noteLight(Layers *layers, float3 radiance) {
  if (HAS_LAYERS && !layers->isSettled) {
    layers->albedo = fmin(radiance * layers->scale, 1.0f);
    layers->isSettled = true;
  }
}

INLINE void noteScattering(const Scene *scene, Layers *layers, const Vertex *vertex,
                           float3 throughput) {
  if (HAS_LAYERS && !layers->isSettled) {
    Bsdf bsdf;
    initBsdf(scene, vertex, &bsdf);
    layers->albedo = fmin(layers->scale * throughput * bsdf.color, 1.0f);
    layers->isSettled = !isSpecular(&bsdf);
  }
}

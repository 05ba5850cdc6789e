// What every kernel is made of. The host puts portable.cl and its generated declarations first.

#include "vote.cl"
#include "vector.cl"
#include "sampler.cl"
#include "warp.cl"
#include "ray.cl"
#include "shapes.cl"
#include "column.cl"
#include "lens.cl"
#include "triangle.cl"
#include "primitive.cl"
#include "chart.cl"
#include "noise.cl"
#include "image.cl"
#include "texture.cl"
#include "corners.cl"
#include "stack.cl"
#include "node.cl"
#include "traversal.cl"
#include "surface.cl"
#include "microfacet.cl"
#include "albedo.cl"
#include "principled.cl"
#include "interior.cl"
#include "halos.cl"

#include "travel.cl"
#include "lobes.cl"
#include "bsdf.cl"
#include "resolve.cl"
#include "environment.cl"

#include "light_tree.cl"

#include "wedge.cl"
#include "light_sample.cl"

#include "lights.cl"
#include "visibility.cl"
#include "sky.cl"
#include "spectrum.cl"
#include "barrel.cl"
#include "camera.cl"
#include "caustics.cl"
#include "layers.cl"
#include "transport.cl"
#include "gather.cl"
#include "path.cl"

// Outlined functions get a copy, so that the address of scene is never taken and it costs nothing.
#define DECLARE_SCENE                                                           \
  uint counts[COUNTER_KINDS] = {0};                                             \
  uint outlinedCounts[COUNTER_KINDS] = {0};                                     \
  const Scene copy = {SCENE_MEMBERS, outlinedCounts, HAS_OUTLINES ? &copy : 0}; \
  const Scene scene = {SCENE_MEMBERS, counts, &copy}

INLINE void reportCounts(const Scene *scene, global uint *counters, uint item) {
  // Runs of groups share a row, so that a CPU's threads seldom share a cache line.
  global uint *row = counters + item / 256 % COUNTER_ROWS * COUNTER_KINDS * 2;
  for (uint counter = 0; counter < COUNTER_KINDS; counter++) {
    uint total = scene->counts[counter] + scene->inMemory->counts[counter];
    // Each counter is a low word and a high word, since OpenCL 1.2 has no 64-bit atomics.
    if (total > 0 && atomic_add(row + 2 * counter, total) + total < total) {
      atomic_inc(row + 2 * counter + 1);
    }
  }
}

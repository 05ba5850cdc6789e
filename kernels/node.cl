// One step through a BVH node, in each layout: tests its children's boxes, returns the child to
// visit next, and stacks the other children that the ray enters.

// Entering a box a little early makes up for rounding (Ize 2013).
#define ENTRY_SCALE (1.0f - 2.0f * ROUNDING)

// What the slab tests of one ray share.
typedef struct {
  float3 origin;
  float3 inverse;
  float3 scaledOrigin;
  // 1 to visit near children first. Where any hit will do it is -1: around a ray's origin lies its
  // own surface, which seldom blocks it.
  float order;
} SlabRay;

INLINE void sortPair(float *firstKey, float *secondKey, uint *firstLink, uint *secondLink) {
  bool swaps = *secondKey < *firstKey;
  float lowKey = LESSER(*firstKey, *secondKey);
  uint lowLink = swaps ? *secondLink : *firstLink;
  *secondKey = GREATER(*firstKey, *secondKey);
  *secondLink = swaps ? *firstLink : *secondLink;
  *firstKey = lowKey;
  *firstLink = lowLink;
}

// Sorts four children in registers. A child that the ray misses has an infinite key.
INLINE uint orderFourChildren(float4 keys, uint4 links, float tMax, Stack *stack) {
  float key0 = keys.x, key1 = keys.y, key2 = keys.z, key3 = keys.w;
  uint link0 = links.x, link1 = links.y, link2 = links.z, link3 = links.w;
  sortPair(&key0, &key1, &link0, &link1);
  sortPair(&key2, &key3, &link2, &link3);
  sortPair(&key0, &key2, &link0, &link2);
  sortPair(&key1, &key3, &link1, &link3);
  sortPair(&key1, &key2, &link1, &link2);
  pushHits(stack, (uint3)(link1, link2, link3), (float3)(key1, key2, key3) < INFINITY);
  return key0 < INFINITY ? link0 : pop(stack, tMax);
}

#if HAS_QUANTIZED_NODES

// The distances at which a ray enters and leaves four slabs along one axis.
INLINE void intersectSlabs(uint lows, uint highs, float gridOffset, float cellSize, float inverse,
                           float4 *entries, float4 *exits) {
  float perCell = cellSize * inverse;
  float start = fma(gridOffset, inverse, -BYTE_BIAS * perCell);
  *entries = fma(unpackBiasedBytes(inverse < 0.0f ? highs : lows), perCell, start);
  *exits = fma(unpackBiasedBytes(inverse < 0.0f ? lows : highs), perCell, start);
}

INLINE uint visitNode(const Scene *scene, uint index, const SlabRay *ray, float tMax,
                      Stack *stack) {
  QuantizedNode node = loadQuantizedNode(scene, index);
  float3 offset = node.origin - ray->origin;
  float4 entryX, entryY, entryZ, exitX, exitY, exitZ;
  intersectSlabs(node.low.x, node.high.x, offset.x, node.cellSize.x, ray->inverse.x, &entryX,
                 &exitX);
  intersectSlabs(node.low.y, node.high.y, offset.y, node.cellSize.y, ray->inverse.y, &entryY,
                 &exitY);
  intersectSlabs(node.low.z, node.high.z, offset.z, node.cellSize.z, ray->inverse.z, &entryZ,
                 &exitZ);
  // Floats that are not negative have the order of their bits, and GPUs compare three integers at
  // once. Of negative distances only the sign matters.
  int4 entryBits = max(max(as_int4(entryX), as_int4(entryY)), as_int4(entryZ));
  int4 exitBits = min(min(as_int4(exitX), as_int4(exitY)), as_int4(exitZ));
  float4 entries = as_float4(max(entryBits, (int4)0));
  float4 exits = as_float4(min(exitBits, (int4)as_int(tMax)));
  float4 keys = entries * ENTRY_SCALE <= exits ? entries * (ENTRY_SCALE * ray->order) : INFINITY;
  return orderFourChildren(keys, (uint4)(node.link0, node.link1, node.link2, node.link3), tMax,
                           stack);
}

#else

// Returns where the ray enters each child, and in isHit whether it does so before tMax.
INLINE ChildFloat intersectChildren(const ChildLanes *node, const SlabRay *ray, float tMax,
                                    ChildInt *isHit) {
  ChildFloat lowX = node->low.x * ray->inverse.x - ray->scaledOrigin.x;
  ChildFloat lowY = node->low.y * ray->inverse.y - ray->scaledOrigin.y;
  ChildFloat lowZ = node->low.z * ray->inverse.z - ray->scaledOrigin.z;
  ChildFloat highX = node->high.x * ray->inverse.x - ray->scaledOrigin.x;
  ChildFloat highY = node->high.y * ray->inverse.y - ray->scaledOrigin.y;
  ChildFloat highZ = node->high.z * ray->inverse.z - ray->scaledOrigin.z;
  ChildFloat entryXY = GREATER(LESSER(lowX, highX), LESSER(lowY, highY));
  ChildFloat entryZ = GREATER(LESSER(lowZ, highZ), (ChildFloat)0.0f);
  ChildFloat exitXY = LESSER(GREATER(lowX, highX), GREATER(lowY, highY));
  ChildFloat exitZ = LESSER(GREATER(lowZ, highZ), (ChildFloat)tMax);
  ChildFloat entries = GREATER(entryXY, entryZ) * ENTRY_SCALE;
  *isHit = entries <= LESSER(exitXY, exitZ);
  return entries;
}

INLINE uint visitNode(const Scene *scene, uint index, const SlabRay *ray, float tMax,
                      Stack *stack) {
  ChildLanes node = loadChildLanes(scene, index);
  ChildInt isHit;
  ChildFloat entries = intersectChildren(&node, ray, tMax, &isHit);
#if NODE_WIDTH == 2
  if (!(isHit.x | isHit.y)) {
    return pop(stack, tMax);
  }
  bool isSecondNext = !isHit.x || (isHit.y && entries.y * ray->order < entries.x * ray->order);
  if (isHit.x & isHit.y) {
    push(stack, isSecondNext ? node.link.x : node.link.y);
  }
  return isSecondNext ? node.link.y : node.link.x;
#elif NODE_WIDTH == 4
  return orderFourChildren(isHit ? entries * ray->order : INFINITY, as_uint4(node.link), tMax,
                           stack);
#else
  uint hitMask = LANE_MASK(NODE_WIDTH, isHit);
  if (hitMask == 0) {
    return pop(stack, tMax);
  }
  union {
    ChildFloat all;
    float each[NODE_WIDTH];
  } keys = {entries * ray->order};
  uint bottom = stack->top;
  uint next = loadChild(scene, NODE_WIDTH * index + lowestBit(hitMask)).link;
  float nextKey = keys.each[lowestBit(hitMask)];
  for (hitMask &= hitMask - 1; hitMask != 0; hitMask &= hitMask - 1) {
    uint link = loadChild(scene, NODE_WIDTH * index + lowestBit(hitMask)).link;
    float key = keys.each[lowestBit(hitMask)];
    sortPair(&nextKey, &key, &next, &link);
    uint position = stack->top++;
    while (ray->order > 0.0f && position > bottom && stack->distances[position - 1] < key) {
      stack->links[position] = stack->links[position - 1];
      stack->distances[position] = stack->distances[position - 1];
      position--;
    }
    stack->links[position] = link;
    stack->distances[position] = key;
  }
  return next;
#endif
}

#endif

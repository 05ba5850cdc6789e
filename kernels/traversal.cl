// Finds what a ray hits. A traversal can be suspended between any two steps, so that the lanes of a
// warp that have finished theirs need not wait for the rest.

#define HAS_BVH (HAS_TRIANGLES || HAS_SHAPES_IN_BVH)

// With refill, a warp suspends its traversals once fewer than these eighths of them are left.
#define REFILL_EIGHTHS 5

// Lanes wait at their leaves until, counted this many times, they are as many as those at nodes.
#define LEAF_LANE_WEIGHT 2

// Node steps between votes. One step through a binary node is too short to amortize a vote.
#define NODE_STEPS (NODE_WIDTH == 2 ? 2 : 1)

typedef enum {
  SEARCH_CLOSEST,
  SEARCH_ANY,
  // Any hit but on the volumes already listed.
  SEARCH_OTHER
} SearchMode;

typedef struct {
  Ray ray;
  SearchMode mode;
  uint4 skippedVolumes;
} RayQuery;

// With its stack, all that a suspended traversal keeps.
typedef struct {
  Hit hit;
  // What to visit next, or END_OF_TRAVERSAL.
  uint link;
  // The placement that the link lies in, or NO_INDEX.
  uint instance;
} Traversal;

// A ray in the space being traversed, with what its tests share.
typedef struct {
  Ray ray;
  SlabRay slabs;
  Projection projection;
} TraversalRay;

INLINE bool isFound(Hit hit) {
  return kindOf(hit.link) != LINK_NOTHING;
}

INLINE bool isTraversing(const Traversal *traversal) {
  return HAS_BVH && traversal->link != END_OF_TRAVERSAL;
}

INLINE bool canTerminateEarly(const RayQuery *query, const Traversal *traversal) {
  return query->mode != SEARCH_CLOSEST && isFound(traversal->hit);
}

INLINE Ray rayAtRest(const Scene *scene, uint body, const Ray *ray) {
  float3 origin =
      HAS_MOTION ? fma(loadBody(scene, body).motion, (float3)-ray->time, ray->origin) : ray->origin;
  Ray moved = {origin, ray->direction, ray->time};
  return moved;
}

INLINE void setTraversalRay(const Scene *scene, const RayQuery *query, uint instance,
                            TraversalRay *result) {
  Ray ray = copyRay(&query->ray);
  if (HAS_INSTANCES && instance != NO_INDEX) {
    Placement placement = loadPlacement(scene, instance);
    Ray moved = rayToLocal(placement, rayAtRest(scene, placement.body, &query->ray));
    ray.origin = moved.origin;
    ray.direction = moved.direction;
  }
  result->ray.origin = ray.origin;
  result->ray.direction = ray.direction;
  result->slabs.origin = ray.origin;
  result->slabs.inverse = safeInverse(ray.direction);
  result->slabs.scaledOrigin = ray.origin * result->slabs.inverse;
  result->slabs.order = query->mode == SEARCH_CLOSEST ? 1.0f : -1.0f;
  result->projection = projectionAlong(ray.direction, result->slabs.inverse);
}

INLINE void commitHit(const Scene *scene, const RayQuery *query, Hit hit, bool isTriangle,
                      Traversal *traversal) {
  if (!(hit.contact.distance > 0.0f && hit.contact.distance < traversal->hit.contact.distance)) {
    return;
  }
  if (query->mode == SEARCH_OTHER) {
    uint volume = loadBody(scene, bodyOf(scene, hit)).volume;
    if (volume != AIR && any(query->skippedVolumes == volume)) {
      return;
    }
  }
  if (HAS_CUTOUTS && isTriangle) {
    uint body = bodyOf(scene, hit);
    if (loadBody(scene, body).opacity != NO_INDEX &&
        isInHole(inMemory(scene), body, indexOf(hit.link), hit.contact.place)) {
      return;
    }
  }
  traversal->hit = hit;
}

INLINE void testPrimitive(const Scene *scene, const RayQuery *query, uint link,
                          Traversal *traversal) {
  count(scene, COUNTER_PRIMITIVES);
  Hit hit = {noContact(), link, NO_INDEX};
  hit.contact = meetPrimitive(scene, link, rayAtRest(scene, bodyOf(scene, hit), &query->ray));
  commitHit(scene, query, hit, false, traversal);
}

// Returns whether the packet ends its leaf.
INLINE bool testTriangles(const Scene *scene, const RayQuery *query, uint packet,
                          const TraversalRay *ray, Traversal *traversal) {
  count(scene, COUNTER_PRIMITIVES);
  uint candidates =
      candidatesIn(loadTriangleLanes(scene, packet), ray->ray.origin, ray->projection);
  for (; candidates != 0; candidates &= candidates - 1) {
    uint index = packet * PACKET_SIZE + (PACKET_SIZE > 1 ? lowestBit(candidates) : 0);
    Hit hit = {meetTriangle(loadTriangle(scene, index), ray->ray, ray->projection),
               makeLink(LINK_TRIANGLES, index), traversal->instance};
    commitHit(scene, query, hit, true, traversal);
  }
  return endsLeaf(loadTriangle(scene, PACKET_SIZE * packet));
}

// One step at a link that is not a node.
INLINE void visitLeaf(const Scene *scene, const RayQuery *query, TraversalRay *ray,
                      Traversal *traversal, Stack *stack) {
  uint link = traversal->link;
  uint kind = kindOf(link);
  bool hasNext = false;
  if (HAS_INSTANCES && (kind == LINK_INSTANCE || kind == LINK_LEAVE)) {
    hasNext = kind == LINK_INSTANCE;
    traversal->instance = hasNext ? indexOf(link) : NO_INDEX;
    setTraversalRay(scene, query, traversal->instance, ray);
    if (hasNext) {
      push(stack, makeLink(LINK_LEAVE, 0));
      traversal->link = loadPlacement(scene, indexOf(link)).shape;
    }
  } else if (HAS_TRIANGLES && kind == LINK_TRIANGLES) {
    hasNext = !testTriangles(scene, query, indexOf(link), ray, traversal);
    traversal->link = link + 1;
  } else if (HAS_ANALYTIC && HAS_SHAPES_IN_BVH && kind != LINK_NOTHING) {
    testPrimitive(scene, query, link, traversal);
  }
  if (canTerminateEarly(query, traversal)) {
    traversal->link = END_OF_TRAVERSAL;
  } else if (!hasNext) {
    traversal->link = pop(stack, traversal->hit.contact.distance);
  }
}

// Tests the primitives that lie outside the tree, which every lane does alike.
INLINE void startTraversal(const Scene *scene, const RayQuery *query, float tMax,
                           Traversal *traversal, Stack *stack) {
  count(scene, COUNTER_RAYS);
  traversal->hit.contact = contactAt(tMax, 0.0f, 0.0f);
  traversal->hit.link = makeLink(LINK_NOTHING, 0);
  traversal->hit.instance = NO_INDEX;
  traversal->instance = NO_INDEX;
  clearStack(stack);
  Settings settings = loadSettings(scene);
  for (uint root = 0;
       HAS_ANALYTIC && root < settings.looseCount && !canTerminateEarly(query, traversal); root++) {
    testPrimitive(scene, query, loadRoot(scene, root).link, traversal);
  }
  traversal->link = settings.hasTree && !canTerminateEarly(query, traversal)
                        ? loadRoot(scene, settings.looseCount).link
                        : END_OF_TRAVERSAL;
}

INLINE void stepThroughNode(const Scene *scene, const TraversalRay *ray, Traversal *traversal,
                            Stack *stack) {
  count(scene, COUNTER_NODES);
  traversal->link =
      visitNode(scene, traversal->link, &ray->slabs, traversal->hit.contact.distance, stack);
}

// Steps until the traversal ends, with no regard to other lanes. One loop takes a node or a leaf
// each iteration, which keeps more of a GPU's lanes busy than nested loops do.
INLINE void finishTraversal(const Scene *scene, const RayQuery *query, TraversalRay *ray,
                            Traversal *traversal, Stack *stack) {
  while (isTraversing(traversal)) {
    if (kindOf(traversal->link) == LINK_NODE) {
      stepThroughNode(scene, ray, traversal, stack);
    } else {
      visitLeaf(scene, query, ray, traversal, stack);
    }
  }
}

// Steps until too few of the warp's lanes are traversing. All of them call this together.
INLINE void resumeTraversal(const Scene *scene, const RayQuery *query, TraversalRay *ray,
                            Traversal *traversal, Stack *stack) {
  uint minLaneCount =
      HAS_REFILL ? max(countLanes(isTraversing(traversal)) * REFILL_EIGHTHS / 8, 1u) : 1;
  while (true) {
#pragma unroll
    for (uint step = 0; step < NODE_STEPS; step++) {
      if (kindOf(traversal->link) == LINK_NODE) {
        stepThroughNode(scene, ray, traversal, stack);
      }
    }
    bool isAtNode = kindOf(traversal->link) == LINK_NODE;
    bool isAtLeaf = !isAtNode && isTraversing(traversal);
    uint nodeLaneCount = countLanes(isAtNode);
    uint leafLaneCount = countLanes(isAtLeaf);
    if (nodeLaneCount + leafLaneCount < minLaneCount) {
      return;
    }
    if (isAtLeaf && leafLaneCount * LEAF_LANE_WEIGHT >= nodeLaneCount) {
      visitLeaf(scene, query, ray, traversal, stack);
    }
  }
}

// A whole traversal, which a lane makes by itself.
INLINE Hit traverse(const Scene *scene, Ray ray, float tMax, SearchMode mode,
                    uint4 skippedVolumes) {
  RayQuery query = {copyRay(&ray), mode, skippedVolumes};
  Traversal traversal;
  DECLARE_STACK(stack, 0, 0, 0);
  TraversalRay traversalRay;
  setTraversalRay(scene, &query, NO_INDEX, &traversalRay);
  startTraversal(scene, &query, tMax, &traversal, &stack);
  finishTraversal(scene, &query, &traversalRay, &traversal, &stack);
  return traversal.hit;
}

INLINE Hit findClosest(const Scene *scene, Ray ray, float tMax) {
  return traverse(scene, ray, tMax, SEARCH_CLOSEST, (uint4)AIR);
}

INLINE Hit findAny(const Scene *scene, Ray ray, float tMax) {
  return traverse(scene, ray, tMax, SEARCH_ANY, (uint4)AIR);
}

// The one copy that rare queries share.
OUTLINE Hit traverseOutlined(const Scene *scene, Ray ray, float tMax, SearchMode mode,
                             uint4 skippedVolumes) {
  return traverse(scene, ray, tMax, mode, skippedVolumes);
}

INLINE Hit findClosestOutlined(const Scene *scene, Ray ray, float tMax) {
  return traverseOutlined(scene, copyRay(&ray), tMax, SEARCH_CLOSEST, (uint4)AIR);
}

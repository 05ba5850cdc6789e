// The kernel that renders. One loop serves every ray of every sample: each iteration, lanes whose
// query has ended shade its hit or start another ray, and then all traverse together.

#include "tracing.cl"
#include "classic.cl"
#include "slot.cl"
#include "work_queue.cl"

typedef enum {
  // The segment is the path's own ray, or a shadow ray from its last vertex.
  STAGE_PATH_RAY,
  STAGE_SHADOW_RAY,
  // The lane has no segment, and its path goes on.
  STAGE_BOUNCE,
  // The path has ended, and is not yet added to its slot.
  STAGE_PATH_END,
  STAGE_NEXT_SAMPLE,
  STAGE_FINISHED
} Stage;

// What a lane keeps between iterations. Arrays are declared outside it, or all of it would leave
// registers.
typedef struct {
  Stage stage;
  // Whether the segment's query has yet to start.
  bool hasNewQuery;
  Segment segment;
  Traversal traversal;
  Path path;
  // Of a shadow ray: what it adds if unoccluded, its emitter's body, and the stage that follows it.
  float3 lightRadiance;
  uint lightBody;
  bool isLightIndirect;
  Stage stageAfterShadow;
  WorkItem item;
  Sum sum;
} Lane;

// The volumes around the path, and around its shadow ray.
#define PATH_INTERIOR 0
#define SHADOW_INTERIOR (HAS_SHADOW_SEGMENTS ? 1 : 0)

// Whether shadow rays take iterations of the loop. If not, each is traced where it is spawned.
#define HAS_SHADOW_STAGE (HAS_LIGHTS && !HAS_CLASSIC && HAS_SHARED_LOOP)

INLINE bool isAtShadowRay(const Lane *lane) {
  return HAS_SHADOW_STAGE && lane->stage == STAGE_SHADOW_RAY;
}

INLINE bool hasSegment(const Lane *lane) {
  return lane->stage == STAGE_PATH_RAY || isAtShadowRay(lane);
}

INLINE bool isAnyHitQuery(const Lane *lane) {
  return isAtShadowRay(lane) && (!HAS_SHADOW_SEGMENTS || lane->segment.mode == SEARCH_ANY);
}

// Takes the closest hit of a path's ray, or of a shadow ray that may pass it. Returns whether a
// shadow ray's radiance is now final.
INLINE bool shadeHit(const Scene *scene, Lane *lane, Interior *interiors, Branches *branches) {
  Path *path = &lane->path;
  bool isShadow = HAS_SHADOW_SEGMENTS && isAtShadowRay(lane);
  Interior *interior = interiors + (isShadow ? SHADOW_INTERIOR : PATH_INTERIOR);
  float3 transmittance = 1.0f;
  Vertex vertex;
  SegmentEvent event =
      advanceSegment(scene, &lane->segment, lane->traversal.hit, interior, &transmittance, &vertex);
  if (isShadow) {
    lane->lightRadiance *= transmittance;
    lane->hasNewQuery = event == SEGMENT_CONTINUES;
    return resolveShadowEvent(scene, &lane->segment, event, interior, &lane->lightRadiance);
  }
  // The two are equal, and this frees the registers of one while the path's own ray is traced.
  path->ray.direction = lane->segment.ray.direction;
  path->throughput *= transmittance;
  event = resolvePathEvent(scene, path, &lane->segment, event, interior, &vertex);
  if (event == SEGMENT_CONTINUES) {
    lane->hasNewQuery = true;
    return false;
  }
  if (HAS_CLASSIC) {
    bool isAlive = (event == SEGMENT_AT_VERTEX &&
                    shadeClassically(scene, path, &vertex, interior, branches)) ||
                   popBranch(path, interior, branches);
    lane->stage = isAlive ? STAGE_BOUNCE : STAGE_PATH_END;
    return false;
  }
  Connection connection;
  connection.light = 0.0f;
  lane->isLightIndirect = path->bounces > 0;
  bool isAlive =
      event == SEGMENT_AT_VERTEX && shadeVertex(scene, path, &vertex, interior, &connection);
  lane->stage = isAlive ? STAGE_BOUNCE : STAGE_PATH_END;
  if (HAS_LIGHTS && !HAS_SHADOW_STAGE && largest(connection.light) > 0.0f) {
    deliver(scene, path, traceShadow(scene, connection.shadow, interior, connection.light),
            lane->isLightIndirect ? 2 : 1);
  } else if (HAS_SHADOW_STAGE && largest(connection.light) > 0.0f) {
    startShadowSegment(&lane->segment, connection.shadow, interior, interiors + SHADOW_INTERIOR);
    lane->lightRadiance = connection.light;
    lane->lightBody = connection.shadow.body;
    lane->stageAfterShadow = lane->stage;
    lane->stage = STAGE_SHADOW_RAY;
    lane->hasNewQuery = true;
  }
  return false;
}

// Takes the results of the queries that have ended.
INLINE void resolveQueries(const Scene *scene, Lane *lane, Interior *interiors,
                           Branches *branches) {
  bool hasResult = !HAS_VOTES || (hasSegment(lane) && !isTraversing(&lane->traversal));
  bool needsShading = hasResult && !isAnyHitQuery(lane);
  bool isLightFinal = false;
  if (hasResult && !needsShading) {
    isLightFinal = resolveAnyHit(scene, &lane->segment, lane->traversal.hit, &lane->lightRadiance);
    lane->hasNewQuery = !isLightFinal;
  } else if (needsShading) {
    isLightFinal = shadeHit(scene, lane, interiors, branches);
  }
  if (HAS_SHADOW_STAGE && isLightFinal) {
    deliver(scene, &lane->path,
            applyEmitterTexture(scene, &lane->segment, lane->lightBody, lane->lightRadiance),
            lane->isLightIndirect ? 2 : 1);
    lane->stage = lane->stageAfterShadow;
  }
}

INLINE void addSample(const Scene *scene, Lane *lane, global float *sums) {
  Launch launch = loadLaunch(scene);
  global float *slot = sums + lane->item.slotOffset;
  float3 radiance = finishPath(scene, &lane->path);
  if (isfinite(radiance.x + radiance.y + radiance.z)) {
    addTo(&lane->sum, radiance);
    if (HAS_LAYERS && launch.slotWords > SLOT_ID) {
      addLayers(slot, &lane->path.layers, centrality(scene, lane->path.sampler));
    }
  } else {
    count(scene, COUNTER_NON_FINITE);
  }
  lane->item.sample += launch.lanes;
  if (lane->item.sample >= launch.endSample) {
    storeSum(lane->sum, slot + SLOT_COLOR);
  }
}

// Adds the paths that have ended to their slots, and starts new ones. All lanes call this together.
INLINE void regeneratePaths(const Scene *scene, Lane *lane, Interior *interior, WorkQueue *queue,
                            global float *sums) {
  Launch launch = loadLaunch(scene);
  if (lane->stage == STAGE_PATH_END) {
    addSample(scene, lane, sums);
    lane->stage = STAGE_NEXT_SAMPLE;
  }
  bool needsItem = lane->stage == STAGE_NEXT_SAMPLE && lane->item.sample >= launch.endSample;
  uint index = claimItem(queue, needsItem);
  if (needsItem && index < launch.itemCount) {
    locateItem(queue, launch, index, &lane->item);
    if (lane->item.sample < launch.endSample) {
      lane->sum = loadSum(sums + lane->item.slotOffset + SLOT_COLOR);
    }
  } else if (needsItem && index != NO_INDEX) {
    lane->stage = STAGE_FINISHED;
  }
  if (lane->stage == STAGE_NEXT_SAMPLE && lane->item.sample < launch.endSample) {
    startPath(scene, &lane->path, lane->item.pixel, lane->item.sample, interior);
    bool isBlocked = HAS_LENS_CAMERA && lane->path.throughput.x == 0.0f;
    lane->stage = isBlocked ? STAGE_PATH_END : STAGE_BOUNCE;
  }
}

// Gives the lanes that have no segment their path's next ray, or the camera ray of a new path.
INLINE void spawnRays(const Scene *scene, Lane *lane, Interior *interior, WorkQueue *queue,
                      global float *sums) {
  if (countLanes(lane->stage == STAGE_PATH_END || lane->stage == STAGE_NEXT_SAMPLE) > 0) {
    regeneratePaths(scene, lane, interior, queue, sums);
  }
  if (lane->stage == STAGE_BOUNCE) {
    startPathSegment(&lane->path, &lane->segment);
    lane->stage = STAGE_PATH_RAY;
    lane->hasNewQuery = true;
  }
}

INLINE void traceQueries(const Scene *scene, Lane *lane, Stack *stack) {
  RayQuery query = {copyRay(&lane->segment.ray), isAnyHitQuery(lane) ? SEARCH_ANY : SEARCH_CLOSEST,
                    (uint4)AIR};
  // Computed again each iteration, so that it takes no registers while other lanes shade.
  TraversalRay ray;
  setTraversalRay(scene, &query,
                  HAS_VOTES && !lane->hasNewQuery ? lane->traversal.instance : NO_INDEX, &ray);
  if (!HAS_VOTES || lane->hasNewQuery) {
    startTraversal(scene, &query, lane->segment.tMax, &lane->traversal, stack);
    lane->hasNewQuery = false;
  }
  if (HAS_VOTES && HAS_BVH) {
    resumeTraversal(scene, &query, &ray, &lane->traversal, stack);
  } else {
    finishTraversal(scene, &query, &ray, &lane->traversal, stack);
  }
}

KERNEL_BODY void renderItems(uint thread, local uint *localStack, global float *sums,
                             global uint *counters, global const uint *schedule, SCENE_PARAMETERS) {
  DECLARE_SCENE;
  DECLARE_STACK(stack, localStack, LOCAL_STACK_SIZE, thread);
  WorkQueue queue = openQueue(loadLaunch(&scene), schedule, counters + RESERVED_ITEMS_WORD, thread);
  Interior interiors[SHADOW_INTERIOR + 1];
  Branches branches;
  branches.size = 0;
  branches.splits = 0;
  Lane lane;
  lane.stage = STAGE_NEXT_SAMPLE;
  lane.hasNewQuery = false;
  lane.item.sample = NO_INDEX;
  lane.traversal.link = END_OF_TRAVERSAL;
  lane.traversal.instance = NO_INDEX;
  // A lane that never gets a ray still goes through the warp's traversals.
  startSegment(&lane.segment, (Ray){(float3)0.0f, (float3)1.0f, 0.0f}, FAR, false, 0.0f, 0.0f);
  while (true) {
    // In lockstep, no lane starts a bounce while another has a shadow ray, so that all shade at
    // once.
    if (HAS_REFILL || !HAS_SHADOW_STAGE || countLanes(isAtShadowRay(&lane)) == 0) {
      spawnRays(&scene, &lane, interiors + PATH_INTERIOR, &queue, sums);
    }
    if (countLanes(hasSegment(&lane)) > 0) {
      traceQueries(&scene, &lane, &stack);
      resolveQueries(&scene, &lane, interiors, &branches);
    } else if (countLanes(lane.stage != STAGE_FINISHED) == 0) {
      break;
    }
  }
  reportCounts(&scene, counters, thread);
}

// sums holds rows of lanes of slots, and schedule lists the blocks to render.
VOTING_KERNEL void render(global float *sums, global uint *counters, SCENE_PARAMETERS,
                          global const uint *schedule) {
#if LOCAL_STACK_SIZE > 0
  local uint stacks[LOCAL_STACK_SIZE * GROUP_SIZE];
  local uint *NOT_PROPAGATED localStack = stacks;
#else
  local uint *localStack = 0;
#endif
  renderItems(get_global_id(0), localStack, sums, counters, schedule, SCENE_MEMBERS);
}

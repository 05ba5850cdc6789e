// Rays, hits and links.

// Beyond any scene, but finite: nodes' empty slots lie at infinity.
#define FAR 1e30f

#define NO_INDEX 0xffffffffu

// The direction has unit length in world space. In a shape's own space it keeps the world's
// distances instead.
typedef struct {
  float3 origin;
  float3 direction;
  // From 0 when the shutter opens to 1 when it closes.
  float time;
} Ray;

// Where a ray first meets one shape. The meaning of place is the shape's own.
typedef struct {
  float distance;
  float2 place;
} Contact;

typedef struct {
  Contact contact;
  uint link;
  // The placement that a triangle was met through, or NO_INDEX.
  uint instance;
} Hit;

// A point on a shape, with the normal of its front, which need not have unit length.
typedef struct {
  float3 position;
  float3 normal;
} Point;

INLINE uint makeLink(uint kind, uint index) {
  return kind << INDEX_BITS | index;
}

INLINE uint kindOf(uint link) {
  return link >> INDEX_BITS;
}

INLINE uint indexOf(uint link) {
  return link & ((1u << INDEX_BITS) - 1);
}

// An outlined function takes a struct by its address, which would move whatever holds the original
// out of a GPU's registers. An assignment does not help, since the compiler elides it.
INLINE Ray copyRay(const Ray *ray) {
  Ray copy = {ray->origin, ray->direction, ray->time};
  return copy;
}

INLINE float3 pointAt(Ray ray, float distance) {
  return ray.origin + ray.direction * distance;
}

INLINE Contact contactAt(float distance, float first, float second) {
  Contact contact = {distance, (float2)(first, second)};
  return contact;
}

INLINE Contact noContact(void) {
  return contactAt(FAR, 0.0f, 0.0f);
}

// With explicit fma, every inlined copy rounds alike. Which one a lane runs depends on its warp.
INLINE float3 transformVector(Matrix matrix, float3 vector) {
  return fma(matrix.z, (float3)vector.z, fma(matrix.y, (float3)vector.y, matrix.x * vector.x));
}

INLINE Ray rayToLocal(Placement placement, Ray ray) {
  Ray moved = {transformVector(placement.toLocal, ray.origin - placement.origin),
               transformVector(placement.toLocal, ray.direction), ray.time};
  return moved;
}

INLINE Point pointToWorld(Placement placement, Point point) {
  Point moved = {times(placement.toWorld, point.position) + placement.origin,
                 transposeTimes(placement.toLocal, point.normal)};
  return moved;
}

// How far a body has moved at a time. Rays are moved the other way, so shapes need know nothing.
INLINE float3 shiftOf(const Scene *scene, uint body, float time) {
  return HAS_MOTION ? loadBody(scene, body).motion * time : (float3)0.0f;
}

// Whether a kernel calls outlined functions. Only speed depends on this being right.
#define HAS_OUTLINES                                                                \
  (HAS_PATTERNS || HAS_IMAGES || HAS_VERTEX_COLORS || HAS_CUTOUTS || HAS_FILTERS || \
   HAS_TOUCHING || HAS_CLEAR_SURFACES || HAS_LIT_INTERIORS || HAS_STRADDLING_CAMERA)

// The copy of the scene that outlined functions take. A choice made at run time would take the
// address of the original, which would then leave a GPU's registers too.
INLINE const Scene *inMemory(const Scene *scene) {
  return HAS_OUTLINES ? scene->inMemory : scene;
}

INLINE void count(const Scene *scene, uint counter) {
  if (HAS_WORK_COUNTS || counter == COUNTER_RAYS || counter == COUNTER_NON_FINITE) {
    scene->counts[counter]++;
  }
}

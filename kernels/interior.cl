// The volumes of glass and fog that a path is inside. The one with the highest index fills the
// space (Schmidt and Budge 2002).

// In rising order.
typedef struct {
  uint volumes[MAX_NESTING];
  uint size;
} Interior;

// Up to four faces that coincide. Each is its volume times two, plus one if the ray enters it
// there; unused places are zero.
typedef uint4 Crossings;

INLINE uint filling(const Interior *interior) {
  return HAS_VOLUMES && interior->size > 0 ? interior->volumes[interior->size - 1] : AIR;
}

// The volume that sets the index of refraction: fog takes that of the glass around it.
INLINE uint glassIn(const Scene *scene, const Interior *interior) {
  if (!HAS_FOG) {
    return filling(interior);
  }
  for (uint place = interior->size; HAS_GLASS && place > 0; place--) {
    if (loadVolume(scene, interior->volumes[place - 1]).glassBody != NO_INDEX) {
      return interior->volumes[place - 1];
    }
  }
  return AIR;
}

// Most interiors are empty or nearly so, and an assignment would copy every place.
INLINE void copyInterior(const Interior *from, Interior *to) {
  to->size = HAS_VOLUMES ? from->size : 0;
#pragma unroll 1
  for (uint place = 0; place < to->size; place++) {
    to->volumes[place] = from->volumes[place];
  }
}

// For a ray that meets nothing. It may have slipped out at an edge, or the fog have moved away.
INLINE void leaveBoundedFog(const Scene *scene, Interior *interior) {
  while (loadVolume(scene, filling(interior)).boundedFog) {
    interior->size--;
  }
}

INLINE Crossings withCrossing(Crossings crossings, Body body, bool front) {
  return (Crossings)(body.volume << 1 | (front != body.insideOut), crossings.xyz);
}

// Where a volume is, or would be.
INLINE uint placeOf(const Interior *interior, uint volume) {
  uint place = 0;
  while (place < interior->size && interior->volumes[place] < volume) {
    place++;
  }
  return place;
}

INLINE bool isInside(const Interior *interior, uint volume) {
  uint place = placeOf(interior, volume);
  return place < interior->size && interior->volumes[place] == volume;
}

// Adding a volume twice, or removing an absent one, changes nothing. So each face corrects what a
// path believes, and open meshes work.
INLINE void setInside(Interior *interior, uint volume, bool inside) {
  uint place = placeOf(interior, volume);
  bool present = isInside(interior, volume);
  if (inside && !present && interior->size < MAX_NESTING) {
#pragma unroll 1
    for (uint moved = interior->size++; moved > place; moved--) {
      interior->volumes[moved] = interior->volumes[moved - 1];
    }
    interior->volumes[place] = volume;
  } else if (!inside && present) {
#pragma unroll 1
    for (interior->size--; place < interior->size; place++) {
      interior->volumes[place] = interior->volumes[place + 1];
    }
  }
}

// Puts the interior before or beyond the faces, and returns the volume that fills it there.
INLINE uint moveTo(Interior *interior, Crossings crossings, bool beyond) {
  for (; crossings.x != 0; crossings = (Crossings)(crossings.yzw, 0)) {
    setInside(interior, crossings.x >> 1, (crossings.x & 1) == beyond);
  }
  return filling(interior);
}

// The directions in which a point may see the tube around an emitter: a range of turns around its
// axis, and one of cosines with it.

typedef struct {
  // 0 if there is no tube, or the point is within it.
  float solidAngle;
  float turns;
  float low;
  float high;
  // Of the middle turn, in the frame around the axis.
  float2 toward;
} Wedge;

INLINE float highestCosine(float height, float nearest, float farthest) {
  float aside = height > 0.0f ? nearest : farthest;
  return LESSER(height / sqrt(square(height) + square(aside)) + ROUNDING, 1.0f);
}

INLINE Wedge wedgeOf(BoundedLight light, float3 from) {
  Wedge wedge = {0.0f, 0.0f, 0.0f, 0.0f, (float2)0.0f};
  if (!(HAS_COLUMNS || HAS_ELLIPSOIDS) || light.tubeRadius == 0.0f) {
    return wedge;
  }
  float3 offset = transposeTimes(frameAround(light.axis), light.center - from);
  float aside = sqrt(dot2(offset.xy, offset.xy));
  float nearest = GREATER(aside - light.tubeRadius, 0.0f);
  float farthest = aside + light.tubeRadius;
  if (nearest > 0.0f || fabs(offset.z) > light.halfLength) {
    wedge.turns = nearest > 0.0f ? asin(LESSER(light.tubeRadius / aside, 1.0f)) * M_1_PI_F : 1.0f;
    wedge.low = -highestCosine(light.halfLength - offset.z, nearest, farthest);
    wedge.high = highestCosine(light.halfLength + offset.z, nearest, farthest);
    wedge.solidAngle = 2.0f * M_PI_F * wedge.turns * (wedge.high - wedge.low);
    wedge.toward = nearest > 0.0f ? offset.xy / aside : (float2)(1.0f, 0.0f);
  }
  return wedge;
}

// Uniform over the wedge.
INLINE float3 sampleWedge(Wedge wedge, float3 axis, float2 random) {
  float cosine = mix(wedge.low, wedge.high, random.x);
  // Half a turn is where onCircle is at its most precise.
  float2 turned =
      -sqrtOrZero(1.0f - square(cosine)) * onCircle(0.5f + wedge.turns * (random.y - 0.5f));
  float2 across = turned.x * wedge.toward + turned.y * (float2)(-wedge.toward.y, wedge.toward.x);
  return unit(times(frameAround(axis), (float3)(across, cosine)));
}

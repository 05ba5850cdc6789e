// Small vector operations. Drivers' own normalize and length guard against overflow, at a price.

INLINE float square(float value) {
  return value * value;
}

INLINE float dot3(float3 a, float3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

INLINE float dot2(float2 a, float2 b) {
  return a.x * b.x + a.y * b.y;
}

INLINE float3 unit(float3 vector) {
  return vector * (1.0f / sqrt(dot3(vector, vector)));
}

// For a vector whose length is off 1 by rounding alone. One Newton step needs no root or division.
INLINE float3 renormalize(float3 vector) {
  return vector * (1.5f - 0.5f * dot3(vector, vector));
}

INLINE float largest(float3 vector) {
  float ofTwo = GREATER(vector.x, vector.y);
  return GREATER(ofTwo, vector.z);
}

INLINE float smallest(float3 vector) {
  float ofTwo = LESSER(vector.x, vector.y);
  return LESSER(ofTwo, vector.z);
}

INLINE float within(float value, float low, float high) {
  float atLeastLow = GREATER(value, low);
  return LESSER(atLeastLow, high);
}

INLINE float sqrtOrZero(float value) {
  return sqrt(GREATER(value, 0.0f));
}

// Finite even for zero components, so that slab tests never compute 0 * infinity.
INLINE float3 safeInverse(float3 direction) {
  float3 size = fabs(direction);
  return 1.0f / copysign(GREATER(size, (float3)1e-20f), direction);
}

// a * b - c * d with the right sign and no cancellation, by Kahan's method.
INLINE float3 differenceOfProducts(float3 a, float3 b, float3 c, float3 d) {
  float3 rounded = c * d;
  return fma(a, b, -rounded) + fma(-c, d, rounded);
}

// Accurate in each component, even for the edges of a sliver.
INLINE float3 exactCross(float3 a, float3 b) {
  return differenceOfProducts(a.yzx, b.zxy, a.zxy, b.yzx);
}

// The roots of a t^2 - 2 b t + c, or negative numbers. This form also solves the linear case.
INLINE float2 rootsOf(float a, float b, float c, float discriminant) {
  float q = b + copysign(sqrtOrZero(discriminant), b);
  return discriminant < 0.0f ? (float2)-1.0f : (float2)(c / q, q / a);
}

INLINE float3 times(Matrix matrix, float3 vector) {
  return matrix.x * vector.x + matrix.y * vector.y + matrix.z * vector.z;
}

INLINE float3 transposeTimes(Matrix matrix, float3 vector) {
  return (float3)(dot3(matrix.x, vector), dot3(matrix.y, vector), dot3(matrix.z, vector));
}

// An orthonormal basis whose z is the given unit vector (Duff et al. 2017).
INLINE Matrix frameAround(float3 z) {
  // Zero and rounding noise around it take one side, as they do in the reference.
  float side = z.z < -1e-4f ? -1.0f : 1.0f;
  float a = -1.0f / (side + z.z);
  float b = z.x * z.y * a;
  Matrix frame = {(float3)(1.0f + side * z.x * z.x * a, side * b, -side * z.x),
                  (float3)(b, side + z.y * z.y * a, -z.y), z};
  return frame;
}

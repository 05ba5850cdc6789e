// Images and normal maps.

INLINE global const uint *texelsOf(const Scene *scene, Image image) {
  global const uint *even = image.bank == 0 ? scene->allTexel0 : scene->allTexel2;
  global const uint *odd = image.bank == 1 ? scene->allTexel1 : scene->allTexel3;
  return (image.bank & 1 ? odd : even) + image.firstTexel;
}

// 2^(exponent - 136), in two factors that are both normal floats. Intel's CPU runtime has no ldexp
// for sub-groups of 32.
INLINE float decodeExponent(uint exponent) {
  return as_float((exponent / 2 + 64) << 23) * as_float(((exponent + 1) / 2 + 54) << 23);
}

INLINE float3 decodeTexel(const Scene *scene, Image image, uint x, uint y) {
  uint bytes = readWord(texelsOf(scene, image) + (y * image.width + x));
  // Alpha, the fourth channel, comes round to the top byte.
  uint3 shifts =
      image.channel == CHANNEL_RGB ? (uint3)(16, 8, 0) : (uint3)((16 - 8 * image.channel) & 31);
  uint3 levels = (uint3)bytes >> shifts & 255;
  if (image.encoding == ENCODING_SRGB) {
    return (float3)(loadSrgbLevel(scene, levels.x).value, loadSrgbLevel(scene, levels.y).value,
                    loadSrgbLevel(scene, levels.z).value);
  }
  float scale = image.encoding == ENCODING_RGBE ? decodeExponent(bytes >> 24) : 1.0f / 255.0f;
  return convert_float3(levels) * scale;
}

// Brings a coordinate between 0 and 1.
INLINE float folded(float coordinate, uint wrap) {
  float period = wrap == WRAP_REPEAT ? floor(coordinate) : 2.0f * floor(0.5f * coordinate + 0.5f);
  return wrap == WRAP_CLAMP ? within(coordinate, 0.0f, 1.0f) : fabs(coordinate - period);
}

// Filters after decoding.
INLINE float3 imageColor(const Scene *scene, Image image, float2 uv) {
  float u = folded(dot2(image.toU.xy, uv) + image.toU.z, image.wrapU);
  float v = folded(dot2(image.toV.xy, uv) + image.toV.z, image.wrapV);
  uint2 size = (uint2)(image.width, image.height);
  // Measured from the centre of the texel before the first, so that it is never negative.
  float2 place = (float2)(u, 1.0f - v) * convert_float2(size) + 0.5f;
  place = image.nearest ? floor(place + 0.5f) : place;
  uint2 whole = min(convert_uint2_sat(place), size);
  float2 part = place - convert_float2(whole);
  int2 repeats = (uint2)(image.wrapU, image.wrapV) == WRAP_REPEAT;
  uint2 low = whole == 0 ? (repeats ? size - 1 : (uint2)0) : whole - 1;
  uint2 high = whole == size ? (repeats ? (uint2)0 : size - 1) : whole;
  float3 above = mix(decodeTexel(scene, image, low.x, low.y),
                     decodeTexel(scene, image, high.x, low.y), part.x);
  float3 below = mix(decodeTexel(scene, image, low.x, high.y),
                     decodeTexel(scene, image, high.x, high.y), part.x);
  return mix(above, below, part.y);
}

// The normal that a map gives in place of the front's; that one if the chart has no directions.
INLINE float3 mappedNormal(const Scene *scene, uint map, Chart first, Chart second, float3 normal) {
  Image image = loadImage(scene, map);
  Chart chart = HAS_SECOND_UVS && image.secondUvs ? second : first;
  float3 mapped = 2.0f * imageColor(scene, image, chart.uv) - 1.0f;
  // The slopes turn with the image.
  float2 slopes = image.toU.xy * (mapped.x / sqrt(dot2(image.toU.xy, image.toU.xy))) +
                  image.toV.xy * (mapped.y / sqrt(dot2(image.toV.xy, image.toV.xy)));
  slopes *= image.slopeScale;
  float3 tangent = unit(cross(chart.towardV / largest(fabs(chart.towardV)), normal));
  float3 bitangent = cross(normal, tangent);
  float3 result = tangent * (dot3(tangent, chart.towardU) < 0.0f ? -slopes.x : slopes.x) +
                  bitangent * slopes.y + normal * GREATER(mapped.z, MIN_VIEW_COSINE);
  return dot3(result, result) > 0.0f ? unit(result) : normal;
}

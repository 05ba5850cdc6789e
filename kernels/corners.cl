// What a mesh's corners hold for textures, and the triangles' holes that alpha makes.

#define HAS_EXTRAS (HAS_SECOND_UVS || HAS_VERTEX_COLORS || HAS_TANGENTS)

// The indices of a triangle's records in the tables of extras; NO_INDEX where it has none.
INLINE Extras extrasOf(const Scene *scene, Body body, Triangle triangle) {
  Extras own = {NO_INDEX, NO_INDEX, NO_INDEX};
  if (HAS_EXTRAS && body.extras != NO_INDEX) {
    Extras first = loadExtras(scene, body.extras);
    uint place = placeInMesh(triangle);
    own.secondUvs = HAS_SECOND_UVS ? add_sat(first.secondUvs, place) : NO_INDEX;
    own.colors = HAS_VERTEX_COLORS ? add_sat(first.colors, place) : NO_INDEX;
    own.bitangents = HAS_TANGENTS ? add_sat(first.bitangents, place) : NO_INDEX;
  }
  return own;
}

INLINE CornerUvs secondUvsOf(const Scene *scene, Extras extras, CornerUvs first) {
  return extras.secondUvs == NO_INDEX ? first : loadSecondUvs(scene, extras.secondUvs).uvs;
}

INLINE float4 unpackColor(PackedColor color) {
  uint4 levels =
      (uint4)(color.redGreen, color.redGreen >> 16, color.blueAlpha, color.blueAlpha >> 16);
  return convert_float4(levels & 0xffff) / 65535.0f;
}

INLINE float4 vertexColorOf(const Scene *scene, Extras extras, float3 weights) {
  if (extras.colors == NO_INDEX) {
    return 1.0f;
  }
  CornerColors colors = loadCornerColors(scene, extras.colors);
  float4 first = unpackColor(colors.a);
  return first + (unpackColor(colors.b) - first) * weights.y +
         (unpackColor(colors.c) - first) * weights.z;
}

// A mesh's own tangents replace the direction of v that its UVs give.
INLINE Chart withBitangent(const Scene *scene, Extras extras, float3 weights, Chart chart) {
  if (extras.bitangents != NO_INDEX) {
    CornerBitangents at = loadCornerBitangents(scene, extras.bitangents);
    float3 bitangent = at.a * weights.x + at.b * weights.y + at.c * weights.z;
    chart.towardV = dot3(bitangent, bitangent) > 1e-12f ? bitangent : chart.towardV;
  }
  return chart;
}

// Whether a hit on a triangle whose body is not opaque lies in a hole. Asking within the traversal
// spares a ray through foliage from starting again at each leaf.
OUTLINE bool isInHole(const Scene *scene, uint bodyIndex, uint index, float2 place) {
  Body body = loadBody(scene, bodyIndex);
  Opacity opacity = loadOpacity(scene, body.opacity);
  if (!opacity.cutsOut) {
    return false;
  }
  float3 weights = (float3)(1.0f - place.x - place.y, place);
  Triangle triangle = loadTriangle(scene, index);
  Extras extras = extrasOf(scene, body, triangle);
  Site site = {(float3)0.0f, (float4)0.0f, vertexColorOf(scene, extras, weights)};
  if (HAS_IMAGES) {
    CornerUvs uvs = loadCornerUvs(scene, triangle.corners);
    site.uvs = (float4)(uvAt(uvs, weights), uvAt(secondUvsOf(scene, extras, uvs), weights));
  }
  return numberAt(scene, opacity.alpha, body, &site) < opacity.cutoff;
}

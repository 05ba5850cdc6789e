// Resolves a material at a vertex into what a path scatters by: one lobe, or a mix of several.

// Turns a Phong material into one of its lobes, and returns that lobe's weight.
INLINE float choosePhongLobe(Bsdf *bsdf, Phong phong, float choice) {
  if (choice >= phong.glossEnd) {
    bsdf->material = MATERIAL_DIFFUSE;
    return phong.diffuseWeight;
  }
  bool glossy = choice >= phong.mirrorEnd;
  bsdf->material = choice < phong.transparency ? MATERIAL_GLASS : MATERIAL_METAL;
  bsdf->color = 1.0f;
  bsdf->alpha = glossy ? phong.glossAlpha : 0.0f;
  return glossy ? phong.glossWeight : 1.0f;
}

// What cannot be mixed: a coat may have a normal of its own, glass changes the path's interior, and
// a polished metal makes caustics. Takes those layers out of the shares, and returns how often the
// coat, the glass and the metal are each worth sampling.
INLINE float3 setApart(const Finish *finish, bool coatIsBent, Shares *shares) {
  float3 worth = (float3)(0.0f, shares->glass, 0.0f);
  if (HAS_COATS && coatIsBent) {
    worth.x = GLOSS_EMPHASIS * shares->coat;
    shares->coat = 0.0f;
  }
  if (finish->alpha < SPECULAR_ALPHA) {
    worth.z = shares->metal * largest(tintedAlbedo(shares->facets, finish->color));
    shares->metal = 0.0f;
    // Rays have had their chance to pass a polished wall on their way here.
    shares->wall = 0.0f;
  }
  return worth;
}

// Turns layers into one of those set apart or into the mix of the rest, and returns its weight.
INLINE float chooseLayer(const Scene *scene, Bsdf *bsdf, const Finish *finish, Shares all,
                         bool coatIsBent, float choice) {
  Shares rest = all;
  float3 apart = HAS_PRINCIPLED ? setApart(finish, coatIsBent, &rest) : (float3)0.0f;
  bsdf->color = mixLobes(scene, finish, &rest, &bsdf->lobes);
  bsdf->material = MATERIAL_MIXED;
  float4 chances = bsdf->lobes.chances;
  float mixed = chances.x + chances.y + chances.z + chances.w;
  bsdf->lobes.chances = chances / GREATER(mixed, 1e-20f);
  float glassEnd = apart.x + apart.y;
  float metalEnd = glassEnd + apart.z;
  float total = metalEnd + mixed;
  float place = choice * total;
  if (!HAS_PRINCIPLED || place >= metalEnd) {
    return mixed > 0.0f ? total / mixed : 0.0f;
  }
  if (HAS_COATS && place < apart.x) {
    bsdf->material = MATERIAL_COAT;
    bsdf->color = COAT_REFLECTANCE;
    bsdf->alpha = finish->coatAlpha;
    return finish->coat * total / apart.x;
  }
  bsdf->color = finish->color;
  if (HAS_GLASS && place < glassEnd) {
    bsdf->material = MATERIAL_GLASS;
    bsdf->alpha = glassAlpha(bsdf);
    return total;
  }
  bsdf->material = MATERIAL_METAL;
  return total * all.metal / apart.z;
}

INLINE bool needsChoice(const Bsdf *bsdf) {
  return (HAS_PHONG && bsdf->material == MATERIAL_PHONG) || isPrincipled(bsdf);
}

// Resolves and aims what initBsdf gave, and returns the weight of the result. choice is read only
// if it needs one.
INLINE float resolveLobes(const Scene *scene, const Vertex *vertex, float3 toViewer, float choice,
                          Bsdf *bsdf) {
  const Surface *surface = &vertex->surface;
  float weight = 1.0f;
  bool isRoughMetal =
      HAS_ROUGH_METAL && bsdf->material == MATERIAL_METAL && bsdf->alpha >= SPECULAR_ALPHA;
  if (HAS_PHONG && bsdf->material == MATERIAL_PHONG) {
    weight = choosePhongLobe(bsdf, loadPhong(scene, shownBody(scene, vertex).detail), choice);
  } else if (isRoughMetal || isPrincipled(bsdf)) {
    Finish finish = isPrincipled(bsdf) ? finishAt(scene, shownBody(scene, vertex), &surface->site,
                                                  bsdf->color, bsdf->alpha)
                                       : metalFinish(bsdf->color, bsdf->alpha);
    bool coatIsBent = HAS_COAT_NORMALS && any(surface->coatNormal != surface->shadingNormal);
    weight = chooseLayer(scene, bsdf, &finish, sharesAt(scene, &finish, surface, toViewer),
                         coatIsBent, choice);
  }
  aimBsdf(bsdf, surface, toViewer);

  return weight;
}

package diopter.selftest.cases;

import java.util.List;
import java.util.Locale;

/** The analytic tests, grouped by the features that their kernel needs. */
public enum Family {
  SHAPES,
  MESHES,
  LENSES,
  MATERIALS,
  GLASS,
  DISPERSION,
  FOG,
  TEXTURES,
  MOTION,
  LIGHTS,
  PHOTONS,
  LENS_CAMERA,
  CLASSIC;

  public String getName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public List<TestCase> createCases() {
    return switch (this) {
      case SHAPES -> ShapeCases.createCases();
      case MESHES -> MeshCases.createCases();
      case LENSES -> LensCases.createCases();
      case MATERIALS -> MaterialCases.createCases();
      case GLASS -> GlassCases.createCases();
      case DISPERSION -> DispersionCases.createCases();
      case FOG -> FogCases.createCases();
      case TEXTURES ->
          concatenate(
              List.of(
                  TextureCases.createCases(),
                  NormalMapCases.createCases(),
                  AlphaCases.createCases()));
      case MOTION -> MotionCases.createCases();
      case LIGHTS -> concatenate(List.of(LightCases.createCases(), EnvironmentCases.createCases()));
      case PHOTONS -> PhotonCases.createCases();
      case LENS_CAMERA -> LensCameraCases.createCases();
      case CLASSIC -> ClassicCases.createCases();
    };
  }

  private static List<TestCase> concatenate(List<List<TestCase>> lists) {
    return lists.stream().flatMap(List::stream).toList();
  }
}

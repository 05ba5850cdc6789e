package diopter.flat;

import diopter.scene.Material;
import diopter.scene.Mesh;
import diopter.scene.Texture;
import diopter.world.Body;
import diopter.world.Geometry;
import diopter.world.LightSource;
import diopter.world.Traits;
import diopter.world.Volume;
import diopter.world.World;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;

/** What a kernel is specialised for. Each is a constant {@code HAS_…} in the kernel's source. */
public enum Feature {
  TRIANGLES,
  VERTEX_NORMALS,
  INSTANCES,
  SHAPES_IN_BVH,
  SPHERES,
  DOMES,
  QUADS,
  PLANES,
  BOXES,
  ELLIPSOIDS,
  DISKS,
  COLUMNS,
  LENSES,
  ASPHERES,
  MOTION,
  PATTERNS,
  IMAGES,
  VERTEX_COLORS,
  SECOND_UVS,
  NORMAL_MAPS,
  TANGENTS,
  CUTOUTS,
  FILTERS,
  PHONG,
  METAL,
  ROUGH_METAL,
  PRINCIPLED,
  COATS,
  COAT_MAPS,
  THIN_WALLS,
  UNLIT,
  GLASS,
  ROUGH_GLASS,
  ABSORPTION,
  FOG,
  HALOS,
  TOUCHING,
  CLEAR_SURFACES,
  LIT_INTERIORS,
  STRADDLING_CAMERA,
  LENS_CAMERA,
  EMITTERS,
  TEXTURED_EMITTERS,
  POINT_LIGHTS,
  DISTANT_LIGHTS,
  FLAT_LIGHTS,
  BOUNDED_LIGHTS,
  ENVIRONMENT,
  LIGHT_TREE,
  CAUSTICS,
  DISPERSION,
  LAYERS,
  CLAMP,
  CLASSIC,
  WORK_COUNTS;

  /** The features that change no image where a scene does not use them. */
  public static Set<Feature> additive() {
    return EnumSet.complementOf(EnumSet.of(CLASSIC));
  }

  public static Set<Feature> of(World world, boolean countWork) {
    MaterialsInUse materials = new MaterialsInUse(Body.traitsOf(world.bodies()));
    Set<Feature> used = EnumSet.noneOf(Feature.class);
    for (Feature feature : values()) {
      if (feature.isUsed(world, materials, countWork)) {
        used.add(feature);
      }
    }
    return used;
  }

  private boolean isUsed(World world, MaterialsInUse materials, boolean countWork) {
    return switch (this) {
      case TRIANGLES -> has(world, Geometry.Triangles.class::isInstance);
      case VERTEX_NORMALS ->
          world.meshes().stream().anyMatch(mesh -> mesh.model().normals() != null);
      case INSTANCES ->
          has(world, each -> each instanceof Geometry.Triangles mesh && mesh.instanced());
      case SHAPES_IN_BVH -> world.topLevel().allowsShapesInTree() && world.countShapes() > 0;
      case SPHERES -> has(world, Geometry.Sphere.class::isInstance);
      case DOMES ->
          has(world, each -> each instanceof Geometry.Sphere sphere && sphere.anchor().isPresent());
      case QUADS -> has(world, Geometry.Quad.class::isInstance);
      case PLANES -> has(world, Geometry.Plane.class::isInstance);
      case BOXES -> has(world, Geometry.Box.class::isInstance);
      case ELLIPSOIDS -> has(world, Geometry.Ellipsoid.class::isInstance);
      case LENSES -> has(world, Geometry.Lens.class::isInstance);
      case ASPHERES ->
          has(world, each -> each instanceof Geometry.Lens lens && lens.profile().isAspheric());
      case METAL -> materials.include(Material.Metal.class);
      case ROUGH_METAL -> materials.haveRoughMetal();
      case PRINCIPLED -> materials.include(Material.Principled.class);
      case COATS -> materials.haveCoat(coat -> true);
      case COAT_MAPS -> materials.haveCoat(coat -> coat.normalMap() != null);
      case THIN_WALLS -> materials.any(each -> Traits.isThinWall(each.material()));
      case UNLIT -> materials.include(Material.Unlit.class);
      case CUTOUTS -> materials.any(Traits::cutsOut);
      case FILTERS -> materials.any(Traits::filters);
      case DISKS -> has(world, Geometry.Disk.class::isInstance);
      case COLUMNS -> has(world, Geometry.Column.class::isInstance);
      case MOTION -> world.hasMotion();
      case PATTERNS -> materials.any(Traits::hasPatterns);
      case IMAGES -> materials.haveTexture(Texture.Image.class::isInstance);
      case VERTEX_COLORS -> materials.haveTexture(Texture.VertexColor.class::isInstance);
      case SECOND_UVS ->
          materials.haveTexture(
              each -> each instanceof Texture.Image image && image.lookup().secondUvs());
      case NORMAL_MAPS -> materials.haveNormalMaps();
      case TANGENTS ->
          materials.haveNormalMaps()
              && world.meshes().stream()
                  .anyMatch(mesh -> mesh.model().extra(Mesh.Extra.TANGENTS) != null);
      case PHONG -> materials.include(Material.Phong.class);
      case GLASS -> world.volumes().stream().anyMatch(Volume::isGlass);
      case ROUGH_GLASS -> materials.haveRoughGlass();
      case ABSORPTION -> world.volumes().stream().anyMatch(each -> !each.absorption().isBlack());
      case FOG ->
          world.volumes().stream()
              .skip(1)
              .anyMatch(each -> !each.isGlass() || each.medium().density() > 0);
      case HALOS -> !world.halos().isEmpty();
      case TOUCHING -> world.bodies().stream().anyMatch(body -> body.boundary().touches());
      case LIT_INTERIORS -> world.hasLitInteriors();
      case CLEAR_SURFACES -> world.hasClearSurfaces();
      case TEXTURED_EMITTERS -> materials.any(Traits::hasTexturedEmission);
      case CLASSIC -> world.scene().image().isClassic();
      case STRADDLING_CAMERA -> world.volumes().size() > 1 && world.view().hasExtent();
      case LENS_CAMERA -> world.view().hasLenses();
      case EMITTERS -> materials.any(each -> each.material().emission() != null);
      case POINT_LIGHTS -> hasLight(world, LightSource.Point.class);
      case DISTANT_LIGHTS -> hasLight(world, LightSource.Distant.class);
      case FLAT_LIGHTS -> hasLight(world, LightSource.Flat.class);
      case BOUNDED_LIGHTS -> hasLight(world, LightSource.Bounded.class);
      case ENVIRONMENT -> world.scene().background().map() != null;
      case LIGHT_TREE -> world.lights().tree() != null;
      case CAUSTICS -> world.caustics().isUsed();
      case DISPERSION -> world.spectrum().isUsed();
      case LAYERS -> world.scene().image().layers();
      case CLAMP -> Double.isFinite(world.scene().image().clamp());
      case WORK_COUNTS -> countWork;
    };
  }

  private static boolean has(World world, Predicate<Geometry> test) {
    return world.primitives().stream().anyMatch(primitive -> test.test(primitive.geometry()));
  }

  private static boolean hasLight(World world, Class<? extends LightSource> kind) {
    return world.lights().sources().stream().anyMatch(kind::isInstance);
  }
}

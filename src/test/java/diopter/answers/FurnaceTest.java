package diopter.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.selftest.cases.Furnace;
import diopter.testing.Estimate;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Under a uniform sky, a convex body shows its colour and a lossless one vanishes. */
class FurnaceTest extends OnEveryBackend {

  static Stream<Arguments> convexSolids() {
    return everywhere(Solid.convex());
  }

  static Stream<Arguments> solids() {
    return everywhere(List.of(Solid.values()));
  }

  @ParameterizedTest
  @MethodSource("solids")
  void whiteFogVanishes(Solid solid, Furnace furnace) {
    String fog = Scenes.yaml("{density: %s, anisotropy: 0.5}", 3 / furnace.scale());
    Scene scene = furnace.createScene(solid.filledWith(fog, furnace.formatTransform()));
    Pixels.assertGrey(renderer.render(scene), 1);
  }

  @ParameterizedTest
  @MethodSource("convexSolids")
  void aMovingSolidNeverShadowsItself(Solid solid, Furnace furnace) {
    String object =
        Scenes.yaml(
            "{type: group, objects: [%s], motion: %s}",
            solid.of(Furnace.GREY, furnace.formatTransform()),
            new Vec3(0.4, 0.1, 0.3).times(furnace.scale()));
    furnace.createSelfIntersectionCase(solid.name(), object).run(renderer.backend());
  }

  @ParameterizedTest
  @CsvSource({
    "0.9, 0.5, 100, 0, 0",
    "1, 1, 0, 0, 0",
    "3, 5, 10, 0, 0",
    "1, 1, 5, 1, 0",
    "1, 1, 20, 0.7, 0.7",
    "1, 0, 1, 1, 1"
  })
  void phongMakesNoEnergy(
      double diffuse, double specular, double shininess, double reflective, double transparency) {
    Estimate found =
        measure(
            Solid.SPHERE,
            Scenes.yaml(
                "{type: phong, color: 1, diffuse: %s, specular: %s, shininess: %s, reflective: %s,"
                    + " transparency: %s}",
                diffuse, specular, shininess, reflective, transparency));
    // The roughest facets keep 1 - ln 2 of the light, and nothing else here loses more.
    assertThat(found.mean()).isBetween(1 - Math.log(2), 1 + found.margin());
  }

  @Test
  void phongWithoutAHighlightIsDiffuseBesideAMirror() {
    measure(Solid.SPHERE, "{type: phong, color: 0.5, diffuse: 0.8, specular: 0, reflective: 0.25}")
        .assertAgreesWith(measure(Solid.SPHERE, "{type: diffuse, color: 0.55}"));
  }

  @ParameterizedTest
  @EnumSource
  void aWhiteMirrorVanishes(Solid solid) {
    measure(solid, "{type: metal, color: 1}").assertIs(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"DIVERGING_LENS", "GULL_WING_LENS"})
  void aWhiteHollowVanishes(Solid solid) {
    measure(solid, "{type: diffuse, color: 1}").assertIs(1);
  }

  @Test
  void anEmittingShellIsAFurnaceToo() {
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 0, 3], fov: 20}
            image: {width: 8, height: 8, samples: 16}
            objects:
              - {type: sphere, center: [0, 0, 0], radius: 1, material: %s}
              - {type: sphere, center: [1, 0, 0], radius: 6,
                 material: {type: emitter, radiance: 1, two_sided: true}}
            """,
            Furnace.GREY);
    renderer.measure(scene).assertIs(0.5);
  }

  private static Stream<Arguments> everywhere(List<?> shapes) {
    return shapes.stream()
        .flatMap(shape -> Furnace.ALL.stream().map(furnace -> arguments(shape, furnace)));
  }

  private Estimate measure(Solid solid, String material) {
    Furnace furnace = Furnace.UNIT;
    return renderer.measure(furnace.createScene(solid.of(material, furnace.formatTransform())));
  }
}

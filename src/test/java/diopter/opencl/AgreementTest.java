package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.flat.Feature;
import diopter.image.Comparison;
import diopter.image.Image;
import diopter.render.Backend;
import diopter.scene.ImageSettings.Integrator;
import diopter.scene.Scene;
import diopter.selftest.cases.AgreementCases;
import diopter.selftest.cases.TestCase;
import diopter.testing.OpenCl;
import diopter.testing.Pixels;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import diopter.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The kernel follows the reference's paths, however it is specialised or laid out. */
class AgreementTest {

  @ParameterizedTest(name = "{0}")
  @MethodSource("diopter.selftest.cases.AgreementCases#createSceneCases")
  void theSpecialisedAndTheGeneralKernelsMatchTheReference(TestCase testCase) {
    Scene scene = testCase.scene();
    Image specialised;
    try (Backend backend = new OpenClBackend(OpenCl.device())) {
      specialised = Renderer.render(backend, scene).image();
    }
    for (Renderer other : Renderer.values()) {
      Pixels.assertMatch(Comparison.ofSameSamples(specialised, other.render(scene)));
    }
  }

  @ParameterizedTest
  @CsvSource({"OPENCL_WIDE, PATH", "OPENCL_NARROW, PATH", "OPENCL_NARROW, CLASSIC"})
  void everyFeatureAtOnceMatchesTheReference(Renderer renderer, Integrator integrator) {
    AgreementCases.createEveryFeatureCase(integrator).run(renderer.backend());
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "JAVA")
  void raysThroughACrowdMeetWhatTheReferencesDo(Renderer renderer) {
    AgreementCases.createTraversalCase().run(renderer.backend());
  }

  @Test
  void theSceneOfEveryFeatureHasEveryFeature() {
    Scene scene = Scenes.everyFeature();
    assertThat(Feature.of(World.of(scene.withImage(scene.image().withLayers(true))), true))
        .isEqualTo(OpenCl.EVERY_FEATURE);
  }

  @Test
  void aPlainSceneHasOnlyTheFeaturesThatItUses() {
    assertThat(Feature.of(World.of(Scenes.parse(Scenes.BALL)), false))
        .containsExactly(Feature.SHAPES_IN_BVH, Feature.SPHERES);
    assertThat(
            Feature.of(
                World.of(AgreementCases.createSolidScene(Solid.BOX, "{type: glass}")), false))
        .containsExactlyInAnyOrder(
            Feature.SHAPES_IN_BVH,
            Feature.BOXES,
            Feature.GLASS,
            Feature.POINT_LIGHTS,
            Feature.CAUSTICS);
  }
}

package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectReferenceImage;

import diopter.reference.ReferenceBackend;
import diopter.render.Backend;
import diopter.scene.ImageSettings;
import diopter.scene.Scene;
import diopter.testing.Checks;
import diopter.testing.Measurements;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import diopter.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Scenes in which a kernel must trace the same paths as the Java reference. */
public final class AgreementCases {
  private AgreementCases() {}

  /** The gallery, and scenes that each use few features. */
  public static List<TestCase> createSceneCases() {
    List<TestCase> cases = new ArrayList<>();
    try {
      Scenes.gallery().forEach(file -> cases.add(createFileCase(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    cases.add(
        createCase("triangles alone", createSolidScene(Solid.SMOOTH_MESH, "{type: diffuse}")));
    cases.add(
        createCase(
            "instances alone",
            createSolidScene(Solid.INSTANCED_MESH, "{type: metal, roughness: 0.4}")));
    cases.add(createCase("a lens alone", createSolidScene(Solid.GULL_WING_LENS, "{type: glass}")));
    return cases;
  }

  /** The scene in {@code file}, at a size that the reference renders quickly. */
  public static TestCase createFileCase(Path file) {
    return createCase(String.valueOf(file.getFileName()), Scenes.load(file, 96, 54, 16));
  }

  public static TestCase createEveryFeatureCase(ImageSettings.Integrator integrator) {
    return createCase("every feature, " + integrator, Scenes.everyFeature(integrator));
  }

  /** With one path of one bounce, a pixel identifies the object, its normal and its shadow. */
  public static TestCase createTraversalCase() {
    return new TestCase("BVH traversal", Scenes.crowd(), AgreementCases::assertSameHits);
  }

  public static Scene createSolidScene(Solid solid, String material) {
    return Scenes.parse(
        """
        camera: {position: [2, 1, 3], look_at: [0, 0, 0]}
        image: {width: 48, height: 48, samples: 16}
        background: {type: gradient, bottom: 0, top: 1}
        lights: [{type: point, position: [3, 3, 0], intensity: 10}]
        objects: [%s]
        """,
        solid.of(material, "[]"));
  }

  private static TestCase createCase(String name, Scene scene) {
    return new TestCase(name, scene, expectReferenceImage());
  }

  private static void assertSameHits(Backend backend, World world) {
    double[] actual = Pixels.greys(Measurements.render(backend, world).image());
    double[] expected = Pixels.greys(Measurements.render(new ReferenceBackend(), world).image());
    long divergedCount =
        IntStream.range(0, actual.length)
            .filter(index -> Math.abs(actual[index] - expected[index]) > 1e-3)
            .count();
    // A ray diverges only within rounding, under 0.001 pixel, of a silhouette or an edge.
    Checks.assertTrue(
        divergedCount < actual.length / 1000,
        "%s of %s pixels differ from the reference".formatted(divergedCount, actual.length));
    long distinctCount = Arrays.stream(expected).distinct().count();
    Checks.assertTrue(
        distinctCount > actual.length / 10,
        "the reference image has only %s distinct values".formatted(distinctCount));
  }
}

package diopter.selftest;

import diopter.bench.Suite;
import diopter.formats.source.FileNames;
import diopter.scene.ImageSettings;
import diopter.scene.Scene;
import diopter.selftest.cases.AgreementCases;
import diopter.selftest.cases.Family;
import diopter.selftest.cases.TestCase;
import diopter.testing.Gallery;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The self-test's contents, by name. */
public final class TestGroups {
  private static final String GALLERY = "gallery";
  private static final String CAUSTICS = "caustics";
  private static final String BENCHMARK_PREFIX = "bench-";

  /** Analytic shapes, one large mesh, and instances. */
  private static final List<String> BENCHMARK_SCENES = List.of("spheres", "colonnade", "knots");

  private TestGroups() {}

  /** In the order in which they run. */
  public static List<String> listNames() {
    List<String> names = new ArrayList<>();
    Stream.of(Family.values()).forEach(family -> names.add(family.getName()));
    names.addAll(List.of(GALLERY, CAUSTICS));
    BENCHMARK_SCENES.forEach(scene -> names.add(BENCHMARK_PREFIX + scene));
    return names;
  }

  /** Whether the group does nothing but compare a device with the reference. */
  public static boolean isComparison(String name) {
    return name.equals(GALLERY) || name.equals(CAUSTICS);
  }

  static TestGroup createGroup(String name, TargetDevice device) {
    // First, so that an unwritable temporary directory fails here and not in a static initializer.
    Path galleryDirectory = Gallery.getDirectory();
    if (name.startsWith(BENCHMARK_PREFIX)) {
      return createBenchmarkGroup(name.substring(BENCHMARK_PREFIX.length()), device);
    }
    if (name.equals(CAUSTICS)) {
      TestCase comparison =
          AgreementCases.createFileCase(galleryDirectory.resolve("caustics.yaml"));
      return new TestGroup(List.of(comparison), true, Optional.empty());
    }
    List<TestCase> cases =
        name.equals(GALLERY)
            ? createComparisons(ImageSettings.Integrator.PATH)
            : createFamilyCases(name, device);
    return new TestGroup(cases, false, Optional.empty());
  }

  private static List<TestCase> createFamilyCases(String name, TargetDevice device) {
    Family family =
        Stream.of(Family.values())
            .filter(each -> each.getName().equals(name))
            .findFirst()
            .orElseThrow();
    List<TestCase> cases = new ArrayList<>(family.createCases());
    // The classic integrator cannot share the gallery's kernel.
    if (family == Family.CLASSIC && !device.isReference()) {
      cases.addAll(createComparisons(ImageSettings.Integrator.CLASSIC));
    }
    return cases;
  }

  private static List<TestCase> createComparisons(ImageSettings.Integrator integrator) {
    List<TestCase> cases = new ArrayList<>(AgreementCases.createSceneCases());
    cases.add(AgreementCases.createEveryFeatureCase(integrator));
    cases.add(AgreementCases.createTraversalCase());
    return cases.stream()
        .filter(testCase -> testCase.scene().image().integrator() == integrator)
        .toList();
  }

  private static TestGroup createBenchmarkGroup(String sceneName, TargetDevice device) {
    try (Suite suite = Suite.unpack()) {
      Path file =
          suite.scenes().stream()
              .filter(each -> FileNames.stem(each).equals(sceneName))
              .findFirst()
              .orElseThrow();
      TestCase comparison = AgreementCases.createFileCase(file);
      Scene scene = comparison.scene();
      ImageSettings image =
          device.type() == TargetDevice.Type.GPU
              ? scene.image().withSize(1920, 1080)
              : scene.image().withSize(320, 180);
      return new TestGroup(
          device.isReference() ? List.of() : List.of(comparison),
          true,
          Optional.of(scene.withImage(image)));
    }
  }
}

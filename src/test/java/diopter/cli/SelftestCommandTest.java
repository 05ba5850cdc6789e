package diopter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.flat.Feature;
import diopter.opencl.Device;
import diopter.reference.ReferenceBackend;
import diopter.render.Backend;
import diopter.render.Tracer;
import diopter.scene.Scene;
import diopter.selftest.TargetDevice;
import diopter.testing.Faulty;
import diopter.testing.OpenCl;
import diopter.testing.Outcome;
import diopter.world.World;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** The command's report and exit code. {@code SharedCasesTest} runs all of its analytic cases. */
class SelftestCommandTest extends CommandFixture {
  private static final String FIRST_GROUP = "/devices/0/groups/0/";
  private static final String SECOND_GROUP = "/devices/0/groups/1/";

  /** Renders with too few bounces, as a miscompiled path loop might. */
  private record TruncatingBackend() implements Backend {
    @Override
    public String name() {
      return "truncating";
    }

    @Override
    public Tracer prepare(World world, boolean countWork) {
      Scene scene = world.scene();
      return new ReferenceBackend()
          .prepare(World.of(scene.withImage(scene.image().withMaxBounces(1))), countWork);
    }

    @Override
    public void close() {}
  }

  @Test
  void reportsATunedOpenClDeviceAndThenTheReference() {
    Device device = OpenCl.device();
    Outcome outcome =
        diopter(
            "selftest --only bench-spheres --tune group=32 --json --device "
                + device.selector()
                + ",java");
    Map<String, String> json = outcome.assertExit(0).json();
    assertThat(json)
        .containsEntry("/passed", "true")
        .containsEntry("/devices/0/name", device.name())
        .containsEntry("/devices/0/driver", device.driver())
        .containsEntry(FIRST_GROUP + "passed_count", "2")
        .containsKeys("/devices/0/driver_cache_disabled", FIRST_GROUP + "idle_share")
        .containsEntry("/devices/1/device", "java")
        .containsEntry("/devices/1/groups/0/passed_count", "1")
        .containsEntry("/devices/1/groups/0/compile_seconds", "null")
        .containsEntry("/devices/1/groups/0/idle_share", "null");
    for (String field :
        List.of(
            "compile_seconds",
            "seconds",
            "width",
            "height",
            "samples",
            "samples_per_second",
            "rays_per_second")) {
      assertThat(Double.parseDouble(json.get(FIRST_GROUP + field))).as(field).isPositive();
    }
  }

  @Test
  void omitsComparisonsOnTheReference() {
    Outcome outcome = diopter("selftest --device java --only classic,gallery").assertExit(0);
    assertThat(outcome.out())
        .contains("Device: java", "classic", "PASSED")
        .doesNotContain("gallery");
    assertThat(outcome.err()).contains("not compared with itself");
  }

  @Test
  void reportsWrongValuesAndWrongImages() {
    Outcome outcome =
        runSelftest("dispersion,caustics", List.of(features -> new TruncatingBackend()));
    Map<String, String> json = outcome.assertExit(1).json();
    assertThat(json)
        .containsEntry("/passed", "false")
        .containsEntry("/devices/0/passed", "false")
        .containsEntry(FIRST_GROUP + "failures/0/case", "white furnace")
        .containsEntry(SECOND_GROUP + "failures/0/case", "caustics.yaml");
    assertThat(json.get(FIRST_GROUP + "failures/0/message")).contains("expected 1.0");
    assertThat(outcome.err()).contains("FAILED white furnace", "FAILED: 0 of 3 cases");
  }

  @Test
  void continuesAfterADeviceError() {
    Map<String, String> json =
        runSelftest(
                "dispersion,caustics", List.of(features -> Faulty.after(1, new ReferenceBackend())))
            .assertExit(1)
            .json();
    assertThat(json)
        .containsEntry(FIRST_GROUP + "passed_count", "1")
        .containsEntry(FIRST_GROUP + "failures/0/message", "it fell off the bus")
        .containsEntry(SECOND_GROUP + "passed_count", "1");
  }

  @Test
  void reportsACompileErrorOnceAndTestsTheNextDevice() {
    Map<String, String> json =
        runSelftest(
                "dispersion",
                List.of(
                    features -> Faulty.after(-1, new ReferenceBackend()),
                    features -> new ReferenceBackend()))
            .assertExit(1)
            .json();
    assertThat(json)
        .containsEntry("/passed", "false")
        .containsEntry(FIRST_GROUP + "passed_count", "0")
        .containsEntry(FIRST_GROUP + "compile_seconds", "null")
        .containsEntry(FIRST_GROUP + "failures/0/case", "compile")
        .doesNotContainKey(FIRST_GROUP + "failures/1/case")
        .containsEntry("/devices/1/passed", "true");
  }

  @Test
  void compilesOneKernelPerFamilyAndSpecialisesTheComparison() {
    List<Set<Feature>> requests = new ArrayList<>();
    Function<Set<Feature>, Backend> factory =
        features -> {
          requests.add(features);
          return new ReferenceBackend();
        };
    runSelftest("dispersion,caustics", List.of(factory)).assertExit(0);
    assertThat(requests).hasSize(2);
    assertThat(requests.get(0))
        .contains(Feature.DISPERSION, Feature.SPHERES, Feature.PLANES)
        .doesNotContain(Feature.FOG);
    assertThat(requests.get(1)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "--only glas, 2, is not a group",
    "--device java --only gallery, 2, compare the reference with itself",
    "--device java --tune group=32, 2, nothing to tune",
    "--device opencl:99, 3, there is no"
  })
  void rejectsBadOptions(String options, int exitCode, String message) {
    assertThat(diopter("selftest " + options).assertExit(exitCode).err()).contains(message);
  }

  private static Outcome runSelftest(
      String groups, List<Function<Set<Feature>, Backend>> factories) {
    List<TargetDevice> targets =
        factories.stream()
            .map(
                factory ->
                    new TargetDevice("opencl:0", "fake", "none", TargetDevice.Type.CPU, factory))
            .toList();
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        new CommandLine(new SelftestCommand(targets))
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute("--json", "--only", groups);
    return new Outcome(exitCode, out.toString(), err.toString());
  }
}

package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.image.Comparison;
import diopter.image.ImageFiles;
import diopter.io.Resources;
import diopter.testing.OpenCl;
import diopter.testing.Outcome;
import diopter.testing.Pixels;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.testing.Subprocess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command line with a kernel whose source is mutated, as if a driver had miscompiled it. */
class BrokenKernelTest {
  /** The metal sphere covers 3% of the image. */
  static final String SCENE =
      """
      camera: {position: [0, 3, 5], look_at: [0, 0.3, 0]}
      image: {width: 48, height: 32, samples: 8, caustics: false}
      background: {type: gradient, bottom: 0.1, top: [0.2, 0.3, 0.5]}
      lights: [{type: point, position: [-3, 5, -2], intensity: 40}]
      objects:
        - {type: plane, point: [0, 0, 0], normal: [0, 1, 0]}
        - {type: sphere, center: [-1, 0.8, 0], radius: 0.8}
        - {type: sphere, center: [1, 0.5, 0], radius: 0.5,
           material: {type: metal, color: [0.9, 0.6, 0.2]}}
      """;

  private static final String FAILURE = "failed the kernel check";

  @TempDir Path workDirectory;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void writeScene() throws IOException {
    Files.writeString(workDirectory.resolve("scene.yaml"), SCENE);
    environment.put("DIOPTER_CACHE", workDirectory.resolve("cache").toString());
  }

  @Test
  void aGainErrorStopsEveryRouteButCompare() throws IOException {
    mutateKernel("sky.cl", "return sky;", "return sky * 1.05f;");
    String device = OpenCl.device().selector();

    // This caches a binary without a verdict.
    assertThat(runDiopter("compare", "scene.yaml", "--device", device).assertExit(1).out())
        .contains("difference");

    assertThat(render(device).assertExit(3).err()).contains(FAILURE, ".verdict");
    assertThat(workDirectory.resolve("out.pfm")).doesNotExist();

    assertThat(render("auto").assertExit(0).err()).contains("using java instead", FAILURE);
    assertImageMatchesReference();

    assertThat(render(device + ",java").assertExit(0).err()).contains("go on without", FAILURE);
    assertImageMatchesReference();

    environment.put(KernelCheck.ENVIRONMENT_VARIABLE, "off");
    assertThat(render(device).assertExit(0).err()).doesNotContain(FAILURE);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          one wrong material | bsdf.cl         | schlickReflectance(bsdf->color, | schlickReflectance(bsdf->color.zyx,
          no shadows         | light_sample.cl | position - ray.direction * gap  | ray.origin + ray.direction * 1e-3f
          """)
  void aLocalErrorExits3(String name, String file, String original, String replacement)
      throws IOException {
    mutateKernel(file, original, replacement);
    assertThat(render(OpenCl.device().selector()).assertExit(3).err()).contains(FAILURE);
  }

  @Test
  void lostPhotonsExit3() throws IOException {
    Files.writeString(
        workDirectory.resolve("scene.yaml"),
        SCENE
            .replace("caustics: false", "caustics: true")
            .replace("{type: metal, color: [0.9, 0.6, 0.2]}", "{type: glass}"));
    mutateKernel("photons.cl", "storePhoton(", "if (index % 2) photon.power = 0.0f; storePhoton(");
    assertThat(render(OpenCl.device().selector()).assertExit(3).err()).contains(FAILURE);
  }

  /** The boot class path comes first, so its copy of the file hides the real one. */
  private void mutateKernel(String file, String original, String replacement) throws IOException {
    String source = Resources.text("kernels/" + file);
    assertThat(source).contains(original);
    Path overlay = workDirectory.resolve("overlay");
    Path directory = Files.createDirectories(overlay.resolve("diopter/kernels"));
    Files.writeString(directory.resolve(file), source.replace(original, replacement));
    environment.put("JAVA_TOOL_OPTIONS", "-Xbootclasspath/a:overlay");
  }

  private Outcome render(String device) {
    return runDiopter("render", "scene.yaml", "--device", device, "-o", "out.pfm");
  }

  private Outcome runDiopter(String... arguments) {
    return new Subprocess(workDirectory, environment).diopter(arguments);
  }

  private void assertImageMatchesReference() throws IOException {
    Path output = workDirectory.resolve("out.pfm");
    Pixels.assertMatch(
        Comparison.ofSameSamples(
            ImageFiles.read(output), Renderer.JAVA.render(Scenes.parse(SCENE))));
    Files.delete(output);
  }
}

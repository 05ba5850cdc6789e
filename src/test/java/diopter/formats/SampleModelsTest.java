package diopter.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import diopter.error.InputException;
import diopter.formats.model.ModelFiles;
import diopter.testing.Renderer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowingConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's models, where they lie beside the checkout. */
@Tag("shared")
class SampleModelsTest {
  /** Those that docs/models.md lists as lacking. A model that uses one must say so by name. */
  private static final String UNSUPPORTED_EXTENSIONS =
      "draco|meshopt|basisu|webp|iridescence|anisotropy|sheen|variants|diffuse_transmission";

  private static final Pattern REQUIRES_UNSUPPORTED =
      Pattern.compile("\"extensionsRequired\"\\s*:\\s*\\[[^\\]]*(" + UNSUPPORTED_EXTENSIONS + ")");

  @ParameterizedTest
  @ValueSource(strings = {"gltf", "meshes"})
  void eachLoadsWithAllItsFilesAndShowsInTheStudio(String kind) throws IOException {
    Path folder = Path.of("../shared/data", kind);
    assumeTrue(Files.exists(folder));
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(ModelFiles::isModel))
          .isNotEmpty()
          .allSatisfy((ThrowingConsumer<Path>) SampleModelsTest::assertShowsOrNamesExtension);
    }
  }

  private static void assertShowsOrNamesExtension(Path model) throws IOException {
    String text = Files.readString(model, StandardCharsets.ISO_8859_1);
    if (REQUIRES_UNSUPPORTED.matcher(text).find()) {
      assertThatThrownBy(() -> SceneFiles.load(model, List.of()))
          .isInstanceOf(InputException.class)
          .hasMessageMatching(
              ".*requires .*(" + UNSUPPORTED_EXTENSIONS + ").*which Diopter lacks.*");
    } else {
      assertShows(model);
    }
  }

  private static void assertShows(Path model) {
    LoadedScene loaded =
        SceneFiles.load(model, List.of("image.width=16", "image.height=12", "image.samples=4"));
    assertThat(loaded.warnings())
        .filteredOn(
            warning ->
                !warning.matches(
                    ".*_(" + UNSUPPORTED_EXTENSIONS + ")\\w* is not supported and is ignored"))
        .noneMatch(warning -> warning.matches(".*(no file|cannot read|not supported).*"));
    assertThat(Renderer.JAVA.render(loaded.scene()).mean().mean()).isPositive();
  }
}

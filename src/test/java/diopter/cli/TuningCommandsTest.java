package diopter.cli;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.testing.OpenCl;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningCommandsTest extends CommandFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bench %s --tune width=3                 | give one of 2, 4, 8
          bench %s --tune group=32,depth=4        | naming one of threads, boxes, stack
          bench %s --tune width                   | write it like width=4
          bench %s --tune width=4 --device java   | nothing to tune
          bench %s --variants --device java       | has no variants
          bench %s --scaling                      | makes its own scenes
          bench %s --loading --capacity           | give only one of
          tune %s --device java                   | needs one OpenCL device
          tune %s --tune width=4                  | leave out --tune
          tune %s --reset                         | give it no scene
          tune %s --time soon                     | give a time like
          """)
  void aMistakeIsExplained(String line, String message) {
    assertThat(diopter(line, scene).assertExit(Main.BAD_INPUT).err()).contains(message);
  }

  @Test
  void variantsDifferFromTheTunedDeviceByOneSettingAndAgreeWithIt() {
    String line = "bench %s --variants --json --tune samples=64 --device ";
    Map<String, String> json =
        diopter(line + OpenCl.device().selector(), scene).assertExit(Main.DONE).json();
    assertThat(json)
        .containsEntry("/results/0/variant", "default")
        .containsEntry("/results/0/relative_speed", "1.0")
        .containsEntry("/results/1/image_ok", "true")
        .containsKey("/results/1/seconds/build");
    assertThat(json.values()).contains("group=32", "samples=16").doesNotContain("samples=64");
  }
}

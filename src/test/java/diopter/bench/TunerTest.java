package diopter.bench;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.error.DeviceException;
import diopter.opencl.Setting;
import diopter.testing.OpenCl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class TunerTest {
  private final List<Tuner.Trial> trials = new ArrayList<>();

  @Test
  void gainsAreCombinedWithOneValueForEachKnob() {
    Map<String, Double> speedups =
        Map.of(
            "width=2",
            1.1,
            "width=8",
            1.3,
            "group=32",
            0.9,
            "stack=local",
            1.2,
            "samples=16",
            1.01);
    Tuner.Trial winner =
        search(
            "width=2,width=8,group=32,stack=local,samples=16",
            settings ->
                settings.stream()
                    .mapToDouble(
                        setting -> Objects.requireNonNull(speedups.get(setting.toString())))
                    .reduce(1, (first, second) -> first * second));
    assertThat(winner.settings()).isEqualTo(OpenCl.parseSettings("width=8,stack=local"));
    assertThat(winner.speedup()).isEqualTo(1.3 * 1.2);
  }

  @Test
  void aChangeThatGainsOnlyByItselfIsLeftOut() {
    Tuner.Trial winner =
        search("width=2,stack=local", settings -> settings.size() == 1 ? 1.2 : 1.21);
    assertThat(winner.settings()).hasSize(1);
  }

  @Test
  void aGainThatDoesNotRepeatIsLeftOut() {
    assertThat(search("width=2", settings -> trials.isEmpty() ? 1.2 : 1).settings()).isEmpty();
  }

  @Test
  void aFailureIsReportedAndNeverWins() {
    Tuner.Trial winner =
        search(
            "width=2,group=32",
            settings -> {
              if (settings.contains(Setting.parse("width=2"))) {
                throw new DeviceException("the image differs\nmore detail");
              }
              return 1.1;
            });
    assertThat(trials.get(0).failure()).contains("the image differs");
    assertThat(winner.settings()).isEqualTo(OpenCl.parseSettings("group=32"));
  }

  @Test
  void flatteningIsNotTried() {
    assertThat(search("instances=flat", settings -> 2).settings()).isEmpty();
  }

  @Test
  void withNoTimeOnlyTheFirstAlternativeIsTried() {
    Tuner.Trial winner = createTuner("width=2,group=32", settings -> 1.5).search(0);
    assertThat(trials).allMatch(trial -> trial.settings().equals(winner.settings()));
    assertThat(winner.settings()).isEqualTo(OpenCl.parseSettings("width=2"));
  }

  private Tuner.Trial search(String alternatives, ToDoubleFunction<List<Setting>> speedup) {
    return createTuner(alternatives, speedup).search(Double.POSITIVE_INFINITY);
  }

  private Tuner createTuner(String alternatives, ToDoubleFunction<List<Setting>> speedup) {
    Tuner.Target target =
        new Tuner.Target() {
          @Override
          public List<Setting> listAlternatives() {
            return OpenCl.parseSettings(alternatives);
          }

          @Override
          public double measureSpeedup(List<Setting> settings) {
            return speedup.applyAsDouble(settings);
          }
        };
    return new Tuner(target, trials::add);
  }
}

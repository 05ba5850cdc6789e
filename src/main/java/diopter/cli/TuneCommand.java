package diopter.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import diopter.bench.Suite;
import diopter.bench.Tuner;
import diopter.error.InputException;
import diopter.formats.SceneFiles;
import diopter.formats.source.FileNames;
import diopter.opencl.OpenClBackend;
import diopter.opencl.Setting;
import diopter.opencl.TuningStore;
import diopter.opencl.Workload;
import diopter.render.Fallback;
import diopter.render.Stopwatch;
import diopter.world.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tune",
    description =
        "Time alternative kernels on a device, check their images, and store the fastest for later"
            + " renders.",
    footer = {
      "%nExamples:",
      "  diopter tune",
      "  diopter tune room.yaml --time 5m --device opencl:1",
      "  diopter tune --reset"
    })
final class TuneCommand implements Callable<Integer> {
  private static final String ROW = "%-14s %-40s %7s  %s";

  /** Of the built-in suite. Between them they have every workload. */
  private static final List<String> BUILT_IN_SCENES =
      List.of("spheres", "cornell", "colonnade", "everything", "pottery");

  @Parameters(
      paramLabel = "SCENE",
      description = "Tune on these, for scenes like them. With none, on built-in scenes.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--time",
      paramLabel = "T",
      description = "About how long to search, as in 30s or 5m (default: 1m).")
  private String time = "1m";

  @Option(names = "--reset", description = "Restore the device's default tuning.")
  private boolean reset;

  @Mixin private final DeviceOption device = new DeviceOption();
  @Mixin private final Console console = new Console();

  private record Result(
      Workload workload, List<Tuner.Trial> trials, double speedup, List<Setting> stored) {}

  @Override
  public Integer call() {
    Stopwatch watch = new Stopwatch();
    double timeLimitSeconds = OptionValues.seconds(time);
    if (device.hasSettings()) {
      throw new InputException("tune chooses the settings itself; leave out --tune");
    }
    if (reset && !files.isEmpty()) {
      throw new InputException("--reset applies to every workload; give it no scene");
    }
    try (DeviceOption.Opened<Map<Workload, List<World>>> opened =
        device.openWhile(this::loadWorlds, console)) {
      if (!(Fallback.inUse(opened.backend()) instanceof OpenClBackend backend)) {
        throw new InputException("tune needs one OpenCL device, not " + opened.backend().name());
      }
      TuningStore store = backend.getTuningStore();
      store.requireWritable();
      List<Result> results = new ArrayList<>();
      if (reset) {
        for (Workload workload : Workload.values()) {
          store.write(workload, List.of());
        }
        console.result("Restored the default tuning");
      } else {
        console.result(ROW.formatted("workload", "settings", "speedup", "image"));
        for (Map.Entry<Workload, List<World>> entry : opened.made().entrySet()) {
          double seconds =
              (timeLimitSeconds - watch.seconds()) / (opened.made().size() - results.size());
          results.add(tuneWorkload(backend, entry.getKey(), entry.getValue(), seconds));
        }
        console.result("\nStored in " + store.getDirectory() + ":");
        for (Result result : results) {
          printRow(result.workload(), result.stored(), result.speedup(), "");
        }
      }
      console.json(json -> writeJson(json, backend.name(), results));
      return Main.DONE;
    }
  }

  private Result tuneWorkload(
      OpenClBackend backend, Workload workload, List<World> worlds, double seconds) {
    List<Tuner.Trial> trials = new ArrayList<>();
    Tuner.Trial winner =
        Tuner.findFastest(
            backend,
            worlds,
            seconds,
            trial -> {
              trials.add(trial);
              printRow(workload, trial.settings(), trial.speedup(), trial.failure().orElse("ok"));
            });
    List<Setting> stored = backend.getTuningStore().update(workload, winner.settings());
    return new Result(workload, trials, winner.speedup(), stored);
  }

  private Map<Workload, List<World>> loadWorlds() {
    if (reset || !files.isEmpty()) {
      return groupByWorkload(files);
    }
    try (Suite suite = Suite.unpack()) {
      return groupByWorkload(
          suite.scenes().stream()
              .filter(file -> BUILT_IN_SCENES.contains(FileNames.stem(file)))
              .toList());
    }
  }

  private Map<Workload, List<World>> groupByWorkload(List<Path> scenes) {
    return scenes.stream()
        .map(file -> World.of(SceneFiles.load(file, List.of()).scene()))
        .collect(
            Collectors.groupingBy(
                Workload::classify, () -> new EnumMap<>(Workload.class), Collectors.toList()));
  }

  private void printRow(Workload workload, List<Setting> settings, double speedup, String verdict) {
    String names = settings.stream().map(Setting::toString).collect(Collectors.joining(","));
    console.result(
        ROW.formatted(
                workload,
                names.isEmpty() ? "default" : names,
                speedup > 0 ? String.format(Locale.ROOT, "%.2f", speedup) : "-",
                verdict)
            .stripTrailing());
  }

  private static void writeJson(JsonGenerator json, String device, List<Result> results)
      throws IOException {
    json.writeStringField("device", device);
    json.writeArrayFieldStart("workloads");
    for (Result result : results) {
      json.writeStartObject();
      json.writeStringField("name", result.workload().toString());
      writeSettings(json, result.stored(), result.speedup());
      json.writeArrayFieldStart("trials");
      for (Tuner.Trial trial : result.trials()) {
        json.writeStartObject();
        writeSettings(json, trial.settings(), trial.speedup());
        json.writeStringField("failure", trial.failure().orElse(null));
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeSettings(JsonGenerator json, List<Setting> settings, double speedup)
      throws IOException {
    json.writeObjectFieldStart("settings");
    for (Setting setting : settings) {
      json.writeStringField(setting.knob().toString(), setting.value());
    }
    json.writeEndObject();
    json.writeNumberField("speedup", speedup);
  }
}

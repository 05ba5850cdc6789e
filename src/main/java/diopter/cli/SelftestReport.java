package diopter.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import diopter.render.Totals;
import diopter.selftest.GroupResult;
import diopter.selftest.TargetDevice;
import diopter.selftest.Throughput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** One device's self-test results, as a table that grows by a row per group, and as JSON. */
final class SelftestReport {
  private static final String ROW = "%-16s %9s %10s %8s %10s %9s %9s %6s";

  /** Per group, in the table. The JSON has them all. */
  private static final int MAX_PRINTED_FAILURES = 5;

  private final TargetDevice device;
  private final Console console;
  private final List<GroupResult> results = new ArrayList<>();

  SelftestReport(TargetDevice device, Console console) {
    this.device = device;
    this.console = console;
  }

  void printHeader() {
    console.result("Device: " + device.selector() + " " + device.name());
    console.result("Driver: " + device.driver());
    if (device.isReference()) {
      console.say("note: the Java reference compiles no kernel, and is not compared with itself");
    } else if (!isDriverCacheDisabled()) {
      console.say(
          "note: compile times may be those of the driver's cache, which only the diopter launcher disables");
    }
    console.result(
        ROW.formatted(
            "group", "passed", "compile s", "total s", "size", "Mpaths/s", "Mrays/s", "idle"));
  }

  void addResult(GroupResult result) {
    results.add(result);
    console.result(formatRow(result));
    List<GroupResult.Failure> failures = result.failures();
    failures.stream()
        .limit(MAX_PRINTED_FAILURES)
        .forEach(
            failure ->
                console.result(
                    "  FAILED "
                        + failure.caseName()
                        + "\n"
                        + failure.message().indent(4).stripTrailing()));
    if (failures.size() > MAX_PRINTED_FAILURES) {
      console.result(
          "  and %s more, which --json lists".formatted(failures.size() - MAX_PRINTED_FAILURES));
    }
  }

  void printSummary() {
    console.result(
        String.format(
            Locale.ROOT,
            "%s: %d of %d cases passed in %.1f s",
            hasPassed() ? "PASSED" : "FAILED",
            results.stream().mapToInt(GroupResult::passedCount).sum(),
            results.stream().mapToInt(GroupResult::caseCount).sum(),
            sumSeconds()));
  }

  boolean hasPassed() {
    return results.stream().allMatch(result -> result.failures().isEmpty());
  }

  void writeJson(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("device", device.selector());
    json.writeStringField("name", device.name());
    json.writeStringField("type", device.type().name().toLowerCase(Locale.ROOT));
    json.writeStringField("driver", device.driver());
    json.writeBooleanField("driver_cache_disabled", isDriverCacheDisabled());
    json.writeBooleanField("passed", hasPassed());
    writeNumber(json, "seconds", OptionalDouble.of(sumSeconds()));
    json.writeArrayFieldStart("groups");
    for (GroupResult result : results) {
      writeGroup(json, result);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private double sumSeconds() {
    return results.stream().mapToDouble(GroupResult::totalSeconds).sum();
  }

  /** Drivers read this from the environment, which Java cannot change, so the launchers set it. */
  private static boolean isDriverCacheDisabled() {
    return "1".equals(System.getenv("CUDA_CACHE_DISABLE"))
        && "0".equals(System.getenv("POCL_KERNEL_CACHE"));
  }

  private static String formatRow(GroupResult result) {
    Optional<Totals> totals = result.throughput().map(Throughput::totals);
    return ROW.formatted(
            result.name(),
            result.passedCount() + "/" + result.caseCount(),
            formatNumber("%.1f", result.compileSeconds(), 1),
            String.format(Locale.ROOT, "%.1f", result.totalSeconds()),
            totals.map(each -> each.width() + "x" + each.height()).orElse(""),
            totals.map(each -> Figures.millions(each.pathsPerSecond())).orElse(""),
            totals.map(each -> Figures.millions(each.raysPerSecond())).orElse(""),
            result
                .throughput()
                .map(each -> formatNumber("%.1f%%", each.idleShare(), 100))
                .orElse(""))
        .stripTrailing();
  }

  private static String formatNumber(String format, OptionalDouble value, double scale) {
    return value.isPresent()
        ? String.format(Locale.ROOT, format, scale * value.getAsDouble())
        : "-";
  }

  private static void writeGroup(JsonGenerator json, GroupResult result) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", result.name());
    json.writeNumberField("case_count", result.caseCount());
    json.writeNumberField("passed_count", result.passedCount());
    writeNumber(json, "compile_seconds", result.compileSeconds());
    writeNumber(json, "seconds", OptionalDouble.of(result.totalSeconds()));
    if (result.throughput().isPresent()) {
      writeThroughput(json, result.throughput().get());
    }
    json.writeArrayFieldStart("failures");
    for (GroupResult.Failure failure : result.failures()) {
      json.writeStartObject();
      json.writeStringField("case", failure.caseName());
      json.writeStringField("message", failure.message());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void writeThroughput(JsonGenerator json, Throughput throughput)
      throws IOException {
    Totals totals = throughput.totals();
    json.writeNumberField("width", totals.width());
    json.writeNumberField("height", totals.height());
    json.writeNumberField("samples", totals.samples());
    json.writeNumberField("samples_per_second", Math.round(totals.pathsPerSecond()));
    json.writeNumberField("rays_per_second", Math.round(totals.raysPerSecond()));
    writeNumber(json, "idle_share", throughput.idleShare());
  }

  /** Writes four decimals, or null if {@code value} is empty. */
  private static void writeNumber(JsonGenerator json, String name, OptionalDouble value)
      throws IOException {
    if (value.isPresent()) {
      json.writeNumberField(name, Math.rint(value.getAsDouble() * 1e4) / 1e4);
    } else {
      json.writeNullField(name);
    }
  }
}

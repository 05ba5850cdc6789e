package diopter.cli;

import diopter.error.InputException;
import diopter.selftest.GroupRunner;
import diopter.selftest.TargetDevice;
import diopter.selftest.TestGroups;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "selftest",
    description =
        "Test a device against analytic results and the Java reference, and measure its speed."
            + " Several devices are tested in turn. Exits 1 on any failure.",
    footer = {
      "%nExamples:",
      "  diopter selftest",
      "  diopter selftest --device gpus --json",
      "  diopter selftest --only glass,photons"
    })
final class SelftestCommand implements Callable<Integer> {
  /** The values of {@code --only}. */
  static final class GroupNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return TestGroups.listNames().iterator();
    }
  }

  @Option(
      names = "--only",
      paramLabel = "GROUP",
      split = ",",
      completionCandidates = GroupNames.class,
      description = "Run only these groups: ${COMPLETION-CANDIDATES}.")
  private List<String> requestedGroups = new ArrayList<>();

  @Mixin private final DeviceOption device = new DeviceOption();
  @Mixin private final Console console = new Console();

  private final Supplier<List<TargetDevice>> targetSupplier;

  SelftestCommand() {
    targetSupplier = () -> device.resolveTargets(console);
  }

  /** Tests {@code targets}, regardless of {@code --device}. */
  SelftestCommand(List<TargetDevice> targets) {
    targetSupplier = () -> targets;
  }

  @Override
  public Integer call() {
    List<String> groups = selectGroups();
    List<TargetDevice> targets = targetSupplier.get();
    if (targets.stream().allMatch(TargetDevice::isReference)
        && groups.stream().allMatch(TestGroups::isComparison)) {
      throw new InputException(
          "--only %s would compare the reference with itself; name an OpenCL device"
              .formatted(String.join(",", groups)));
    }
    List<SelftestReport> reports =
        targets.stream().map(target -> testDevice(target, groups)).toList();
    boolean passed = reports.stream().allMatch(SelftestReport::hasPassed);
    console.json(
        json -> {
          json.writeBooleanField("passed", passed);
          json.writeArrayFieldStart("devices");
          for (SelftestReport report : reports) {
            report.writeJson(json);
          }
          json.writeEndArray();
        });
    return passed ? Main.DONE : Main.DIFFERENT;
  }

  private List<String> selectGroups() {
    List<String> names = TestGroups.listNames();
    for (String requested : requestedGroups) {
      if (!names.contains(requested)) {
        throw new InputException(
            "--only: '%s' is not a group; use %s".formatted(requested, String.join(", ", names)));
      }
    }
    return requestedGroups.isEmpty()
        ? names
        : names.stream().filter(requestedGroups::contains).toList();
  }

  private SelftestReport testDevice(TargetDevice target, List<String> groups) {
    SelftestReport report = new SelftestReport(target, console);
    report.printHeader();
    for (String group : groups) {
      if (!(target.isReference() && TestGroups.isComparison(group))) {
        report.addResult(GroupRunner.runGroup(group, target));
      }
    }
    report.printSummary();
    return report;
  }
}

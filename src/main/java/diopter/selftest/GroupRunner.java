package diopter.selftest;

import diopter.error.DeviceException;
import diopter.error.InputException;
import diopter.flat.Feature;
import diopter.render.Backend;
import diopter.render.Stopwatch;
import diopter.scene.Scene;
import diopter.selftest.GroupResult.Failure;
import diopter.selftest.cases.TestCase;
import diopter.world.World;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Runs one group on one device. It records each failure, and continues with the next case. */
public final class GroupRunner {
  private final TargetDevice device;
  private final TestGroup group;
  private final List<Failure> failures = new ArrayList<>();
  private int passedCount;
  private OptionalDouble compileSeconds = OptionalDouble.empty();
  private Optional<Throughput> throughput = Optional.empty();

  private GroupRunner(TargetDevice device, TestGroup group) {
    this.device = device;
    this.group = group;
  }

  /** {@code name} is one of {@link TestGroups#listNames}. */
  public static GroupResult runGroup(String name, TargetDevice device) {
    Stopwatch stopwatch = new Stopwatch();
    TestGroup group = TestGroups.createGroup(name, device);
    GroupRunner runner = new GroupRunner(device, group);
    // Without a kernel, every case would only repeat the compile and its error.
    runner.runStep("compile", runner::compileAndRun);
    return new GroupResult(
        name,
        group.cases().size() + (group.benchmarkScene().isPresent() ? 1 : 0),
        runner.passedCount,
        List.copyOf(runner.failures),
        runner.compileSeconds,
        stopwatch.seconds(),
        runner.throughput);
  }

  private void compileAndRun() {
    List<World> worlds = group.cases().stream().map(TestCase::createWorld).toList();
    Set<Feature> features = EnumSet.noneOf(Feature.class);
    if (!group.isSpecialised()) {
      worlds.forEach(world -> features.addAll(Feature.of(world, false)));
    }
    try (Backend backend = device.backendFactory().apply(features)) {
      if (!device.isReference()) {
        compileSeconds = OptionalDouble.of(timeCompile(backend, worlds));
      }
      for (int index = 0; index < worlds.size(); index++) {
        TestCase testCase = group.cases().get(index);
        World world = worlds.get(index);
        runCase(testCase.name(), () -> testCase.expectation().verify(backend, world));
      }
      group
          .benchmarkScene()
          .ifPresent(scene -> runCase("benchmark", () -> runBenchmark(backend, scene)));
    }
  }

  private void runBenchmark(Backend backend, Scene scene) {
    throughput = Optional.of(Throughput.measure(backend, World.of(scene)));
  }

  /** Includes the BVH build, which runs concurrently and is normally the shorter. */
  private static double timeCompile(Backend backend, List<World> worlds) {
    // Only a world with photons compiles their program.
    World world =
        worlds.stream().filter(each -> each.caustics().isUsed()).findFirst().orElse(worlds.get(0));
    Stopwatch stopwatch = new Stopwatch();
    backend.prepare(world, false).close();
    return stopwatch.seconds();
  }

  private void runCase(String name, Runnable body) {
    if (runStep(name, body)) {
      passedCount++;
    }
  }

  /** Returns whether {@code body} succeeded. A bad option is the user's error, and propagates. */
  private boolean runStep(String name, Runnable body) {
    try {
      body.run();
      return true;
    } catch (InputException e) {
      throw e;
    } catch (AssertionError | DeviceException e) {
      failures.add(new Failure(name, String.valueOf(e.getMessage())));
    } catch (RuntimeException e) {
      failures.add(new Failure(name, e.toString()));
    }
    return false;
  }
}

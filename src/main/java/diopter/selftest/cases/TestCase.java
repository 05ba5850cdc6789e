package diopter.selftest.cases;

import diopter.render.Backend;
import diopter.scene.Scene;
import diopter.world.Strategy;
import diopter.world.World;
import java.util.List;
import java.util.stream.Stream;

/** A scene, and what a back end must render from it. */
public record TestCase(String name, Scene scene, Strategy strategy, Expectation expectation) {
  TestCase(String name, Scene scene, Expectation expectation) {
    this(name, scene, Strategy.COMBINED, expectation);
  }

  /** One case for each way of sampling lights. */
  static List<TestCase> createPerStrategy(String name, Scene scene, Expectation expectation) {
    return Stream.of(Strategy.values())
        .map(strategy -> new TestCase(name + ", " + strategy, scene, strategy, expectation))
        .toList();
  }

  public World createWorld() {
    return World.of(scene, strategy);
  }

  /** Throws {@link AssertionError} if {@code backend} renders the scene incorrectly. */
  public void run(Backend backend) {
    expectation.verify(backend, createWorld());
  }

  @Override
  public String toString() {
    return name;
  }
}

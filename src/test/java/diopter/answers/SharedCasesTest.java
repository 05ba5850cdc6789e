package diopter.answers;

import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import diopter.selftest.cases.Family;
import diopter.selftest.cases.TestCase;
import diopter.testing.OnEveryBackend;
import diopter.testing.Renderer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The analytic tests that {@code diopter selftest} runs too. */
class SharedCasesTest extends OnEveryBackend {
  static Stream<Arguments> listCases() {
    return Stream.of(Family.values())
        .flatMap(
            family -> family.createCases().stream().map(testCase -> arguments(family, testCase)));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("listCases")
  void rendersTheExpectedValue(Family family, TestCase testCase) {
    assumeFalse(
        renderer == Renderer.OPENCL_WIDE && testCase.scene().image().isClassic(),
        "the classic integrator's kernel is compiled for one layout, as in OnOneLayout");
    testCase.run(renderer.backend());
  }
}

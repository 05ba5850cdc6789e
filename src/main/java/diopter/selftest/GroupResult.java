package diopter.selftest;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The outcome of one group on one device.
 *
 * @param caseCount includes the benchmark, and cases that were not run for lack of a kernel
 * @param compileSeconds empty on the reference, or if the compile failed
 * @param totalSeconds includes the compile
 */
public record GroupResult(
    String name,
    int caseCount,
    int passedCount,
    List<Failure> failures,
    OptionalDouble compileSeconds,
    double totalSeconds,
    Optional<Throughput> throughput) {

  /** A wrong value, or an exception. */
  public record Failure(String caseName, String message) {}
}

package diopter.testing;

/** Assertions that need no test library. Each throws {@link AssertionError}, for NaN too. */
public final class Checks {
  private Checks() {}

  public static void assertTrue(boolean condition, String message) {
    if (!condition) {
      throw new AssertionError(message);
    }
  }

  public static void assertEqual(String quantity, long actual, long expected) {
    assertTrue(actual == expected, quantity + " is " + actual + ", expected " + expected);
  }

  public static void assertClose(
      String quantity, double actual, double expected, double tolerance) {
    assertTrue(
        Math.abs(actual - expected) <= tolerance,
        quantity + " is " + actual + ", expected " + expected + " within " + tolerance);
  }

  /** Both bounds are inclusive. */
  public static void assertBetween(String quantity, double actual, double min, double max) {
    assertTrue(
        actual >= min && actual <= max,
        quantity + " is " + actual + ", expected " + min + " to " + max);
  }
}

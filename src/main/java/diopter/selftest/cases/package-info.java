/** Analytic tests and comparisons with the reference, which JUnit runs too. */
@NullMarked
package diopter.selftest.cases;

import org.jspecify.annotations.NullMarked;

/** Runs the test cases and a short benchmark on a device, without a checkout. */
@NullMarked
package diopter.selftest;

import org.jspecify.annotations.NullMarked;

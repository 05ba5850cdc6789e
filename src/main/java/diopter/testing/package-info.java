/** Fixtures and assertions that the JUnit tests and {@code diopter selftest} share. */
@NullMarked
package diopter.testing;

import org.jspecify.annotations.NullMarked;

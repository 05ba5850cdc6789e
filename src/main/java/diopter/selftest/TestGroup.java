package diopter.selftest;

import diopter.scene.Scene;
import diopter.selftest.cases.TestCase;
import java.util.List;
import java.util.Optional;

/**
 * Test cases that run on one kernel.
 *
 * @param isSpecialised whether the kernel is the one that {@code render} would compile for the
 *     group's only scene, as opposed to one with the features of all the cases
 * @param benchmarkScene the scene to time, if any
 */
record TestGroup(List<TestCase> cases, boolean isSpecialised, Optional<Scene> benchmarkScene) {}

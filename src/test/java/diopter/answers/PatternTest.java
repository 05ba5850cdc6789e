package diopter.answers;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.math.Transform;
import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Estimate;
import diopter.testing.Models;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Patterns follow their formulas, in the space of their object. */
class PatternTest extends OnEveryBackend {
  private static final double SCALE = 0.4;

  /** Each pattern's level at p, when its colours are 1 and 0. */
  enum Formula {
    CHECKER,
    STRIPES,
    FUZZY_STRIPES;

    double at(Vec3 p) {
      return switch (this) {
        case CHECKER ->
            (Math.floor(p.x()) + Math.floor(p.y()) + Math.floor(p.z())) % 2 == 0 ? 1 : 0;
        case STRIPES -> Math.sin(p.x()) < 0 ? 1 : 0;
        case FUZZY_STRIPES -> (Math.sin(p.x()) + 1) / 2;
      };
    }

    String of(Object first, Object second) {
      return Scenes.yaml(
          "{type: %s, scale: %s, colors: [%s, %s]}",
          name().toLowerCase(Locale.ROOT), SCALE, first, second);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aPatternFollowsItsFormula(Formula formula) {
    assertOnEveryFace(formula.of(0.9, 0.2), p -> 0.2 + 0.7 * formula.at(p));
  }

  @Test
  void patternsNest() {
    Formula fuzzy = Formula.FUZZY_STRIPES;
    assertOnEveryFace(
        fuzzy.of(Formula.CHECKER.of(fuzzy.of(1, 0), 0), Formula.STRIPES.of(0.5, 0)),
        p ->
            Math.pow(fuzzy.at(p), 2) * Formula.CHECKER.at(p)
                + (1 - fuzzy.at(p)) * Formula.STRIPES.at(p) / 2);
  }

  /** A point of the picture sees the pattern from x = 0 back to x = -π pass by. */
  @ParameterizedTest
  @MethodSource("faces")
  void aPatternMovesWithItsObject(String face) {
    String object =
        Scenes.yaml(
            "{type: group, objects: [%s], motion: [%s, 0, 0], material: {type: emitter, radiance: %s}}",
            face, Math.PI * SCALE, Formula.FUZZY_STRIPES.of(1, 0));
    Scene scene = Probes.along(Vec3.Z.times(5), Vec3.ZERO, "samples: 256", "objects: [%s]", object);
    renderer.measure(scene).assertIs(0.5 - 1 / Math.PI);
  }

  /** Shapes that cover the square from -3 to 3 in the plane z = 1. */
  static List<String> faces() {
    String mesh =
        Scenes.yaml(
            "{type: mesh, file: %s}",
            Models.write("v -3 -3 1\nv 3 -3 1\nv 3 3 1\nv -3 3 1\nf 1 2 3 4\n"));
    return List.of(
        "{type: plane, point: [0, 0, 1], normal: [0, 0, 1]}",
        "{type: box, min: [-3, -3, 0], max: [3, 3, 1]}",
        "{type: quad, corner: [-3, -3, 1], u: [6, 0, 0], v: [0, 6, 0]}",
        "{type: triangle, vertices: [[-9, -3, 1], [9, -3, 1], [0, 9, 1]]}",
        "{type: cylinder, axis: [0, 0, 1], radius: 5}",
        "{type: disk, center: [0, 0, 1], normal: [0, 0, 1], radius: 5}",
        mesh,
        mesh + ", " + mesh.replace("}", ", transform: [{translate: [0, 0, -1]}]}"));
  }

  /** The view stays within one cell, on whose boundary the face lies. */
  @ParameterizedTest
  @MethodSource("faces")
  void aFaceOnACellBoundaryHasNoAcne(String face) {
    for (double offset : new double[] {0, 3, 1000}) {
      Transform toWorld = Transform.rotate(Vec3.Y, 35).then(Transform.translate(Vec3.all(offset)));
      Scene scene =
          Scenes.parse(
              """
              camera: {position: %s, look_at: %s, fov: 2}
              image: {width: 32, height: 32, samples: 1, max_bounces: 1}
              background: 1
              objects: [%s]
              """,
              toWorld.point(new Vec3(2, 3, 9)),
              toWorld.point(new Vec3(0.5, 0.5, 1)),
              Solid.group(
                  face,
                  "{type: diffuse, color: {type: checker, colors: [0.9, 0.2]}}",
                  Scenes.yaml("[{rotate_y: 35}, {translate: %s}]", Vec3.all(offset))));
      Pixels.assertGrey(renderer.render(scene), 0.2);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"noise", "marble"})
  void noiseSpansTheColoursAndStaysBetweenThem(String type) {
    DoubleSummaryStatistics levels = Arrays.stream(strip(type, 2000)).summaryStatistics();
    assertThat(levels.getMin()).isBetween(1 - Estimate.ROUNDING, 1.25);
    assertThat(levels.getMax()).isBetween(1.75, 2 + Estimate.ROUNDING);
  }

  /** Perlin's noise has a slope under 3, so the share's is under 1.5. */
  @Test
  void noiseIsContinuousAcrossCells() {
    double length = 16;
    double[] levels = strip("noise", length);
    double steepest =
        IntStream.range(1, levels.length)
            .mapToDouble(at -> Math.abs(levels[at] - levels[at - 1]))
            .max()
            .orElseThrow();
    // Neighbouring samples lie up to two pixels apart along the strip, and one across it.
    assertThat(steepest).isPositive().isLessThan(1.5 * Math.hypot(2, 1) * length / levels.length);
  }

  private double[] strip(String type, double length) {
    int width = 4096;
    return Pixels.greys(
        renderer.render(
            Scenes.parse(
                """
                camera: {type: orthographic, height: %s, position: [0, 0.4, 5], look_at: [0, 0.4, 0]}
                image: {width: %s, height: 1, samples: 1, filter: box}
                objects: [{type: plane, point: [0, 0, -0.6], normal: [0, 0, 1],
                           material: {type: emitter, radiance: {type: %s, colors: [2, 1]}}}]
                """,
                length / width, width, type)));
  }

  private void assertOnEveryFace(String pattern, ToDoubleFunction<Vec3> level) {
    Transform toWorld =
        Transform.scale(new Vec3(-2, 3, 1))
            .then(Transform.rotate(Vec3.X, 30))
            .then(Transform.translate(new Vec3(1, 2, 3)));
    String steps = "[{scale: [-2, 3, 1]}, {rotate_x: 30}, {translate: [1, 2, 3]}]";
    Random random = new Random(1);
    for (String face : faces()) {
      String object = Solid.group(face, "{type: diffuse, color: " + pattern + "}", steps);
      for (int probe = 0; probe < 4; probe++) {
        Vec3 point = new Vec3(random.nextDouble(-2, 2), random.nextDouble(-2, 2), 1);
        Scene scene = Probes.swatch(toWorld.point(point), toWorld.z(), object);
        Pixels.assertGrey(renderer.render(scene), level.applyAsDouble(point.times(1 / SCALE)));
      }
    }
  }
}

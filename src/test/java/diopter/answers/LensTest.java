package diopter.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import diopter.image.Image;
import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Lenses measured from renders, as on an optical bench. */
class LensTest extends OnEveryBackend {
  private static final double IOR = 1.5;
  private static final double THICKNESS = 5;
  private static final int ROW = 8192;

  /** A pixel at either end of the row is 0.01 of focal length, and aberration a fifth of that. */
  private static final double FOCAL_TOLERANCE = 0.025;

  static List<Vec3> axes() {
    return List.of(Vec3.Z.times(-1), Vec3.Z, Vec3.X, Vec3.Y, new Vec3(1, -2, 3).normalized());
  }

  @ParameterizedTest
  @MethodSource("axes")
  void aThickLensFocusesWhereTheLensmakersEquationSays(Vec3 axis) {
    Focus focus = focus(symmetric(50), axis);
    assertThat(focus.length()).isCloseTo(50.847, within(FOCAL_TOLERANCE));
    assertThat(focus.backDistance()).isCloseTo(49.153, within(FOCAL_TOLERANCE));
  }

  @Test
  void aLensGivenByItsFocalLengthHasIt() {
    Focus focus = focus("focal_length: 50, material: {type: glass, ior: 1.7}", Vec3.X);
    assertThat(focus.length()).isCloseTo(50, within(FOCAL_TOLERANCE));
  }

  @Test
  void aParabolicLensHasTheFocalLengthOfItsVertices() {
    Focus focus = focus("profile: parabolic, edge_thickness: 3", Vec3.X);
    assertThat(focus.length()).isCloseTo(50.847, within(FOCAL_TOLERANCE));
  }

  /** Seen from two distances, an image is fixed in both height and depth. */
  @ParameterizedTest
  @CsvSource({"50, 200, -1.03", "50, 400, -1.03", "-50, 30, 0.33", "-50, 100, 0.33"})
  void anImageLiesWhereTheThickLensEquationPutsIt(double radius, double eye, double roughly) {
    double focalLength =
        1 / ((IOR - 1) * (2 / radius - (IOR - 1) * THICKNESS / (IOR * radius * radius)));
    double principal = THICKNESS / 2 - focalLength * (IOR - 1) * THICKNESS / (IOR * radius);
    double objectDistance = 100;
    double imageDistance = 1 / (1 / focalLength - 1 / objectDistance);
    double magnification = -imageDistance / objectDistance;
    assertThat(magnification).isCloseTo(roughly, within(0.01));
    double height = 0.2;
    double slope = magnification * height / (eye - principal - imageDistance);
    int size = 32;
    double pixel = 4 * Math.abs(slope) / size;
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 0, %1$s], fov: %2$s}
            image: {width: %3$s, height: %3$s, samples: 64, max_bounces: 2}
            objects:
              - {type: lens, diameter: 20, thickness: %4$s, %5$s}
              - {type: sphere, center: [%6$s, %6$s, %7$s], radius: 0.1,
                 material: {type: emitter, radiance: 1}}
            """,
            eye,
            Math.toDegrees(2 * Math.atan(pixel * size / 2)),
            size,
            THICKNESS,
            symmetric(radius),
            height,
            -principal - objectDistance);
    Image image = renderer.render(scene);
    // A thin lens would be 2% or more off.
    assertThat(pixel * Pixels.moment(image, (x, y) -> x)).isCloseTo(slope, withinPercentage(0.5));
    assertThat(pixel * Pixels.moment(image, (x, y) -> y)).isCloseTo(slope, withinPercentage(0.5));
  }

  private record Focus(double length, double backDistance) {}

  private static String symmetric(double radius) {
    return Scenes.yaml("front: {radius: %s}, back: {radius: %s}", radius, -radius);
  }

  /** A ray's height falls in a straight line behind the lens, so two screens find the focus. */
  private Focus focus(String shape, Vec3 axis) {
    double near = narrowing(shape, axis, 1);
    double far = narrowing(shape, axis, 99);
    double length = 98 / (near + far);
    return new Focus(length, 1 + near * length);
  }

  /** A parallel beam's width on a screen behind the back vertex, over its width at the start. */
  private double narrowing(String shape, Vec3 axis, double distance) {
    double beam = 0.5;
    double strip = 0.44;
    Vec3 center = new Vec3(3, -2, 1);
    Vec3 up = axis.perpendicular();
    Vec3 across = axis.cross(up).times(strip);
    Vec3 screen = center.plus(axis.times(THICKNESS / 2 + distance));
    Scene scene =
        Scenes.parse(
            """
            camera: {type: orthographic, height: %s, position: %s, look_at: %s, up: %s}
            image: {width: %s, height: 1, samples: 4, max_bounces: 2, filter: box}
            objects:
              - {type: lens, center: %s, axis: %s, diameter: 20, thickness: %s, %s}
              - {type: quad, corner: %s, u: %s, v: %s, material: {type: emitter, radiance: 1}}
            """,
            beam / ROW,
            center.minus(axis.times(10)),
            center,
            up,
            ROW,
            center,
            axis,
            THICKNESS,
            shape,
            screen.minus(across.plus(up).times(0.5)),
            across,
            up);
    double[] greys = Pixels.greys(renderer.render(scene));
    int[] lit = IntStream.range(0, ROW).filter(at -> greys[at] > 0).toArray();
    return strip / (beam * (lit[lit.length - 1] - lit[0]) / ROW);
  }
}

package diopter.answers;

import static diopter.selftest.cases.LensCameraCases.createScene;
import static diopter.selftest.cases.LensCameraCases.formatStar;
import static diopter.selftest.cases.LensCameraCases.getLensSystem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import diopter.image.Image;
import diopter.math.Color;
import diopter.math.Vec3;
import diopter.optics.ExactRays;
import diopter.optics.Line;
import diopter.optics.Prescription;
import diopter.optics.report.Report;
import diopter.render.Film;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.Rendering;
import diopter.render.SampleRange;
import diopter.render.Tracer;
import diopter.scene.Scene;
import diopter.testing.Lenses;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.world.World;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cameras with real lenses. They stand at the origin and look down -Z. */
class LensCameraTest extends OnEveryBackend {

  /** The light on a sensor is the sky's radiance times the projected solid angle that it sees. */
  @ParameterizedTest
  @CsvSource({"2, 21, 0.3, 0.5", "8, 21, 0.7, 0.9", "2, 40, 0, 0"})
  void theEdgeIsAsDarkAsTheLensLeavesIt(double fNumber, double height, double least, double most) {
    Scene scene =
        Scenes.parse(
            "{camera: {type: lens, file: %s, f_number: %s, sensor_height: %s}, background: 1, image: {width: 1, height: 1001, samples: 8192, filter: box}}",
            Lenses.DOUBLE_GAUSS, fNumber, 2 * height * 1001 / 1000);
    Prescription lens = Objects.requireNonNull(World.of(scene).view().lens()).outward();
    double expected = openArea(lens, height) / openArea(lens, 0);
    Image top =
        Rendering.of(renderer.backend(), scene, new Region(0, 0, 1, 1), Progress.IGNORE).image();
    assertThat(expected).isBetween(least, most);
    assertThat(Pixels.mean(top)).isCloseTo(expected, within(0.01 * expected));
  }

  /** At the paraxial focus, this lens's spot is three times as large. */
  @Test
  void aStarIsAsSharpAsTheReportsBestFocus() {
    double starRadius = 0.03;
    double degrees = Math.toDegrees(2 * starRadius / 50.847);
    Scene scene =
        createScene(
            Lenses.SINGLET,
            "focus_distance: .inf, sensor_height: 0.4",
            32,
            128,
            formatStar(new Vec3(0, 0, -1), degrees));
    Report report = Report.of(getLensSystem(scene));
    double pixel = 0.4 / 32;
    double spread = spread(renderer.render(scene)) * pixel * pixel - starRadius * starRadius / 2;
    assertThat(Math.sqrt(spread)).isCloseTo(report.bestRmsSpotRadius(), withinPercentage(3));
  }

  @ParameterizedTest
  @CsvSource({"0.3, 0.012, 5e-5", "3, 0.15, 8e-4"})
  void whatLiesAtTheFocusDistanceIsSharpest(double distance, double step, double radius) {
    double[] spreads =
        DoubleStream.of(distance / (1 + step), distance, distance / (1 - step))
            .map(
                depth ->
                    spread(
                        renderer.render(
                            createScene(
                                Lenses.DOUBLE_GAUSS,
                                "sensor_height: 0.2, focus_distance: " + distance,
                                16,
                                128,
                                ball(depth, radius * depth / distance)))))
            .toArray();
    assertThat(spreads[0])
        .isGreaterThan(1.5 * spreads[1])
        .isCloseTo(spreads[2], withinPercentage(25));
  }

  /** The mean of (x + iy)^n over a regular n-gon points at its corners, n times over. */
  @ParameterizedTest
  @CsvSource({"3, 0", "4, 15", "5, 40"})
  void aDistantLampBlursIntoTheIris(int blades, double rotation) {
    Image image =
        renderer.render(
            createScene(
                Lenses.DOUBLE_GAUSS,
                "sensor_height: 2, focus_distance: 0.5, f_number: 4, blades: %s, blade_rotation: %s"
                    .formatted(blades, rotation),
                24,
                256,
                formatStar(new Vec3(0, 0, -1), 0.2)));
    double real =
        Pixels.moment(
            image,
            (x, y) -> Math.pow(Math.hypot(x, y), blades) * Math.cos(blades * Math.atan2(y, x)));
    double imaginary =
        Pixels.moment(
            image,
            (x, y) -> Math.pow(Math.hypot(x, y), blades) * Math.sin(blades * Math.atan2(y, x)));
    double corner = Math.toRadians(blades * (90 + rotation));
    double size = Math.pow(spread(image), blades / 2.0);
    assertThat((real * Math.cos(corner) + imaginary * Math.sin(corner)) / size).isGreaterThan(0.25);
    assertThat((imaginary * Math.cos(corner) - real * Math.sin(corner)) / size)
        .isCloseTo(0, within(0.1));
  }

  /** The front of the lens is 7 cm before the sensor, and fog may begin between them. */
  @ParameterizedTest
  @ValueSource(doubles = {1, -0.03})
  void fogDimsWhatLiesBeforeTheLens(double fogStart) {
    Scene scene =
        createScene(
            Lenses.DOUBLE_GAUSS,
            "sensor_height: 0.05, f_number: 16, focus_distance: 100",
            2,
            2048,
            "background: 1, objects: [{type: box, min: [-1, -1, -1], max: [1, 1, %s], medium: {density: 1, color: 0}}]"
                .formatted(fogStart));
    renderer.measure(scene).assertIs(Math.exp(-(1 - 0.0702)));
  }

  @Test
  void aReframedTracerTakesUpTheNewLens() {
    String star = formatStar(new Vec3(0.1, 0, -1), 5);
    World world = World.of(createScene(Lenses.SINGLET, "", 8, 16, star));
    Scene next =
        createScene(
            Lenses.DOUBLE_GAUSS, "focus_distance: 0.3, f_number: 4, blades: 5", 8, 16, star);
    try (Tracer tracer = renderer.backend().prepare(world, false)) {
      tracer.reframe(world.withView(next.camera(), next.image()));
      Image image =
          Renderer.expose(tracer, new SampleRange(0, 16), new Film(Region.of(next.image())));
      assertThat(Pixels.mean(image)).isPositive();
      Pixels.assertSameToRounding(image, renderer.render(next));
    }
  }

  /** What is too near for yellow is in focus for blue, which bends more. */
  @Test
  void aDispersiveLensFocusesBlueNearer() {
    Image image =
        renderer.render(
            createScene(
                Lenses.FLINT_SINGLET,
                "sensor_height: 0.4, f_number: 8, focus_distance: .inf",
                16,
                512,
                ball(0.6, 5e-4)));
    assertThat(spread(channel(image, Color::red)))
        .isGreaterThan(2 * spread(channel(image, Color::blue)));
  }

  private static String ball(double depth, double radius) {
    return Scenes.yaml(
        "objects: [{type: sphere, center: [0, 0, %s], radius: %s, material: {type: emitter}}]",
        -depth, radius);
  }

  /** The mean square of the light's distance from the centre, less what pixels' own width adds. */
  private static double spread(Image image) {
    return Pixels.moment(image, (x, y) -> x * x + y * y) - 1.0 / 6;
  }

  private static Image channel(Image image, ToDoubleFunction<Color> part) {
    float[] rgb = new float[image.rgb().length];
    for (int at = 0; at < rgb.length / 3; at++) {
      rgb[3 * at] = (float) part.applyAsDouble(image.pixel(at % image.width(), at / image.width()));
    }
    return new Image(image.width(), image.height(), rgb);
  }

  /** Counts the directions that get through, on a lattice that knows nothing of the pupil. */
  private static double openArea(Prescription lens, double height) {
    ExactRays rays = new ExactRays(lens);
    int count = 100_000;
    return IntStream.range(0, count)
        .mapToObj(ray -> new Vec3(0.9 * ray / count - 0.6, 0.3 * (ray * 0.6180339887 % 1), 0))
        .map(
            way ->
                new Line(
                    new Vec3(height, 0, 0), way.plus(Vec3.Z.times(Math.sqrt(1 - way.dot(way))))))
        .filter(line -> rays.trace(line).isPresent())
        .count();
  }
}

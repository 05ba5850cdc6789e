package diopter.answers;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.image.Image;
import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Estimate;
import diopter.testing.Models;
import diopter.testing.OnOneLayout;
import diopter.testing.Pictures;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import diopter.world.Shares;
import diopter.world.Strategy;
import diopter.world.World;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Lights that are chosen by the tree. */
class ManyLightsTest extends OnOneLayout {

  @Test
  void aBeamAsNarrowAsALasersIsFound() {
    String laser =
        "{type: spot, position: [0, 1000, 0], direction: [0, -1, 0], angle: 0.02, intensity: 1e6},";
    renderer
        .measure(Probes.floor("samples: 64, max_bounces: 1", laser.repeat(3), ""))
        .assertIs(3 * Probes.FLOOR_ALBEDO / Math.PI);
  }

  @Test
  void everyStrategyAgreesOnACrowdOfEmitters() {
    Random random = new Random(2);
    List<String> shapes =
        List.of(
            "{type: sphere}",
            "{type: disk}",
            "{type: quad, corner: [0, 0, 0], u: [2, 0, 0], v: [0, 2, 0], motion: [0.3, 0, 0]}",
            Scenes.yaml("{type: mesh, file: %s}", Models.SMOOTH_BALL));
    StringBuilder objects = new StringBuilder();
    for (int light = 0; light < 24; light++) {
      String material =
          Scenes.yaml(
              "{type: emitter, two_sided: %s, radiance: %s}",
              light % 3 == 0,
              light % 5 == 0
                  ? Scenes.yaml("{type: image, file: %s}", Pictures.COORDINATES)
                  : random.nextDouble());
      String transform =
          Scenes.yaml(
              "[{scale: 0.4}, {rotate_x: %s}, {translate: %s}]",
              random.nextInt(360), Scenes.scattered(random, 2).plus(new Vec3(0, 3, 0)));
      objects
          .append(Solid.group(shapes.get(light % shapes.size()), material, transform))
          .append(',');
    }
    Scene scene =
        Probes.floor(
            "samples: 32768, max_bounces: 1",
            "{type: directional, direction: [-1, -0.2, 0], irradiance: 0.1}, {type: headlight, intensity: 1e-4}",
            objects.toString());
    Estimate combined = renderer.measure(scene);
    for (Strategy strategy : List.of(Strategy.LIGHT_SAMPLING, Strategy.BSDF_SAMPLING)) {
      renderer.measure(World.of(scene, strategy), Pixels::mean).assertAgreesWith(combined);
    }
  }

  @Test
  void tenThousandLampsLeaveLittleNoiseAtSixteenSamples() {
    assertThat(noise(100)).isLessThan(0.05);
  }

  @Test
  void theDarkPartsOfAnEmissiveTextureTakeFewSamples() {
    Vec3[] texels = new Vec3[16 * 16];
    Arrays.fill(texels, Vec3.ZERO);
    for (int row = 2; row < 7; row++) {
      Arrays.fill(texels, row * 16 + 2, row * 16 + 7, Vec3.all(1));
    }
    Path square =
        Models.write(
            "v 0 1 0\nv 1 1 0\nv 1 1 1\nv 0 1 1\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    Scene scene =
        Probes.floor(
            "samples: 16384, max_bounces: 1",
            "",
            Scenes.yaml(
                "{type: mesh, file: %s, material: {type: emitter, radiance: {type: image, file: %s}}}",
                square, Pictures.write("pfm", 16, texels)));
    Shares shares = World.of(scene).lights().shares();
    assertThat(Math.min(shares.probability(0), shares.probability(1))).isBetween(0.001, 0.05);
    renderer
        .measure(scene)
        .assertAgreesWith(renderer.measure(World.of(scene, Strategy.BSDF_SAMPLING), Pixels::mean));
  }

  /** The relative error of a pixel, on a floor under a grid of small lamps. */
  private double noise(int side) {
    StringBuilder lamps = new StringBuilder();
    for (int lamp = 0; lamp < side * side; lamp++) {
      int row = lamp / side;
      lamps.append(
          Scenes.yaml(
              "{type: disk, center: %s, normal: [0, -1, 0], radius: 0.05, material: lamp},",
              new Vec3(lamp % side - (side - 1) / 2.0, 1, row - (side - 1) / 2.0)));
    }
    Scene scene =
        Scenes.parse(
            """
        camera: {type: orthographic, height: 2, position: [0, 0.5, 0], look_at: [0, 0, 0]}
        image: {width: 32, height: 32, samples: 16, max_bounces: 1}
        materials: {lamp: {type: emitter}}
        objects: [%s {type: plane}]
        """,
            lamps);
    Image one = renderer.render(scene);
    double[] first = Pixels.greys(one);
    double[] second = Pixels.greys(renderer.render(scene.withImage(scene.image().withSeed(1))));
    double squares =
        IntStream.range(0, first.length)
            .mapToDouble(at -> Math.pow(first[at] - second[at], 2))
            .sum();
    return Math.sqrt(squares / first.length / 2) / Pixels.mean(one);
  }
}

package diopter.selftest.cases;

import static diopter.selftest.cases.Expectation.expectGrey;
import static diopter.selftest.cases.Expectation.expectMean;
import static diopter.selftest.cases.Expectation.expectMeanWithin;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.Measurements;
import diopter.testing.Models;
import diopter.testing.Pictures;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import diopter.world.Strategy;
import diopter.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Alpha means the same to camera rays, indirect rays and shadow rays, on any shape. */
final class AlphaCases {
  /** Black, with {@link #ALPHAS} from left to right. */
  private static final Path TEXTURE = Pictures.withAlpha(0, 51 << 24, 204 << 24, 255 << 24);

  private static final double[] ALPHAS = {0, 0.2, 0.8, 1};

  private AlphaCases() {}

  static List<TestCase> createCases() {
    Path square =
        Models.write(
            "v -2 1 2\nv 2 1 2\nv 2 1 -2\nv -2 1 -2\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    String mesh = Scenes.yaml("{type: mesh, file: %s}", square);
    List<TestCase> cases = new ArrayList<>();
    addTransmittanceCases(
        cases, "quad", "{type: quad, corner: [-2, 1, 2], u: [4, 0, 0], v: [0, 0, -4]}");
    addTransmittanceCases(cases, "mesh", mesh);
    addTransmittanceCases(
        cases,
        "instance",
        mesh + ", " + mesh.replace("}", ", transform: {translate: [50, 0, 0]}}"));
    cases.add(createBounceCountCase());
    cases.add(createMaskedEmitterCase());
    return cases;
  }

  /** {@code shape} spans x from -2 to 2, at a height of 1. */
  private static void addTransmittanceCases(List<TestCase> cases, String shapeName, String shape) {
    String sun = "{type: directional, direction: [0, -1, 0], irradiance: " + Math.PI + "}";
    for (String mode : List.of("opaque", "mask", "blend")) {
      String material =
          Scenes.yaml(
              "{type: unlit, alpha_mode: %s, base_color_texture: {file: %s, filter: nearest}}",
              mode, TEXTURE);
      for (int texel = 0; texel < ALPHAS.length; texel++) {
        String object =
            Solid.group(shape, material, Scenes.yaml("[{translate: [%s, 0, 0.1]}]", 1.4 - texel));
        String name = "%s, %s, alpha %s".formatted(shapeName, mode, ALPHAS[texel]);
        double transmittance = computeTransmittance(ALPHAS[texel], mode);
        Scene view =
            Probes.along(
                new Vec3(0, 2, 0),
                Vec3.ZERO,
                "samples: 256",
                "background: 1, objects: [%s]",
                object);
        // The choice is stratified, so at most one sample falls on the wrong side.
        cases.add(
            new TestCase("camera ray: " + name, view, expectMeanWithin(transmittance, 1.0 / 256)));
        Scene shadow = Probes.floor("samples: 1, max_bounces: 1", sun, object);
        cases.add(
            new TestCase(
                "shadow ray: " + name, shadow, expectGrey(Probes.FLOOR_ALBEDO * transmittance)));
      }
    }
  }

  private static double computeTransmittance(double alpha, String mode) {
    return switch (mode) {
      case "mask" -> alpha < 0.5 ? 1 : 0;
      case "blend" -> 1 - alpha;
      default -> 0;
    };
  }

  private static TestCase createBounceCountCase() {
    String shell = "{type: sphere, radius: %s, material: {type: unlit, color: 0, alpha: 0.25}}, ";
    Scene scene =
        Probes.floor(
            "samples: 256, max_bounces: 1",
            "{type: ambient, color: 1}",
            Scenes.yaml(shell.repeat(3), 1, 2, 3));
    return new TestCase(
        "passing through alpha is not a bounce",
        scene,
        expectMean(Probes.FLOOR_ALBEDO * Math.pow(0.75, 3)));
  }

  /** A light sample on the masked, nearer face must not return the farther face's radiance. */
  private static TestCase createMaskedEmitterCase() {
    Path faces =
        Models.write(
            """
            v -1 1 -1
            v 1 1 -1
            v 0 1 1
            v -9 2 -9
            v 9 2 -9
            v 0 2 9
            vt 0.1 0
            vt 0.9 0
            f 1/1 2/1 3/1
            f 4/2 5/2 6/2
            """);
    String light =
        Scenes.yaml(
            "{type: mesh, file: %s, material: {type: principled, emissive: 1, base_color_texture: %s, alpha_mode: mask}}",
            faces, TEXTURE);
    Scene scene = Probes.floor("samples: 4096, max_bounces: 1", "", light);
    return new TestCase(
        "a masked emitter emits nothing",
        scene,
        (backend, world) ->
            Measurements.estimate(backend, world, Pixels::mean)
                .assertAgreesWith(
                    Measurements.estimate(
                        backend, World.of(scene, Strategy.BSDF_SAMPLING), Pixels::mean)));
  }
}

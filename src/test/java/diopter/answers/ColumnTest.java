package diopter.answers;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.selftest.cases.Slabs;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import diopter.world.Strategy;
import diopter.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Cylinders, cones and disks. Unless given, the axis is y, the radius 1 and the height 2. */
class ColumnTest extends OnEveryBackend {
  private static final String WHITE = "{type: diffuse, color: 1}";

  @ParameterizedTest
  @CsvSource({"cylinder, true, 0", "cylinder, false, 1", "cone, true, 0", "cone, false, 0"})
  void raysDownTheAxisMeetCapsAndTips(String type, boolean capped, double sky) {
    for (Vec3 from : List.of(Vec3.Y.times(3), Vec3.Y.times(-3))) {
      Scene scene =
          Probes.along(
              from,
              Vec3.ZERO,
              "samples: 256, max_bounces: 0",
              "background: 1, objects: [{type: %s, capped: %s, height: 1.7}]",
              type,
              capped);
      Pixels.assertGrey(renderer.render(scene), sky);
    }
  }

  /** The views are so narrow that rounding decides on which side of a seam each ray falls. */
  @ParameterizedTest
  @CsvSource({
    "cylinder, 0.6, 1, 0.8",
    "cylinder, -1, -1, 0",
    "cone, 0.6, -1, -0.8",
    "cone, 0, 1, 0"
  })
  void noRaySlipsOutAtARimOrATip(String type, double x, double y, double z) {
    for (double fov : new double[] {1e-4, 0.05}) {
      Scene scene =
          Scenes.parse(
              """
              camera: {position: [0.2, -0.1, 0.1], look_at: %s, fov: %s}
              image: {width: 32, height: 32, samples: 4, max_bounces: 3}
              background: 1e6
              objects: [{type: %s, material: %s}]
              """,
              new Vec3(x, y, z), fov, type, WHITE);
      assertThat(Pixels.mean(renderer.render(scene))).as("fov %s", fov).isZero();
    }
  }

  /** The cone's side is half a unit from its centre, and leans in by 1 in 2. */
  @ParameterizedTest
  @CsvSource({"cylinder, 1, 0, 1", "cylinder, 0, 1, 1", "cone, 0, -1, 1", "cone, 1, 0, 3.5777088"})
  void theInsideIsLitFromWithin(String type, double x, double y, double irradiance) {
    Scene scene =
        Probes.along(
            Vec3.ZERO,
            new Vec3(x, y, 0),
            "samples: 1, max_bounces: 1",
            "lights: [{type: point, position: [0, 0, 0]}], objects: [{type: %s, material: %s}]",
            type,
            WHITE);
    Pixels.assertGrey(renderer.render(scene), irradiance / Math.PI);
  }

  @Test
  void aStretchedConeHasItsNormals() {
    Scene scene =
        Probes.along(
            new Vec3(0, 0, 5),
            Vec3.ZERO,
            "samples: 1, max_bounces: 1",
            "lights: [{type: directional, direction: [0, -1, 0]}], objects: [%s]",
            Solid.group("{type: cone}", WHITE, "[{scale: [1, 0.5, 2]}]"));
    Pixels.assertGrey(renderer.render(scene), new Vec3(0, 2, 1).normalized().y() / Math.PI);
  }

  @ParameterizedTest
  @EnumSource
  void anOpenTubeLightsAllButItsMouth(Strategy strategy) {
    String tube = "{type: cylinder, capped: false, material: {type: emitter, two_sided: true}}";
    World world = World.of(Probes.floor("samples: 4096, max_bounces: 1", "", tube), strategy);
    renderer.measure(world, Pixels::mean).assertIs(Probes.FLOOR_ALBEDO / 2);
  }

  @ParameterizedTest
  @CsvSource({"'[0, 0, 1]', 3", "'[0, 1, 0]', 2"})
  void aGlassRodTransmitsAsASlab(String axis, double depth) {
    Scene scene =
        Probes.along(
            new Vec3(0, 0, 5),
            Vec3.ZERO,
            "samples: 4096",
            """
            objects: [{type: cylinder, axis: %s, height: 3, material: {type: glass, absorption: 0.2}},
                      {type: disk, center: [0, 0, -3], normal: [0, 0, 1], material: {type: emitter}}]
            """,
            axis);
    renderer.measure(scene).assertIs(Slabs.transmittance(0.2 * depth));
  }
}

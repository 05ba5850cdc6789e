package diopter.answers;

import static diopter.selftest.cases.TextureCases.SQUARE;
import static diopter.selftest.cases.TextureCases.createLookup;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pictures;
import diopter.testing.Pixels;
import diopter.testing.Probes;
import diopter.testing.Scenes;
import diopter.testing.Solid;
import diopter.world.Strategy;
import diopter.world.World;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Images are decoded by what they are used for. */
class ImageTextureTest extends OnEveryBackend {

  @ParameterizedTest
  @ValueSource(strings = {"exr", "pfm"})
  void radianceFilesAreLinearAndPassOne(String extension) {
    Vec3 bright = new Vec3(40, 10, 0.5);
    Path file = Pictures.write(extension, 1, bright, Vec3.all(0.25));
    String texture = Scenes.yaml("{type: image, file: %s}", file);
    Pixels.assertColor(renderer.render(createLookup(texture, 0.5, 0.75)), bright);
    String painted = Solid.group(SQUARE, "{type: diffuse, color: " + texture + "}", "[]");
    Pixels.assertColor(
        renderer.render(Probes.swatch(new Vec3(0.5, 0.75, 0), Vec3.Z, painted)),
        new Vec3(1, 1, 0.5));
  }

  /** Head-on, GGX reflects 1 / (4 π α²) of the irradiance. */
  @Test
  void roughnessIsNotDecoded() {
    Scene scene =
        Probes.along(
            Vec3.Y,
            Vec3.ZERO,
            "samples: 1, max_bounces: 1",
            """
            lights: [{type: directional, direction: [0, -1, 0]}],
            objects: [{type: plane,
                       material: {type: principled, base_color: 0, roughness: {type: image, file: %s}}}]
            """,
            Pictures.write("png", 1, Vec3.all(0.6)));
    Pixels.assertGrey(renderer.render(scene), 0.04 / (4 * Math.PI * Math.pow(0.6, 4)));
  }

  static Stream<Arguments> lamps() {
    return Stream.of(
            "{type: disk, center: [0, 2, 0], normal: [0, -1, 0]}",
            "{type: cylinder, center: [0, 2.5, 0], height: 1}",
            Scenes.yaml("{type: sphere, center: [0, %s, 0]}", Math.sqrt(5)))
        .flatMap(shape -> Stream.of(Strategy.values()).map(each -> arguments(shape, each)));
  }

  /** Each lamp fills a fifth of the sky, and its halves have the radiances 3 and 1. */
  @ParameterizedTest
  @MethodSource("lamps")
  void aTexturedEmitterLightsByWhatItShows(String shape, Strategy strategy) {
    // The 99 never shows, and puts the texture's own mean far off.
    String lamp =
        "{type: emitter, radiance: {type: stripes, colors: [{type: stripes, colors: [3, 99]}, 1]}}";
    Scene scene = Probes.floor("samples: 4096, max_bounces: 1", "", Solid.group(shape, lamp, "[]"));
    renderer.measure(World.of(scene, strategy), Pixels::mean).assertIs(Probes.FLOOR_ALBEDO * 0.4);
  }
}

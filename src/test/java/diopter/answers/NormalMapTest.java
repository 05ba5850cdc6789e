package diopter.answers;

import diopter.math.Vec3;
import diopter.scene.Scene;
import diopter.testing.OnEveryBackend;
import diopter.testing.Pictures;
import diopter.testing.Pixels;
import diopter.testing.Scenes;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Normal maps conserve energy. */
class NormalMapTest extends OnEveryBackend {

  @ParameterizedTest
  @ValueSource(strings = {"metal", "diffuse", "glass"})
  void aSteepMapLeavesNoBlackInTheFurnace(String type) {
    Path steep = Pictures.write("png", 2, new Vec3(1, 0.5, 0.55), new Vec3(0.2, 0, 0.5));
    Scene scene =
        Scenes.parse(
            """
            camera: {position: [0, 0, 3]}
            image: {width: 48, height: 48, samples: 1, max_bounces: 10000}
            background: 1
            objects: [{type: sphere, material: {type: %s, color: 1, normal_map: %s}}]
            """,
            type, steep);
    Pixels.assertGrey(renderer.render(scene), 1);
  }
}

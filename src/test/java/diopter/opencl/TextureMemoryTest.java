package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import diopter.error.DeviceException;
import diopter.image.Image;
import diopter.math.Vec3;
import diopter.render.Backend;
import diopter.scene.Scene;
import diopter.testing.OpenCl;
import diopter.testing.Pictures;
import diopter.testing.Pixels;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** Textures take four bytes a texel, and may together exceed the largest buffer. */
class TextureMemoryTest {
  private static final int MEBIBYTE = 1 << 20;

  /** A square of this side fills a mebibyte. */
  private static final int SIDE = 512;

  @Test
  void fourBuffersFullOfTexturesRender() {
    Scene scene = stripsOf(4);
    Pixels.assertSameToRounding(render(scene), Renderer.JAVA.render(scene));
  }

  @Test
  void moreAreRefusedWithTheSizes() {
    // Outside the assertion, which would take a skip for the wrong exception.
    OpenCl.device();
    Scene scene = stripsOf(5);
    assertThatThrownBy(() -> render(scene))
        .isInstanceOf(DeviceException.class)
        .hasMessageContainingAll("need 5 MiB", "512x512", "4 buffers of 1 MiB");
  }

  /** Side by side, each with a texture of its own. */
  private static Scene stripsOf(int count) {
    StringBuilder objects = new StringBuilder();
    for (int strip = 0; strip < count; strip++) {
      Vec3[] texels =
          Collections.nCopies(SIDE * SIDE, Vec3.all(0.2 * (strip + 1))).toArray(Vec3[]::new);
      objects.append(
          Scenes.yaml(
              "{type: quad, corner: [%s, -1, -1], u: [1, 0, 0], v: [0, 2, 0], material: {type: unlit, base_color_texture: %s}}, ",
              strip - 2, Pictures.write("png", SIDE, texels)));
    }
    return Scenes.parse(
        """
        camera: {type: orthographic, height: 1}
        image: {width: 4, height: 1, samples: 1, filter: box}
        objects: [%s]
        """,
        objects);
  }

  private static Image render(Scene scene) {
    Tuning own = Tuning.of(OpenCl.device());
    Tuning small =
        own.with(OpenCl.NARROW).withLimits(new Tuning.Limits(own.busyItems(), MEBIBYTE, 1));
    try (Backend backend = new OpenClBackend(OpenCl.device(), small, OpenCl.EVERY_FEATURE)) {
      return Renderer.render(backend, scene).image();
    }
  }
}

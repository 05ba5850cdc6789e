package diopter.testing;

import diopter.image.Display;
import diopter.image.Image;
import diopter.image.ImageFiles;
import diopter.math.Vec3;
import diopter.scene.ImageSettings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Image files that last until the process exits. */
public final class Pictures {
  private static final int SIDE = 16;

  /** Its colour is (u, v, 0), except within half a texel of its edges. */
  public static final Path COORDINATES =
      write(
          "pfm",
          SIDE,
          IntStream.range(0, SIDE * SIDE)
              .mapToObj(at -> coordinates(at % SIDE, at / SIDE))
              .toArray(Vec3[]::new));

  private Pictures() {}

  /** The texels are in rows from the top. An 8-bit file holds them times 255, not encoded. */
  public static Path write(String extension, int width, Vec3... texels) {
    float[] rgb = new float[3 * texels.length];
    for (int at = 0; at < texels.length; at++) {
      texels[at].store(rgb, at);
    }
    Path file = FixtureFiles.allocatePath("." + extension);
    Image image = new Image(width, texels.length / width, rgb);
    ImageFiles.write(image, new Display(ImageSettings.ToneMap.RAW, 0), file);
    return file;
  }

  /** A PNG file of one row, whose texels are alpha, red, green and blue bytes. */
  public static Path withAlpha(int... texels) {
    BufferedImage picture = new BufferedImage(texels.length, 1, BufferedImage.TYPE_INT_ARGB);
    picture.setRGB(0, 0, texels.length, 1, texels, 0, texels.length);
    try {
      Path file = FixtureFiles.allocatePath(".png");
      ImageIO.write(picture, "png", file.toFile());
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Vec3 coordinates(int column, int row) {
    return new Vec3((column + 0.5) / SIDE, 1 - (row + 0.5) / SIDE, 0);
  }
}

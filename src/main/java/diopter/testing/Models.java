package diopter.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** OBJ files that last until the process exits. */
public final class Models {
  private static final int SLICES = 16;
  private static final int STACKS = 8;

  /** From -1 to 1 on each axis. */
  public static final Path CUBE =
      write(
          """
          v -1 -1 -1
          v 1 -1 -1
          v 1 1 -1
          v -1 1 -1
          v -1 -1 1
          v 1 -1 1
          v 1 1 1
          v -1 1 1
          f 4 3 2 1
          f 5 6 7 8
          f 1 2 6 5
          f 3 4 8 7
          f 2 3 7 6
          f 4 1 5 8
          """);

  /** A unit sphere of 16×8 flat faces. */
  public static final Path BALL = write(ball(false));

  /** The same, with the true sphere's normals. */
  public static final Path SMOOTH_BALL = write(ball(true));

  private Models() {}

  public static Path write(String text) {
    return write(text, ".obj");
  }

  static Path write(String text, String ending) {
    try {
      return Files.writeString(FixtureFiles.allocatePath(ending), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A second file, whose mesh is not an instance of the first. */
  public static Path copy(Path model) throws IOException {
    return write(Files.readString(model));
  }

  private static String ball(boolean smooth) {
    StringBuilder text = new StringBuilder();
    for (int stack = 0; stack <= STACKS; stack++) {
      double radius = stack % STACKS == 0 ? 0 : Math.sin(Math.PI * stack / STACKS);
      double height = Math.cos(Math.PI * stack / STACKS);
      for (int slice = 0; slice < SLICES; slice++) {
        double turn = 2 * Math.PI * slice / SLICES;
        String point = radius * Math.cos(turn) + " " + height + " " + radius * Math.sin(turn);
        text.append("v %1$s\nvn %1$s\n".formatted(point));
      }
    }
    String face = smooth ? "f %1$s//%1$s %2$s//%2$s %3$s//%3$s\n" : "f %s %s %s\n";
    for (int corner = 0; corner < STACKS * SLICES; corner++) {
      int here = corner + 1;
      int next = corner / SLICES * SLICES + here % SLICES + 1;
      text.append(face.formatted(here, next, next + SLICES));
      text.append(face.formatted(here, next + SLICES, here + SLICES));
    }
    return text.toString();
  }
}

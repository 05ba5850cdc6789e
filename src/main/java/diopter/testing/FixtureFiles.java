package diopter.testing;

import diopter.error.InputException;
import diopter.io.ScratchFolder;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Paths in a temporary directory that is deleted when the process exits. */
public final class FixtureFiles {
  private static @Nullable ScratchFolder directory;
  private static int pathCount;

  private FixtureFiles() {}

  /** Returns a path that does not exist yet. */
  public static synchronized Path allocatePath(String suffix) {
    if (directory == null) {
      try {
        directory = new ScratchFolder();
      } catch (IOException e) {
        throw new InputException("cannot create a temporary directory: " + e.getMessage(), e);
      }
    }
    return directory.file("fixture-" + pathCount++ + suffix);
  }
}

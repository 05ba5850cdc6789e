package diopter.testing;

import diopter.error.InputException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The copy of {@code scenes/} in the jar, as files, since scenes name their assets by path. */
public final class Gallery {
  private static @Nullable Path directory;

  private Gallery() {}

  /** Extracts the files on the first call. They last until the process exits. */
  public static synchronized Path getDirectory() {
    if (directory == null) {
      Path destination = FixtureFiles.allocatePath("-gallery");
      try {
        extractTo(destination);
      } catch (IOException | URISyntaxException e) {
        throw new InputException(
            "cannot extract the gallery to " + destination + ": " + e.getMessage(), e);
      }
      directory = destination;
    }
    return directory;
  }

  private static void extractTo(Path destination) throws IOException, URISyntaxException {
    URI source = Objects.requireNonNull(Gallery.class.getResource("/diopter/scenes")).toURI();
    if (source.getScheme().equals("jar")) {
      try (FileSystem jar = FileSystems.newFileSystem(source, Map.of())) {
        copyRecursively(jar.provider().getPath(source), destination);
      }
    } else {
      copyRecursively(Path.of(source), destination);
    }
  }

  private static void copyRecursively(Path source, Path destination) throws IOException {
    try (Stream<Path> paths = Files.walk(source)) {
      for (Path path : paths.toList()) {
        Files.copy(path, destination.resolve(source.relativize(path).toString()));
      }
    }
  }
}

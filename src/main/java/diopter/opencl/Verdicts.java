package diopter.opencl;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The results of {@link KernelCheck}, stored beside the binaries. */
final class Verdicts {
  private static final String EXTENSION = "verdict";

  private final KernelCache cache;

  /** Those that a read-only cache rejected, so that an animation is not checked in every frame. */
  private final Map<String, String> unsaved = new ConcurrentHashMap<>();

  Verdicts(KernelCache cache) {
    this.cache = cache;
  }

  Optional<String> read(String key) {
    return Optional.ofNullable(unsaved.get(key))
        .or(
            () ->
                cache.read(key, EXTENSION).map(bytes -> new String(bytes, StandardCharsets.UTF_8)));
  }

  void write(String key, String verdict) {
    if (!cache.write(key, EXTENSION, verdict.getBytes(StandardCharsets.UTF_8))) {
      unsaved.put(key, verdict);
    }
  }

  Optional<Path> findFile(String key) {
    return Optional.of(cache.getFile(key, EXTENSION)).filter(Files::exists);
  }
}

package diopter.opencl;

import diopter.io.AtomicFile;
import diopter.io.Digests;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * Compiled kernels on disk. Each file starts with a checksum of the rest, because drivers crash on
 * a damaged binary. A cache that cannot be read or written only costs a compile.
 */
record KernelCache(Path folder) {
  private static final int CHECKSUM_BYTES = Long.BYTES;
  private static final String BINARY_EXTENSION = "bin";

  static KernelCache standard() {
    return new KernelCache(
        setting("DIOPTER_CACHE")
            .or(
                () ->
                    Stream.of("XDG_CACHE_HOME", "LOCALAPPDATA")
                        .flatMap(name -> setting(name).stream())
                        .findFirst()
                        .map(base -> base.resolve("diopter")))
            .orElseGet(() -> Path.of(System.getProperty("user.home"), ".cache", "diopter")));
  }

  /** {@code key} holds everything that the binary depends on. */
  Optional<byte[]> read(String key) {
    return read(key, BINARY_EXTENSION);
  }

  /** The same for another kind of entry, which {@code extension} names. */
  Optional<byte[]> read(String key, String extension) {
    try {
      byte[] stored = Files.readAllBytes(getFile(key, extension));
      byte[] binary =
          Arrays.copyOfRange(stored, Math.min(CHECKSUM_BYTES, stored.length), stored.length);
      boolean whole = Arrays.equals(Arrays.copyOf(stored, CHECKSUM_BYTES), checksum(binary));
      // An empty file would pass, since the checksum of nothing is zero.
      return whole && binary.length > 0 ? Optional.of(binary) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Returns whether the binary was stored. */
  boolean write(String key, byte[] binary) {
    return write(key, BINARY_EXTENSION, binary);
  }

  boolean write(String key, String extension, byte[] binary) {
    try {
      Files.createDirectories(folder);
      AtomicFile.write(
          getFile(key, extension),
          out -> {
            out.write(checksum(binary));
            out.write(binary);
          });
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  Path getFile(String key, String extension) {
    return folder.resolve(Digests.of(key) + "." + extension);
  }

  private static Optional<Path> setting(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(text -> !text.isEmpty()).map(Path::of);
  }

  /** Not a digest: over megabytes, a cold JVM is far slower at one. */
  private static byte[] checksum(byte[] bytes) {
    CRC32 sum = new CRC32();
    sum.update(bytes);
    return ByteBuffer.allocate(CHECKSUM_BYTES).putLong(sum.getValue()).array();
  }
}

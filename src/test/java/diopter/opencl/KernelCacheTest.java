package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;

import diopter.image.ImageFiles;
import diopter.render.Backend;
import diopter.render.SideTask;
import diopter.scene.Scene;
import diopter.testing.OpenCl;
import diopter.testing.Outcome;
import diopter.testing.Renderer;
import diopter.testing.Scenes;
import diopter.testing.Subprocess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KernelCacheTest {
  private static final byte[] BINARY = {1, 2, 3, 4, 5};

  private final Scene scene = Scenes.parse(Scenes.BALL);

  @TempDir Path folder;

  @Test
  void aBinaryIsFoundByItsOwnKeyAlone() {
    KernelCache cache = new KernelCache(folder.resolve("new"));
    assertThat(cache.write("driver 1", BINARY)).isTrue();
    assertThat(cache.read("driver 1")).contains(BINARY);
    assertThat(cache.read("driver 2")).isEmpty();
  }

  @Test
  void aFileThatIsCutOffOrChangedAnywhereIsIgnored() throws IOException {
    KernelCache cache = new KernelCache(folder);
    cache.write("key", BINARY);
    Path file = onlyFile();
    byte[] whole = Files.readAllBytes(file);
    for (int at = 0; at < whole.length; at++) {
      Files.write(file, Arrays.copyOf(whole, at));
      assertThat(cache.read("key")).isEmpty();
      byte[] changed = whole.clone();
      changed[at] ^= 1;
      Files.write(file, changed);
      assertThat(cache.read("key")).isEmpty();
    }
  }

  @Test
  void aKernelIsReusedUntilItIsCutOffAndThenRebuilt() throws IOException {
    float[] first = render(folder);
    Path file = onlyFile();
    FileTime longAgo = FileTime.fromMillis(0);
    Files.setLastModifiedTime(file, longAgo);
    assertThat(render(folder)).isEqualTo(first);
    assertThat(Files.getLastModifiedTime(file)).isEqualTo(longAgo);

    byte[] half = Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2);
    Files.write(file, half);
    assertThat(render(folder)).isEqualTo(first);
    assertThat(Files.size(onlyFile())).isGreaterThan(half.length);
  }

  /** No folder can be made below a file, even by a user whom permissions do not stop. */
  @Test
  void aCacheThatCannotBeWrittenOnlyCostsACompile() throws IOException {
    Path blocked = Files.createFile(folder.resolve("file")).resolve("cache");
    assertThat(new KernelCache(blocked).write("key", BINARY)).isFalse();
    assertThat(render(blocked)).isEqualTo(render(KernelCache.standard().folder()));
  }

  @Test
  void twoProcessesCanFillOneCacheAtOnce(@TempDir Path work) throws IOException {
    float[] expected = render(KernelCache.standard().folder());
    Files.writeString(work.resolve("ball.yaml"), Scenes.BALL);
    Subprocess process = new Subprocess(work, Map.of("DIOPTER_CACHE", folder.toString()));
    Function<String, Outcome> renderTo = name -> process.diopter("render", "ball.yaml", "-o", name);
    try (SideTask<Outcome> other = new SideTask<>(() -> renderTo.apply("second.pfm"))) {
      renderTo.apply("first.pfm").assertExit(0);
      other.result().assertExit(0);
    }
    assertThat(ImageFiles.read(work.resolve("first.pfm")).rgb()).isEqualTo(expected);
    assertThat(ImageFiles.read(work.resolve("second.pfm")).rgb()).isEqualTo(expected);
    assertThat(onlyFile()).hasExtension("bin");
  }

  private float[] render(Path cache) {
    Device device = OpenCl.device();
    try (Backend backend =
        new OpenClBackend(device, Tuning.of(device), Set.of(), new KernelCache(cache))) {
      return Renderer.render(backend, scene).image().rgb();
    }
  }

  private Path onlyFile() throws IOException {
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> files = listing.filter(file -> !file.toString().endsWith(".verdict")).toList();
      assertThat(files).hasSize(1);
      return files.get(0);
    }
  }
}

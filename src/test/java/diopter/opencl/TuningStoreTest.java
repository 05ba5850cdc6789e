package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import diopter.error.InputException;
import diopter.render.Progress;
import diopter.render.Region;
import diopter.render.Rendering;
import diopter.testing.OpenCl;
import diopter.testing.Scenes;
import diopter.testing.Subprocess;
import diopter.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuningStoreTest {
  /** A BVH of eight spheres takes one node of 8, or several of 2. */
  private static final String SPHERES =
      """
      camera: {position: [4, 0, 12], look_at: [4, 0, 0]}
      image: {width: 32, height: 8, samples: 2}
      background: 1
      objects:
      """
          + IntStream.range(0, 8)
              .mapToObj("  - {type: sphere, center: [%s, 0, 0], radius: 0.4}\n"::formatted)
              .collect(Collectors.joining());

  @TempDir Path directory;

  @Test
  void anUpdateReplacesTheSettingsOfItsOwnKnobsAndWorkload() {
    TuningStore store = createStore(directory);
    store.update(Workload.LARGE_SIMPLE, OpenCl.parseSettings("width=2,group=32"));
    store.update(Workload.LARGE_SIMPLE, OpenCl.parseSettings("width=8"));
    assertThat(createStore(directory).read(Workload.LARGE_SIMPLE))
        .containsExactlyInAnyOrderElementsOf(OpenCl.parseSettings("width=8,group=32"));
    assertThat(store.read(Workload.SMALL_SIMPLE)).isEmpty();
  }

  @Test
  void anUnwritableCacheIsReported() throws IOException {
    TuningStore store = createStore(Files.createFile(directory.resolve("file")));
    assertThatThrownBy(() -> store.write(Workload.SMALL_SIMPLE, List.of()))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("DIOPTER_CACHE");
  }

  @Test
  void laterRendersUseTheStoredSettingsUnlessOthersAreRequested() {
    createStore(directory).write(Workload.SMALL_SIMPLE, OpenCl.parseSettings("width=8,shapes=bvh"));
    long wideNodeCount = countNodes(List.of());
    createStore(directory).update(Workload.SMALL_SIMPLE, OpenCl.parseSettings("width=2"));
    assertThat(countNodes(List.of())).isGreaterThan(wideNodeCount);
    assertThat(countNodes(OpenCl.parseSettings("width=8"))).isEqualTo(wideNodeCount);
  }

  @Test
  void theCommandStoresWhatItReportsAndResetRemovesIt() throws IOException {
    TuningStore store = createStore(directory);
    store.write(Workload.SMALL_SIMPLE, OpenCl.parseSettings("samples=64"));
    Files.writeString(directory.resolve("spheres.yaml"), SPHERES);
    Subprocess process = new Subprocess(directory, Map.of("DIOPTER_CACHE", directory.toString()));
    String device = "--device=" + OpenCl.device().selector();

    Map<String, String> json =
        process.diopter("tune", "spheres.yaml", "--time=1s", "--json", device).assertExit(0).json();
    assertThat(json)
        .containsEntry("/workloads/0/name", "small-simple")
        .containsEntry("/workloads/0/trials/0/failure", "null");
    assertThat(Double.parseDouble(json.get("/workloads/0/trials/0/speedup"))).isPositive();
    assertThat(store.read(Workload.SMALL_SIMPLE))
        .isNotEmpty()
        .allMatch(
            setting -> setting.value().equals(json.get("/workloads/0/settings/" + setting.knob())));

    process.diopter("tune", "--reset", device).assertExit(0);
    assertThat(store.read(Workload.SMALL_SIMPLE)).isEmpty();
  }

  private long countNodes(List<Setting> requested) {
    World world = World.of(Scenes.parse("%s", SPHERES));
    Tuning tuning = Tuning.of(OpenCl.device()).with(requested);
    try (OpenClBackend backend =
        new OpenClBackend(OpenCl.device(), tuning, Set.of(), new KernelCache(directory))) {
      return Rendering.of(backend, world, true, Region.of(world.scene().image()), Progress.IGNORE)
          .work()
          .nodes();
    }
  }

  private static TuningStore createStore(Path cacheDirectory) {
    return new TuningStore(new KernelCache(cacheDirectory), OpenCl.device());
  }
}

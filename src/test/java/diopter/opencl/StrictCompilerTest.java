package diopter.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import diopter.flat.Feature;
import diopter.flat.Flattener;
import diopter.flat.KernelSchedule;
import diopter.flat.TreeShape;
import diopter.flat.Uniforms;
import diopter.io.Commands;
import diopter.testing.OpenCl;
import diopter.testing.Scenes;
import diopter.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jocl.Sizeof;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Drivers differ in what they forgive, so the kernels keep to what clang's strictest mode takes.
 */
class StrictCompilerTest {
  /** The least that OpenCL 1.2 lets a device offer. */
  private static final int MAX_ARGUMENT_BYTES = 1024;

  private static final List<TreeShape> LAYOUTS =
      List.of(
          OpenCl.NARROW_TREE,
          new TreeShape(8, 8, false),
          new TreeShape(4, 4, false),
          new TreeShape(2, 1, false));

  private static final List<String> STRICT =
      List.of(
          "-fsyntax-only",
          "-cl-std=CL1.2",
          "-nogpulib",
          "-Xclang",
          "-cl-ext=-all",
          "-pedantic",
          "-Wall",
          // NVIDIA's compiler sends a struct with a partial initialiser through local memory.
          "-Wmissing-field-initializers",
          "-Wdouble-promotion",
          "-Werror",
          // Loaders are generated for every record, and features are constants by design.
          "-Wno-unused-function",
          "-Wno-constant-logical-operand",
          // It concerns calls between files, of which there are none.
          "-Wno-psabi");

  @TempDir Path folder;

  @Test
  void eachFeatureCompilesAlone() throws IOException {
    List<String> sources = new ArrayList<>();
    for (Feature feature : Feature.values()) {
      sources.add(
          createRenderSource(Set.of(feature), LAYOUTS.get(sources.size() % LAYOUTS.size())));
    }
    compile(sources, "--target=spir64");
  }

  /** Each target takes its own branches of {@code portable.cl}. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "--target=spir64",
        "--target=nvptx64-nvidia-nvcl -DNVIDIA_PTX",
        "--target=amdgcn-amd-amdhsa",
        "--target=x86_64-linux-gnu -mavx"
      })
  void bothProgramsCompileInEveryLayout(String target) throws IOException {
    List<String> sources = new ArrayList<>();
    for (TreeShape layout : LAYOUTS) {
      sources.add(createRenderSource(Feature.additive(), layout));
      sources.add(createRenderSource(EnumSet.allOf(Feature.class), layout));
      sources.add(
          KernelSource.of(
              KernelPlan.PHOTON_FILE, Feature.additive(), layout, KernelSchedule.SERIAL));
    }
    compile(sources, target.split(" "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--target=nvptx64-nvidia-nvcl -DNVIDIA_PTX",
        "--target=spir64 -Xclang -cl-ext=+cl_intel_subgroups",
        "--target=amdgcn-amd-amdhsa -cl-std=CL2.0 -Xclang -cl-ext=+cl_khr_subgroups"
      })
  void votesCompileInEachDialect(String target) throws IOException {
    KernelSchedule schedule = new KernelSchedule(true, true, true, true, 16, 64);
    String source =
        KernelSource.of(KernelPlan.RENDER_FILE, Feature.additive(), OpenCl.NARROW_TREE, schedule);
    compile(List.of(source), target.split(" "));
  }

  @Test
  void aDoubleWouldBeNoticed() {
    String source = "kernel void halve(global float *values) { values[0] *= 0.5; }\n";
    assertThatThrownBy(() -> compile(List.of(source), "--target=spir64"))
        .hasMessageContaining("double precision");
  }

  /** Two buffers, vectors aligned to their size, the tables, and a buffer of the kernel's own. */
  @Test
  void theArgumentsFitEveryDevice() {
    World world = World.of(Scenes.parse(Scenes.BALL));
    int tables =
        Flattener.flatten(world, Set.of(), OpenCl.NARROW_TREE, Integer.MAX_VALUE).all().size();
    assertThat(Sizeof.cl_uint16 * (1 + Uniforms.vectors()) + Long.BYTES * (tables + 1))
        .isLessThanOrEqualTo(MAX_ARGUMENT_BYTES);
  }

  /** What a kernel never reads, it has no code for, nor any copy of the scene in memory. */
  @Test
  void aPlainKernelReadsOnlyTheTablesOfItsFeatures() throws IOException {
    String source =
        createRenderSource(Set.of(Feature.TRIANGLES, Feature.DISTANT_LIGHTS), OpenCl.NARROW_TREE);
    Path file = Files.writeString(folder.resolve("plain.cl"), source);
    String options = "-cl-std=CL1.2 --target=nvptx64-nvidia-nvcl -O2 -S -emit-llvm -o -";
    List<String> arguments = new ArrayList<>(List.of(options.split(" ")));
    arguments.addAll(List.of("-fno-discard-value-names", file.toString()));
    String code = Commands.run(clang(), arguments).replaceAll("(?m)^define .*", "");
    assertThat(Pattern.compile("%all([A-Z]\\w*)").matcher(code).results().map(use -> use.group(1)))
        .containsOnly("Root", "QuantizedNode", "Triangle", "Body", "LightChoice", "DistantLight");
  }

  private static String createRenderSource(Set<Feature> features, TreeShape layout) {
    return KernelSource.of(KernelPlan.RENDER_FILE, features, layout, KernelSchedule.SERIAL);
  }

  private void compile(List<String> sources, String... options) throws IOException {
    List<String> arguments = new ArrayList<>(STRICT);
    arguments.addAll(List.of(options));
    for (String source : sources) {
      arguments.add(Files.writeString(folder.resolve(arguments.size() + ".cl"), source).toString());
    }
    Commands.run(clang(), arguments);
  }

  /** Debian's PoCL brings one with its version in its name. */
  private static String clang() {
    Optional<Path> found =
        Stream.concat(Stream.of("clang"), IntStream.range(14, 30).mapToObj(n -> "clang-" + n))
            .flatMap(name -> Commands.find(name).stream())
            .findFirst();
    OpenCl.require(found.isPresent(), "clang is not installed");
    return found.orElseThrow().toString();
  }
}

package diopter.opencl;

import diopter.flat.KernelSchedule;
import diopter.io.Resources;
import diopter.math.Vec3;
import diopter.testing.OpenCl;
import diopter.testing.SamplerContract;
import diopter.world.FacetAlbedos;
import diopter.world.GlassAlbedos;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;

class KernelSamplersTest extends SamplerContract {
  /** The header's and a record's length in {@code samplers.cl}. */
  private static final int HEADER = 8;

  private static final int STRIDE = 5;

  private static final List<String> JOBS =
      List.of("DISC", "COSINE", "CONE", "TRIANGLE", "GAUSSIAN", "SAMPLE", "EVALUATE");
  private static final List<String> MATERIALS =
      List.of("DIFFUSE", "METAL", "GLASS", "FOG", "OPAQUE", "LAYERED");

  private static TestKernel kernel;

  @BeforeEach
  void compileOnce() {
    if (kernel == null) {
      // As a plain function that nothing calls, the path tracer costs no time to compile.
      String renderer =
          KernelSource.of(
                  KernelPlan.RENDER_FILE,
                  OpenCl.EVERY_FEATURE,
                  OpenCl.NARROW_TREE,
                  KernelSchedule.SERIAL)
              .replace("VOTING_KERNEL void render", "INLINE void render");
      kernel =
          new TestKernel(
              OpenCl.device(),
              renderer
                  + "#define METALLIC %sf\n#define WALL %sf\n#define COAT_ALPHA %sf\n"
                      .formatted(METALLIC, WALL, COAT_ALPHA)
                  + Resources.text("opencl/samplers.cl"));
    }
  }

  @AfterAll
  static void release() {
    if (kernel != null) {
      kernel.close();
    }
  }

  @Override
  protected List<Vec3> warp(Mapping mapping, List<Vec3> randoms) {
    Lobe spread = new Lobe("DIFFUSE", CONE_SPREAD, 1, Vec3.Z);
    return run(mapping.name(), spread, randoms).stream().map(Scatter::direction).toList();
  }

  @Override
  protected List<Scatter> sample(Lobe lobe, List<Vec3> randoms) {
    return run("SAMPLE", lobe, randoms);
  }

  @Override
  protected List<Scatter> evaluate(Lobe lobe, List<Vec3> directions) {
    return run("EVALUATE", lobe, directions);
  }

  private static List<Scatter> run(String job, Lobe lobe, List<Vec3> inputs) {
    int table = HEADER + STRIDE * inputs.size();
    int glassTable = table + 2 * FacetAlbedos.ENTRIES;
    float[] values = new float[glassTable + GlassAlbedos.ENTRIES];
    for (int entry = 0; entry < GlassAlbedos.ENTRIES; entry++) {
      values[glassTable + entry] = GlassAlbedos.total(entry);
    }
    for (int entry = 0; entry < FacetAlbedos.ENTRIES; entry++) {
      values[table + 2 * entry] = FacetAlbedos.total(entry);
      values[table + 2 * entry + 1] = FacetAlbedos.grazing(entry);
    }
    lobe.toViewer().store(values, 0);
    values[3] = (float) lobe.alpha();
    values[4] = (float) lobe.eta();
    values[5] = MATERIALS.indexOf(lobe.material());
    values[6] = JOBS.indexOf(job);
    values[7] = inputs.size();
    for (int item = 0; item < inputs.size(); item++) {
      for (int axis = 0; axis < 3; axis++) {
        values[HEADER + STRIDE * item + axis] = (float) inputs.get(item).get(axis);
      }
    }
    kernel.run(values, inputs.size());
    return IntStream.range(0, inputs.size())
        .map(item -> HEADER + STRIDE * item)
        .mapToObj(
            at ->
                new Scatter(
                    new Vec3(values[at], values[at + 1], values[at + 2]),
                    values[at + 3],
                    values[at + 4]))
        .toList();
  }
}

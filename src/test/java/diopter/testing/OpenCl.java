package diopter.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import diopter.flat.Feature;
import diopter.flat.TreeShape;
import diopter.opencl.Device;
import diopter.opencl.Devices;
import diopter.opencl.OpenClBackend;
import diopter.opencl.Setting;
import diopter.opencl.Tuning;
import diopter.render.Backend;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The machine's best OpenCL device. Asking for it skips the test where there is none. */
public final class OpenCl {
  /**
   * Each feature set takes seconds to compile, so most tests share the kernel that has them all.
   */
  public static final Set<Feature> EVERY_FEATURE = Feature.additive();

  /** What a CPU runs. */
  public static final List<Setting> WIDE =
      parseSettings("width=8,packet=8,loop=separate,stack=private,threads=static");

  /** What a GPU runs, but for the votes, which the device may lack. */
  public static final List<Setting> NARROW =
      parseSettings("width=4,packet=1,boxes=quantized,loop=refill,stack=local,threads=persistent");

  public static final TreeShape NARROW_TREE = new TreeShape(4, 1, true);

  private static final Devices DEVICES = Devices.discover();
  private static final Map<List<Setting>, Backend> GENERAL = new HashMap<>();

  private OpenCl() {}

  /** Reads the value of {@code --tune}. */
  public static List<Setting> parseSettings(String text) {
    return Stream.of(text.split(",")).map(Setting::parse).toList();
  }

  public static Device device() {
    Optional<Device> best = DEVICES.best(device -> true);
    require(best.isPresent(), String.join("; ", DEVICES.notes()));
    return best.orElseThrow();
  }

  /** The library that makes Oclgrind a platform. Its own launcher crashes the JVM. */
  public static Path oclgrind() {
    Path library = Path.of("/usr/lib/oclgrind/liboclgrind-rt-icd.so");
    require(Files.exists(library), "Oclgrind is not installed");
    require(!DEVICES.all().isEmpty(), "OpenCL is not working");
    return library;
  }

  /** Skips the test unless a part of OpenCL is present, or fails it if skips are forbidden. */
  public static void require(boolean present, String whyNot) {
    if (!present && System.getenv("DIOPTER_REQUIRE_OPENCL") != null) {
      throw new AssertionError("DIOPTER_REQUIRE_OPENCL is set, but " + whyNot);
    }
    assumeTrue(present, whyNot);
  }

  /** A back end with {@link #EVERY_FEATURE}. It is shared, and stays open. */
  static synchronized Backend general(List<Setting> layout) {
    return GENERAL.computeIfAbsent(
        layout,
        settings -> new OpenClBackend(device(), Tuning.of(device()).with(settings), EVERY_FEATURE));
  }
}

package diopter.cli;

import diopter.error.InputException;
import diopter.formats.SceneFiles;
import diopter.opencl.KernelExport;
import diopter.opencl.Setting;
import diopter.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The entry point for {@code tools/kernel-stats}, with the arguments {@code SCENE OUTPUT_DIRECTORY
 * [KNOB=VALUE...]}. It writes {@code VENDOR/PROGRAM.cl} and {@code VENDOR/PROGRAM.cl.options}.
 */
public final class KernelExportMain {
  private KernelExportMain() {}

  public static void main(String[] arguments) throws IOException {
    try {
      List<Setting> settings = Stream.of(arguments).skip(2).map(Setting::parse).toList();
      World world = World.of(SceneFiles.load(Path.of(arguments[0]), List.of()).scene());
      writePrograms(world, settings, Path.of(arguments[1]));
    } catch (InputException e) {
      System.err.println(e.getMessage());
      System.exit(Main.BAD_INPUT);
    }
  }

  private static void writePrograms(World world, List<Setting> settings, Path outputDirectory)
      throws IOException {
    for (KernelExport.Vendor vendor : KernelExport.Vendor.values()) {
      Path directory =
          Files.createDirectories(outputDirectory.resolve(vendor.name().toLowerCase(Locale.ROOT)));
      for (KernelExport.Program program : KernelExport.listPrograms(world, vendor, settings)) {
        Files.writeString(directory.resolve(program.fileName()), program.source());
        Files.writeString(directory.resolve(program.fileName() + ".options"), program.options());
      }
    }
  }
}

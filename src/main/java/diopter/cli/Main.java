package diopter.cli;

import diopter.error.DeviceException;
import diopter.error.InputException;
import diopter.opencl.Devices;
import diopter.render.SideTask;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code diopter} command. */
@Command(
    name = "diopter",
    description = "A path tracer for any vendor's GPU that gets optics right.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  diopter render scenes/lenses.yaml",
      "  diopter render model.glb --env studio.hdr -o model.png",
      "  diopter view scenes/cornell.yaml",
      "  diopter render --help"
    })
public final class Main {
  static final int DONE = 0;
  static final int DIFFERENT = 1;
  static final int BAD_INPUT = 2;
  static final int DEVICE_FAILURE = 3;
  static final int INTERRUPTED = 130;

  private static final Pattern NEEDS_NO_DRIVER = Pattern.compile("(?i)(--device=)?java|-h|--help");

  private static final List<Class<?>> SUBCOMMANDS =
      List.of(
          RenderCommand.class,
          ViewCommand.class,
          CheckCommand.class,
          OpticsCommand.class,
          CompareCommand.class,
          BenchCommand.class,
          SelftestCommand.class,
          TuneCommand.class,
          MergeCommand.class,
          FarmCommand.class,
          DevicesCommand.class,
          CompletionCommand.class);

  @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Show stack traces.")
  private boolean verbose;

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    System.setProperty("java.awt.headless", "true");
    System.setProperty("jdk.console", "java.base");
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    SideTask<?> drivers = new SideTask<>(() -> startDrivers(arguments));
    int exitCode = run(out, err, arguments);
    drivers.close();
    System.exit(exitCode);
  }

  /** A GPU's driver is slow to start, so a render wakes it before the command line is parsed. */
  private static boolean startDrivers(String[] arguments) {
    boolean wanted =
        arguments.length > 1
            && arguments[0].equals("render")
            && Stream.of(arguments).noneMatch(NEEDS_NO_DRIVER.asMatchPredicate());
    return wanted && !Devices.discover().all().isEmpty();
  }

  /** Only the one that is named, if any is, since picocli is slow to read each one's options. */
  private static CommandLine withSubcommands(Main main, String[] arguments) {
    List<Class<?>> named =
        SUBCOMMANDS.stream()
            .filter(each -> arguments.length > 0 && nameOf(each).equals(arguments[0]))
            .toList();
    CommandLine command = new CommandLine(main);
    (named.isEmpty() ? SUBCOMMANDS : named).forEach(command::addSubcommand);
    return command;
  }

  /** The whole command line, with every subcommand. */
  static CommandLine whole() {
    return withSubcommands(new Main(), new String[0]);
  }

  private static String nameOf(Class<?> subcommand) {
    return subcommand.getAnnotation(Command.class).name();
  }

  /** Runs a command line and returns its exit code. */
  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    Main main = new Main();
    CommandLine command =
        withSubcommands(main, arguments)
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setOverwrittenOptionsAllowed(true)
            .setParameterExceptionHandler((failure, given) -> explainUsage(failure, err))
            .setExecutionExceptionHandler((failure, line, parsed) -> main.explain(failure, err));
    try {
      return command.execute(arguments);
    } catch (OutOfMemoryError e) {
      return main.explain(e, err);
    }
  }

  private static int explainUsage(ParameterException failure, PrintWriter err) {
    err.println("error: " + failure.getMessage());
    UnmatchedArgumentException.printSuggestions(failure, err);
    err.println("See '" + failure.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return BAD_INPUT;
  }

  private int explain(Throwable failure, PrintWriter err) {
    if (verbose) {
      failure.printStackTrace(err);
    }
    String message = failure.getMessage();
    if (failure instanceof OutOfMemoryError) {
      message =
          "the job needs more than Java's %d MiB of memory; use a smaller --size or scene, or raise"
                  .formatted(Runtime.getRuntime().maxMemory() >> 20)
              + " the limit with JAVA_TOOL_OPTIONS=-Xmx32g";
    } else if (!(failure instanceof InputException || failure instanceof DeviceException)) {
      message =
          "a fault in Diopter: " + failure + "; please report it with the output of --verbose";
    }
    err.println("error: " + message);
    return failure instanceof InputException || failure instanceof OutOfMemoryError
        ? BAD_INPUT
        : DEVICE_FAILURE;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"diopter " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}

package diopter.testing;

import diopter.formats.prescription.TableReader;
import diopter.formats.source.Inputs;
import diopter.io.Resources;
import diopter.optics.Prescription;
import java.nio.file.Path;

/** Lens tables for tests. They last until the process exits. */
public final class Lenses {
  /** The gallery's: 50 mm and f/2. */
  public static final Path DOUBLE_GAUSS = write(Resources.text("scenes/double-gauss.dat"));

  /** One glass behind a stop, with much spherical aberration. */
  public static final Path SINGLET = singlet("1.5");

  /** The same shape, with much colour. */
  public static final Path FLINT_SINGLET = singlet("N-SF66");

  /** A stop before a cemented doublet. The rays that it sends toward a sensor vary with colour. */
  public static final Path ACHROMAT =
      write("0 5 0 12\n61.5 6 N-BK7 25\n-44.6 2.5 N-SF5 25\n-137 0 1 25");

  /** A meniscus before its stop, which sees widely and distorts. */
  public static final Path WIDE =
      write(
          "40 2 1.6 44\n14 30 1 26\n30 4 N-SF11 16\n-30 2 1 16\n0 8 0 5\n25 5 N-SF11 20\ninf 0 1 20");

  private Lenses() {}

  public static Prescription read(Path table) {
    return TableReader.read(table, new Inputs());
  }

  public static Path write(String text) {
    return Models.write(text, ".dat");
  }

  private static Path singlet(String glass) {
    return write("0 1 0 16\n50 5 " + glass + " 30\n-50 0 1 30");
  }
}

package diopter.opencl;

import diopter.flat.Declarations;
import diopter.flat.Feature;
import diopter.flat.KernelSchedule;
import diopter.flat.TreeShape;
import diopter.io.Resources;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Joins the kernel's files into one text, since a driver cannot include from a jar. */
final class KernelSource {
  private static final String INCLUDE = "\n#include \"";

  /** Reading the files again would be most of what a small scene takes to prepare. */
  private static final Map<String, String> EXPANDED = new ConcurrentHashMap<>();

  private KernelSource() {}

  static String of(String file, Set<Feature> features, TreeShape shape, KernelSchedule schedule) {
    return EXPANDED.computeIfAbsent("portable.cl", KernelSource::expand)
        + Declarations.of(features, shape, schedule)
        + EXPANDED.computeIfAbsent(file, KernelSource::expand);
  }

  /** Without a regular expression, which takes a cold JVM some 30 ms over this much text. */
  private static String expand(String name) {
    String text = "#line 1 \"" + name + "\"\n" + Resources.text("kernels/" + name);
    StringBuilder whole = new StringBuilder();
    int done = 0;
    for (int at = text.indexOf(INCLUDE); at >= 0; at = text.indexOf(INCLUDE, done)) {
      int start = at + INCLUDE.length();
      int end = text.indexOf('"', start);
      whole.append(text.substring(done, at + 1)).append(expand(text.substring(start, end)));
      done = end + 1;
    }
    return whole.append(text.substring(done)).toString();
  }
}

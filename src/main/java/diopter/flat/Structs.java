package diopter.flat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Writes a table's struct and loader in OpenCL C. A loader reads the whole record, and the compiler
 * drops the loads that a caller does not use.
 */
final class Structs {
  private final StringBuilder text;
  private final Set<Class<?>> declared = new HashSet<>();

  Structs(StringBuilder text) {
    this.text = text;
  }

  static String bufferName(Table<?> table) {
    return "all" + table.name();
  }

  static String vectorName(Layout<?> uniform, int vector) {
    return "the" + uniform.type().getSimpleName() + vector;
  }

  /** For a record {@code Camera}: the struct, and {@code loadCamera(scene)}. */
  void declareUniform(Layout<?> layout) {
    String name = layout.type().getSimpleName();
    struct(layout.type(), layout.members());
    text.append(
        "INLINE %s load%s(const Scene *scene) {\n  %s record;\n".formatted(name, name, name));
    assign(
        "record.",
        layout.members(),
        at ->
            "scene->"
                + vectorName(layout, at / Uniforms.VECTOR_WORDS)
                + ".s"
                + Integer.toHexString(at % Uniforms.VECTOR_WORDS));
    text.append("  return record;\n}\n");
  }

  /** For a record {@code Sphere}: the struct, and {@code loadSphere(scene, index)}. */
  void declare(Table<?> table) {
    Layout<?> layout = table.layout();
    int lanes = layout.lanes();
    struct(layout.type(), layout.members());
    beginLoader(table.name(), table, "index / " + lanes);
    IntFunction<String> word =
        lanes == 1 && layout.stride() >= 4
            ? at -> vectorLoad(at, 1)
            : at -> "readWord(words + " + at * lanes + " + index % " + lanes + ")";
    assign("record.", layout.members(), word);
    text.append("  return record;\n}\n");
  }

  /**
   * For a record {@code Child}: {@code ChildLanes}, which holds a packet with a vector for each
   * word; its field types {@code ChildInt}, {@code ChildFloat} and {@code ChildTriple}; and {@code
   * loadChildLanes(scene, packet)}.
   */
  void declareLanes(Table<?> table) {
    String name = table.name();
    int lanes = table.layout().lanes();
    String width = lanes == 1 ? "" : Integer.toString(lanes);
    text.append("typedef int%s %sInt;\n".formatted(width, name))
        .append("typedef float%s %sFloat;\n".formatted(width, name))
        .append("typedef struct { %sFloat x, y, z; } %sTriple;\n".formatted(name, name))
        .append("typedef struct {\n");
    StringBuilder loads = new StringBuilder();
    for (Layout.Member member : table.layout().members()) {
      boolean triple = member.type() == Layout.Type.TRIPLE;
      boolean integer = member.type() == Layout.Type.INT;
      String field = member.field().getName();
      text.append(
          "  %s%s %s;\n".formatted(name, triple ? "Triple" : integer ? "Int" : "Float", field));
      for (int axis = 0; axis < (triple ? 3 : 1); axis++) {
        loads.append(
            "  record.%s = as_%s%s(%s);\n"
                .formatted(
                    triple ? field + "." + "xyz".charAt(axis) : field,
                    integer ? "int" : "float",
                    width,
                    vectorLoad((member.word() + axis) * lanes, lanes)));
      }
    }
    text.append("} ").append(name).append("Lanes;\n");
    beginLoader(name + "Lanes", table, "index");
    text.append(loads).append("  return record;\n}\n");
  }

  /**
   * For a record {@code Photon} of numbers and triples: {@code storePhoton(all, index, record)}.
   */
  void declareStore(Table<?> table) {
    text.append(
            "INLINE void store%s(global uint *all, uint index, %s record) {\n"
                .formatted(table.name(), table.name()))
        .append(
            "  global uint *words = all + (size_t)index * %s;\n"
                .formatted(table.layout().stride()));
    for (Layout.Member member : table.layout().members()) {
      String form =
          member.type() == Layout.Type.TRIPLE
              ? "  vstore3(as_uint3(record.%s), 0, words + %s);\n"
              : "  words[%2$s] = as_uint(record.%1$s);\n";
      text.append(form.formatted(member.field().getName(), member.word()));
    }
    text.append("}\n");
  }

  private void beginLoader(String type, Table<?> table, String packet) {
    text.append("INLINE %s load%s(const Scene *scene, uint index) {\n".formatted(type, type))
        .append(
            "  global const uint *words = scene->%s + (size_t)(%s) * %s;\n"
                .formatted(bufferName(table), packet, table.layout().stride()))
        .append("  %s record;\n".formatted(type));
  }

  /** Reads {@code count} words out of an aligned vector of at least four. */
  private static String vectorLoad(int word, int count) {
    int width = Math.max(4, count);
    return "readWord%s(words + %s).s%s"
        .formatted(
            width, word - word % width, "01234567".substring(word % width, word % width + count));
  }

  private void struct(Class<?> type, List<Layout.Member> members) {
    if (!declared.add(type)) {
      return;
    }
    for (Layout.Member member : members) {
      if (member.type() == Layout.Type.NESTED) {
        struct(member.field().getType(), member.members());
      }
    }
    text.append("typedef struct {\n");
    for (Layout.Member member : members) {
      String declaredType =
          switch (member.type()) {
            case INT -> "uint";
            case BOOLEAN -> "bool";
            case FLOAT -> "float";
            case TRIPLE -> "float3";
            case NESTED -> member.field().getType().getSimpleName();
          };
      text.append("  ").append(declaredType).append(' ').append(member.field().getName());
      text.append(";\n");
    }
    text.append("} ").append(type.getSimpleName()).append(";\n");
  }

  private void assign(String prefix, List<Layout.Member> members, IntFunction<String> word) {
    for (Layout.Member member : members) {
      String target = prefix + member.field().getName();
      int at = member.word();
      switch (member.type()) {
        case INT, BOOLEAN -> store(target, word.apply(at));
        case FLOAT -> store(target, "as_float(" + word.apply(at) + ")");
        case TRIPLE ->
            store(
                target,
                "as_float3((uint3)(%s, %s, %s))"
                    .formatted(word.apply(at), word.apply(at + 1), word.apply(at + 2)));
        case NESTED -> assign(target + ".", member.members(), word);
      }
    }
  }

  private void store(String target, String value) {
    text.append("  ").append(target).append(" = ").append(value).append(";\n");
  }
}

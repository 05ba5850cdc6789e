package diopter.flat;

import diopter.bvh.Bvh;
import diopter.scene.Bitmap;
import diopter.scene.Lookup;
import diopter.scene.Texture;
import diopter.world.Aim;
import diopter.world.LightSource;
import diopter.world.Photons;
import diopter.world.Sampling;
import diopter.world.Spectrum;
import diopter.world.Tracing;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Writes the OpenCL C that precedes the kernel: constants, features, structs and loaders. */
public final class Declarations {
  private final StringBuilder text = new StringBuilder();

  private Declarations() {}

  /** Nothing of a scene but its feature set goes in, so one kernel serves many scenes. */
  public static String of(Set<Feature> features, TreeShape shape, KernelSchedule schedule) {
    Declarations source = new Declarations();
    source.constants(Tracing.class);
    source.constants(Codes.class);
    source.constants(Photons.class);
    source.constants(Sampling.class);
    source.constants(Spectrum.class);
    source.codes("GATE_", Aim.Gate.values());
    source.codes("LINK_", Codes.Link.values());
    source.codes("MATERIAL_", Codes.Material.values());
    source.codes("LIGHT_", Codes.Light.values());
    source.codes("OUTLINE_", LightSource.Outline.values());
    source.codes("TEXTURE_", Codes.Texture.values());
    source.codes("PATTERN_", Texture.Pattern.Kind.values());
    source.codes("ENCODING_", Bitmap.Encoding.values());
    source.codes("CHANNEL_", Texture.Channel.values());
    source.codes("WRAP_", Lookup.Wrap.values());
    source.define("MAX_TEXTURE_DEPTH", Texture.MAX_DEPTH);
    source.codes("COUNTER_", Codes.Counter.values());
    for (Feature feature : Feature.values()) {
      source.define("HAS_" + feature, features.contains(feature) ? 1 : 0);
    }
    source.define("NODE_WIDTH", shape.nodeWidth());
    source.define("HAS_QUANTIZED_NODES", shape.isQuantized() ? 1 : 0);
    source.define("PACKET_SIZE", shape.packetSize());
    source.define("HAS_VOTES", schedule.votes() ? 1 : 0);
    source.define("HAS_SHARED_LOOP", schedule.sharesLoop() ? 1 : 0);
    source.define("HAS_REFILL", schedule.refills() ? 1 : 0);
    source.define("HAS_PERSISTENT_THREADS", schedule.hasPersistentThreads() ? 1 : 0);
    source.define("LOCAL_STACK_SIZE", schedule.localStackSize());
    source.define("GROUP_SIZE", schedule.groupSize());
    source.define("MAX_TREE_DEPTH", Bvh.MAX_DEPTH);
    source.scene(new Tables(shape));
    return source.text.toString();
  }

  private void define(String name, Object value) {
    text.append("#define ").append(name).append(' ').append(value).append('\n');
  }

  private void constants(Class<?> holder) {
    Field[] fields = holder.getFields();
    Arrays.sort(fields, Comparator.comparing(Field::getName));
    for (Field field : fields) {
      try {
        Object value = field.get(null);
        define(
            field.getName(), value instanceof Float real ? Float.toHexString(real) + "f" : value);
      } catch (IllegalAccessException e) {
        throw new LinkageError("cannot read " + field, e);
      }
    }
  }

  private void codes(String prefix, Enum<?>[] constants) {
    for (Enum<?> constant : constants) {
      define(prefix + constant, Codes.of(constant));
    }
    define(prefix + "KINDS", constants.length);
  }

  private void scene(Tables tables) {
    List<String> parameters = new ArrayList<>();
    List<String> members = new ArrayList<>();
    text.append("typedef struct Scene {\n");
    for (Layout<?> uniform : Uniforms.LAYOUTS) {
      for (int vector = 0; vector < Uniforms.vectorsOf(uniform); vector++) {
        members.add(Structs.vectorName(uniform, vector));
        parameters.add("uint16 " + Structs.vectorName(uniform, vector));
      }
    }
    for (Table<?> table : tables.all()) {
      members.add(Structs.bufferName(table));
      parameters.add("global const uint *" + Structs.bufferName(table));
    }
    parameters.forEach(parameter -> text.append("  ").append(parameter).append(";\n"));
    text.append("  uint *counts;\n  const struct Scene *inMemory;\n} Scene;\n");
    define("SCENE_PARAMETERS", String.join(", ", parameters).replace("*", "*restrict "));
    define("SCENE_MEMBERS", String.join(", ", members));
    Structs structs = new Structs(text);
    Uniforms.LAYOUTS.forEach(structs::declareUniform);
    tables.all().forEach(structs::declare);
    structs.declareStore(tables.of(PhotonRecords.Photon.class));
    structs.declareLanes(tables.children);
    structs.declareLanes(tables.clusters);
    structs.declareLanes(tables.triangles);
  }
}

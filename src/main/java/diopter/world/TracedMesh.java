package diopter.world;

import diopter.bvh.Bvh;
import diopter.bvh.BvhBuilder;
import diopter.math.Transform;
import diopter.math.Vec3;
import diopter.scene.Mesh;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A mesh with what is worked out from it on demand, once for all its instances. */
public final class TracedMesh {
  private final Mesh model;
  private final boolean isSharedAcrossFrames;
  private final Map<Integer, Bvh> trees = new HashMap<>();
  private @Nullable Enclosure enclosure;

  TracedMesh(Mesh model) {
    this(model, false);
  }

  TracedMesh(Mesh model, boolean isSharedAcrossFrames) {
    this.model = model;
    this.isSharedAcrossFrames = isSharedAcrossFrames;
  }

  /** The mesh with its vertices moved to world space, so that rays need no transform. */
  static TracedMesh baked(Mesh mesh, Transform toWorld) {
    boolean mirrors = toWorld.determinant() < 0;
    Transform forNormals = toWorld.forNormals();
    Mesh.Attribute normals = mesh.normals();
    Mesh.Attribute uvs = mesh.uvs();
    Mesh moved =
        mesh.withCorners(
            mapped(mesh.positions(), toWorld::point, mirrors),
            normals == null
                ? null
                : mapped(normals, normal -> forNormals.vector(normal).normalized(), mirrors),
            uvs == null ? null : wound(uvs.values(), uvs, mirrors));
    for (Mesh.Extra extra : Mesh.Extra.values()) {
      Mesh.Attribute old = mesh.extra(extra);
      if (old != null) {
        float[] values =
            extra == Mesh.Extra.TANGENTS ? movedTangents(old.values(), toWorld) : old.values();
        moved = moved.with(extra, wound(values, old, mirrors));
      }
    }
    return new TracedMesh(moved);
  }

  public Mesh model() {
    return model;
  }

  boolean isSharedAcrossFrames() {
    return isSharedAcrossFrames;
  }

  /** The tree for a tracer that tests {@code packetSize} triangles at once. */
  public synchronized Bvh tree(int packetSize) {
    Mesh.Attribute positions = model.positions();
    return trees.computeIfAbsent(
        packetSize,
        size -> BvhBuilder.overTriangles(positions.values(), positions.indices(), size));
  }

  synchronized Enclosure enclosure() {
    if (enclosure == null) {
      enclosure = new Enclosure(model);
    }
    return enclosure;
  }

  private static Mesh.Attribute mapped(
      Mesh.Attribute attribute, UnaryOperator<Vec3> map, boolean mirrors) {
    float[] values = new float[attribute.values().length];
    for (int index = 0; index < values.length / 3; index++) {
      map.apply(Vec3.at(attribute.values(), index)).store(values, index);
    }
    return wound(values, attribute, mirrors);
  }

  /** A mirror turns the cross product with the normal around, which the sign makes up for. */
  private static float[] movedTangents(float[] tangents, Transform toWorld) {
    float[] moved = new float[tangents.length];
    float sign = (float) Math.signum(toWorld.determinant());
    for (int at = 0; at + 3 < tangents.length; at += 4) {
      Vec3 tangent =
          toWorld.vector(new Vec3(tangents[at], tangents[at + 1], tangents[at + 2])).normalized();
      for (int axis = 0; axis < 3; axis++) {
        moved[at + axis] = (float) tangent.get(axis);
      }
      moved[at + 3] = sign * tangents[at + 3];
    }
    return moved;
  }

  private static Mesh.Attribute wound(float[] values, Mesh.Attribute like, boolean mirrors) {
    return new Mesh.Attribute(values, mirrors ? rewound(like.indices()) : like.indices());
  }

  /** A mirror turns counter-clockwise into clockwise; swapping two corners keeps the front. */
  private static int[] rewound(int[] indices) {
    int[] swapped = indices.clone();
    for (int corner = 0; corner < indices.length; corner += 3) {
      swapped[corner + 1] = indices[corner + 2];
      swapped[corner + 2] = indices[corner + 1];
    }
    return swapped;
  }
}

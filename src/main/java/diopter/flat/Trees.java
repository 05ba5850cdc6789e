package diopter.flat;

import diopter.bvh.Bvh;
import diopter.bvh.WideBvh;
import diopter.scene.Mesh;
import diopter.world.TracedMesh;
import diopter.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;

/**
 * Writes trees as nodes, and meshes as packets of triangles in leaf order. There are millions of
 * each, so they are written field by field, with no record made.
 */
final class Trees {
  /** Every comparison with NaN fails, so no ray meets the lanes that fill out a packet. */
  private static final float[] NOWHERE = {Float.NaN, Float.NaN, Float.NaN};

  /** A mesh's tree, and for each of its nodes how many packets the earlier ones hold. */
  private record Plan(Bvh tree, WideBvh wide, int[] packetsBefore, int[] leafOfPacket) {
    static Plan of(TracedMesh mesh, TreeShape shape) {
      int size = shape.packetSize();
      Bvh tree = mesh.tree(size);
      int[] before = new int[tree.nodeCount() + 1];
      for (int node = 0; node < tree.nodeCount(); node++) {
        before[node + 1] = before[node] + (tree.count(node) + size - 1) / size;
      }
      int[] leaves = new int[before[tree.nodeCount()]];
      for (int node = 0; node < tree.nodeCount(); node++) {
        Arrays.fill(leaves, before[node], before[node + 1], node);
      }
      return new Plan(tree, WideBvh.collapse(tree, shape.nodeWidth()), before, leaves);
    }
  }

  private final Tables tables;
  private final TreeShape shape;
  private final Corners corners;
  private final Map<TracedMesh, Plan> plans;

  private final NodePacker nodes;
  private final List<Table.Field> vertices;
  private final Table.Field body;
  private final Table.Field cornersIndex;
  private final Table.Field serial;

  /** Builds the meshes' trees side by side. */
  Trees(Tables tables, World world, Corners corners, TreeShape shape) {
    this.tables = tables;
    this.shape = shape;
    this.corners = corners;
    plans =
        world.meshes().parallelStream()
            .collect(Collectors.toMap(mesh -> mesh, mesh -> Plan.of(mesh, shape)));
    nodes = new NodePacker(tables, shape);
    vertices =
        List.of(
            tables.triangles.field("a"), tables.triangles.field("b"), tables.triangles.field("c"));
    body = tables.triangles.field("body");
    cornersIndex = tables.triangles.field("corners");
    serial = tables.triangles.field("serial");
  }

  /** Returns the link to the tree's top. {@code leafLink} gives the link for a binary leaf. */
  int addNodes(Bvh tree, IntUnaryOperator leafLink) {
    return nodes.addNodes(tree, WideBvh.collapse(tree, shape.nodeWidth()), leafLink);
  }

  /** Returns the link to the mesh's tree. {@code bodyOf} gives a triangle's body field. */
  int addMesh(TracedMesh traced, IntUnaryOperator bodyOf) {
    Plan plan = Objects.requireNonNull(plans.get(traced));
    int first =
        tables.triangles.addPackets(
            plan.leafOfPacket().length, packets(traced.model(), plan, bodyOf));
    return nodes.addNodes(
        plan.tree(),
        plan.wide(),
        leaf -> Codes.link(Codes.Link.TRIANGLES, first + plan.packetsBefore()[leaf]));
  }

  private Table.Filler packets(Mesh mesh, Plan plan, IntUnaryOperator bodyOf) {
    int size = shape.packetSize();
    Bvh tree = plan.tree();
    IntUnaryOperator cornersOf = corners.indices(mesh);
    return (packet, words, at) -> {
      int leaf = plan.leafOfPacket()[packet];
      int earlier = size * (packet - plan.packetsBefore()[leaf]);
      int remaining = tree.count(leaf) - earlier;
      for (int lane = 0; lane < size; lane++) {
        if (lane < remaining) {
          int triangle = tree.items()[tree.first(leaf) + earlier + lane];
          setVertices(words, at + lane, mesh.positions(), triangle);
          body.set(words, at + lane, bodyOf.applyAsInt(triangle));
          serial.set(words, at + lane, 2 * triangle + (remaining <= size ? 1 : 0));
          cornersIndex.set(words, at + lane, cornersOf.applyAsInt(triangle));
        } else {
          for (Table.Field vertex : vertices) {
            vertex.setTriple(words, at + lane, NOWHERE, 0);
          }
        }
      }
    };
  }

  private void setVertices(int[] words, int at, Mesh.Attribute positions, int triangle) {
    for (int corner = 0; corner < 3; corner++) {
      int vertex = positions.indices()[3 * triangle + corner];
      vertices.get(corner).setTriple(words, at, positions.values(), vertex);
    }
  }
}

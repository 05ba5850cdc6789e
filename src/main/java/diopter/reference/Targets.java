package diopter.reference;

import diopter.bvh.Bvh;
import diopter.world.TracedMesh;
import diopter.world.World;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A world's primitives and top-level tree as rays meet them. Threads share them. */
record Targets(Shape[] shapes, @Nullable Tree tree) {
  static Targets of(World world) {
    return create(world, ReferenceBackend.PACKET_SIZE, true);
  }

  /** For few rays: it copies nothing from the meshes or from their BVHs for {@code packetSize}. */
  static Targets createUnpacked(World world, int packetSize) {
    return create(world, packetSize, false);
  }

  private static Targets create(World world, int packetSize, boolean packed) {
    world.buildTrees(packetSize);
    Map<TracedMesh, Triangles.Leaves> leaves = new HashMap<>();
    Shape[] shapes = new Shape[world.primitives().size()];
    for (int index = 0; index < shapes.length; index++) {
      shapes[index] =
          Shape.of(
              index,
              world.primitives().get(index),
              mesh ->
                  leaves.computeIfAbsent(
                      mesh, key -> new Triangles.Leaves(key, packetSize, packed)));
    }
    Bvh tree = world.topLevel().tree();
    return new Targets(shapes, tree == null ? null : new Tree(tree, packed));
  }
}

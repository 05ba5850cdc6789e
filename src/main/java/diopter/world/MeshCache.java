package diopter.world;

import diopter.math.Transform;
import diopter.scene.Mesh;
import java.util.HashMap;
import java.util.Map;

/** Gives every use of a mesh the same trees. */
public final class MeshCache {
  private enum Baking {
    UNMOVED,
    USED_ONCE,
    ALL
  }

  private final Map<Mesh, TracedMesh> meshes = new HashMap<>();
  private final Baking baking;

  private MeshCache(Baking baking) {
    this.baking = baking;
  }

  /** For the frames of an animation: a mesh's trees are built once, wherever it moves. */
  public static MeshCache acrossWorlds() {
    return new MeshCache(Baking.UNMOVED);
  }

  static MeshCache forOneWorld() {
    return new MeshCache(Baking.USED_ONCE);
  }

  static MeshCache flattening() {
    return new MeshCache(Baking.ALL);
  }

  /**
   * Whether a mesh with so many uses should be moved to world space, where rays need no transform.
   */
  boolean bakes(long uses, Transform toWorld) {
    return switch (baking) {
      case UNMOVED -> uses == 1 && toWorld.equals(Transform.IDENTITY);
      case USED_ONCE -> uses == 1;
      case ALL -> true;
    };
  }

  TracedMesh traced(Mesh mesh) {
    return meshes.computeIfAbsent(mesh, model -> new TracedMesh(model, baking == Baking.UNMOVED));
  }
}

package diopter.world;

import diopter.bvh.Bvh;
import diopter.bvh.BvhBuilder;
import diopter.math.Bounds;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The primitives, split into those that every ray tests and a tree over the rest.
 *
 * @param loose planes, and primitives that nearly every ray would reach in the tree anyway
 * @param tree its items are primitive indices; null when all are loose
 * @param allowsShapesInTree false if only meshes may be in the tree, wherever the other shapes lie
 */
public record TopLevel(int[] loose, @Nullable Bvh tree, boolean allowsShapesInTree) {
  private static final int MAX_HUGE = 4;

  static TopLevel over(List<Primitive> primitives) {
    List<Bounds> bounds = primitives.stream().map(Primitive::bounds).toList();
    int[] bySize =
        IntStream.range(0, bounds.size())
            .boxed()
            .sorted(Comparator.comparingDouble(index -> bounds.get(index).surfaceArea()))
            .mapToInt(Integer::intValue)
            .toArray();
    return split(bounds, bySize, countForTree(primitives, bounds, bySize), true);
  }

  /** Every other shape is loose. */
  static TopLevel buildOverMeshes(List<Primitive> primitives) {
    IntPredicate isMesh = index -> primitives.get(index).geometry() instanceof Geometry.Triangles;
    int[] meshes = IntStream.range(0, primitives.size()).filter(isMesh).toArray();
    IntStream shapes = IntStream.range(0, primitives.size()).filter(isMesh.negate());
    int[] order = IntStream.concat(Arrays.stream(meshes), shapes).toArray();
    return split(primitives.stream().map(Primitive::bounds).toList(), order, meshes.length, false);
  }

  /** The first {@code inTree} primitives of {@code order} go into the tree. */
  private static TopLevel split(
      List<Bounds> bounds, int[] order, int inTree, boolean allowsShapesInTree) {
    int[] loose = Arrays.copyOfRange(order, inTree, order.length);
    if (inTree == 0) {
      return new TopLevel(loose, null, allowsShapesInTree);
    }
    float[] boxes = new float[6 * inTree];
    for (int item = 0; item < inTree; item++) {
      Bounds box = bounds.get(order[item]);
      Bounds roundedOut = box.grown(box.magnitude() * 0x1p-23);
      roundedOut.low().store(boxes, 2 * item);
      roundedOut.high().store(boxes, 2 * item + 1);
    }
    Bvh tree = BvhBuilder.overBoxes(boxes);
    int[] items = Arrays.stream(tree.items()).map(item -> order[item]).toArray();
    return new TopLevel(loose, new Bvh(tree.boxes(), tree.links(), items), allowsShapesInTree);
  }

  /** Leaves out the unbounded, and then each largest one that dwarfs all the smaller together. */
  private static int countForTree(List<Primitive> primitives, List<Bounds> bounds, int[] bySize) {
    int finite = (int) bounds.stream().filter(Bounds::isFinite).count();
    int count = finite;
    while (count > Math.max(0, finite - MAX_HUGE)
        && !(primitives.get(bySize[count - 1]).geometry() instanceof Geometry.Triangles)) {
      Bounds others =
          Arrays.stream(bySize, 0, count - 1)
              .mapToObj(bounds::get)
              .reduce(Bounds.EMPTY, Bounds::union);
      if (count > 1 && bounds.get(bySize[count - 1]).surfaceArea() < others.surfaceArea()) {
        break;
      }
      count--;
    }
    return count;
  }

  /** Whether a primitive that is loose, or whose box meets {@code box}, passes the test. */
  boolean anyNear(Bounds box, IntPredicate test) {
    return Arrays.stream(loose).anyMatch(test) || (tree != null && anyBelow(tree, 0, box, test));
  }

  private static boolean anyBelow(Bvh tree, int node, Bounds box, IntPredicate test) {
    if (!tree.bounds(node).meets(box)) {
      return false;
    }
    int first = tree.first(node);
    return tree.isLeaf(node)
        ? test.test(tree.items()[first])
        : anyBelow(tree, first, box, test) || anyBelow(tree, first + 1, box, test);
  }
}

package diopter.render;

/**
 * What a render did.
 *
 * @param nonFiniteSamples paths that came out infinite or NaN, and were counted as black
 * @param nodes tree nodes visited, if they were counted
 * @param primitives primitives tested, if they were counted
 * @param kernelTimes zero without OpenCL
 */
public record Work(
    long rays, long nonFiniteSamples, long nodes, long primitives, KernelTimes kernelTimes) {
  public static final Work NONE = new Work(0, 0, 0, 0);

  public Work(long rays, long nonFiniteSamples, long nodes, long primitives) {
    this(rays, nonFiniteSamples, nodes, primitives, KernelTimes.ZERO);
  }

  public Work plus(Work other) {
    return new Work(
        rays + other.rays,
        nonFiniteSamples + other.nonFiniteSamples,
        nodes + other.nodes,
        primitives + other.primitives,
        kernelTimes.plus(other.kernelTimes));
  }
}

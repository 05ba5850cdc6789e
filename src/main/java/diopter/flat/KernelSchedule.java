package diopter.flat;

/**
 * How the render kernel's lanes share their work. It changes speed, never the image.
 *
 * @param votes whether the lanes of a warp decide together what to do next
 * @param sharesLoop whether shadow rays and paths' own rays go through one traversal loop
 * @param refills whether lanes leave a traversal for new rays before the rest have finished theirs
 * @param hasPersistentThreads whether lanes take work items from a queue, rather than one each
 * @param localStackSize how many links of each lane's traversal stack lie in local memory
 * @param groupSize the most threads in a group
 */
public record KernelSchedule(
    boolean votes,
    boolean sharesLoop,
    boolean refills,
    boolean hasPersistentThreads,
    int localStackSize,
    int groupSize) {
  /** Each lane works by itself. */
  public static final KernelSchedule SERIAL = new KernelSchedule(false, false, false, false, 0, 1);
}

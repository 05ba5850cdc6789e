package diopter.flat;

import diopter.math.Color;
import diopter.math.Sobol;
import diopter.scene.ImageSettings;
import diopter.world.World;

/** The records that say what a launch renders. */
public final class LaunchRecords {

  private LaunchRecords() {}

  /**
   * One launch's work: a run of work items over the scheduled blocks of a tile. Each takes the
   * samples whose index, modulo {@code lanes}, is its lane.
   *
   * @param parity alternates between launches, and selects the counter of reserved items
   */
  public record Launch(
      int tileX,
      int tileY,
      int tileWidth,
      int tileHeight,
      int firstItem,
      int itemCount,
      int parity,
      int lanes,
      int firstSample,
      int endSample,
      int blocks,
      int slotWords) {
    public Launch withItems(int first, int count, int launchIndex) {
      return new Launch(
          tileX,
          tileY,
          tileWidth,
          tileHeight,
          first,
          count,
          launchIndex % 2,
          lanes,
          firstSample,
          endSample,
          blocks,
          slotWords);
    }
  }

  record Settings(
      Color skyBottom,
      int maxBounces,
      Color skyTop,
      float clamp,
      int looseCount,
      boolean hasTree,
      int lightCount,
      int discCount,
      float lightBias,
      int width,
      int height,
      int seed,
      int lightGroupCount,
      Color ambient,
      boolean transparent,
      int treeStart,
      float treeShare,
      int haloCount) {}

  static Settings settings(World world) {
    ImageSettings image = world.scene().image();
    return new Settings(
        world.scene().background().bottom(),
        image.maxBounces(),
        world.scene().background().top(),
        (float) image.clamp(),
        world.topLevel().loose().length,
        world.topLevel().tree() != null,
        world.lights().sources().size(),
        world.lights().discCount(),
        world.strategy().lightBias(),
        image.width(),
        image.height(),
        Sobol.foldSeed(image.seed()),
        world.lights().groups().size(),
        world.scene().ambient(),
        image.transparent(),
        (int) world.lights().shares().start(world.lights().firstFixed()),
        world.lights().tree() == null ? 0 : (float) world.lights().fixedShare(),
        world.halos().size());
  }
}

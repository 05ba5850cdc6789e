// Hands out a launch's work items. An item is one slot of a pixel with its run of samples, so the
// image does not depend on which lane takes it.

typedef struct {
  uint2 pixel;
  // The current sample; not below the launch's endSample once the item is finished.
  uint sample;
  // The index of its first word among the sums.
  uint slotOffset;
} WorkItem;

typedef struct {
  global const uint *schedule;
  // Counts the items that warps have reserved.
  global uint *reservedCount;
  // The items that this warp has reserved and not yet begun. They are neighbouring pixels, whose
  // rays share cache lines.
  uint next;
  uint end;
} WorkQueue;

// Launches alternate between two counters, and each clears the next one's.
INLINE WorkQueue openQueue(Launch launch, global const uint *schedule, global uint *reservedCounts,
                           uint thread) {
  if (HAS_PERSISTENT_THREADS && thread == 0) {
    reservedCounts[1 - launch.parity] = 0;
  }
  WorkQueue queue = {schedule, reservedCounts + launch.parity, HAS_PERSISTENT_THREADS ? 0 : thread,
                     0};
  return queue;
}

// Returns an item's index in the launch to each lane that needs one, or NO_INDEX if the lane must
// retry. An index past the last item means that none is left. All lanes call this together.
INLINE uint claimItem(WorkQueue *queue, bool needsItem) {
  if (!HAS_PERSISTENT_THREADS) {
    // A thread has the one item of its own index.
    uint index = queue->next;
    queue->next = needsItem ? NO_INDEX - 1 : index;
    return index;
  }
  uint requestCount = countLanes(needsItem);
  if (requestCount == 0) {
    return NO_INDEX;
  }
  if (queue->next == queue->end) {
    queue->next = readFirstLane(isFirstLane() ? atomic_add(queue->reservedCount, WARP_SIZE) : 0);
    queue->end = queue->next + WARP_SIZE;
  }
  uint index = queue->next + countLowerLanes(needsItem);
  queue->next = min(queue->next + requestCount, queue->end);
  return index < queue->end ? index : NO_INDEX;
}

// An item that lies outside the tile has no samples.
INLINE void locateItem(const WorkQueue *queue, Launch launch, uint index, WorkItem *item) {
  index += launch.firstItem;
  uint entry = index / (BLOCK_WIDTH * BLOCK_HEIGHT);
  uint sample = launch.firstSample;
  uint lane = 0;
  if (launch.lanes > 1) {
    sample += entry / launch.blocks;
    entry %= launch.blocks;
    lane = sample % launch.lanes;
  }
  uint block = readWord(queue->schedule + entry);
  uint x = (block & 0xffff) * BLOCK_WIDTH + index % BLOCK_WIDTH;
  uint y = (block >> 16) * BLOCK_HEIGHT + index / BLOCK_WIDTH % BLOCK_HEIGHT;
  item->pixel = (uint2)(launch.tileX + x, launch.tileY + y);
  item->sample = x < launch.tileWidth && y < launch.tileHeight ? sample : launch.endSample;
  item->slotOffset = ((y * launch.lanes + lane) * launch.tileWidth + x) * launch.slotWords;
}

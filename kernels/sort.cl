// Batcher's bitonic sort, which needs no atomics and no second buffer.

// A thread's first key. It orders eight that lie a stride apart.
INLINE uint getFirstKeyIndex(uint thread, uint stride) {
  uint below = thread & (stride - 1);
  return (thread - below) * SORT_KEYS_PER_THREAD + below;
}

// Up to three steps of the network, in the merging of runs of the given length. Repeating a step of
// a merge changes nothing.
INLINE void mergeKeys(ulong *values, uint firstIndex, uint stride, uint run) {
#pragma unroll
  for (uint gap = SORT_KEYS_PER_THREAD / 2; gap > 0; gap >>= 1) {
#pragma unroll
    for (uint key = 0; key < SORT_KEYS_PER_THREAD; key++) {
      if ((key & gap) == 0) {
        ulong first = values[key];
        ulong second = values[key | gap];
        bool isDescending = ((firstIndex + key * stride) & run) != 0;
        bool swaps = gap * stride < run && (first > second) != isDescending;
        values[key] = swaps ? second : first;
        values[key | gap] = swaps ? first : second;
      }
    }
  }
}

// The steps whose keys lie too far apart for one group.
kernel void sortAcrossGroups(global ulong *keys, uint run, uint stride) {
  uint firstIndex = getFirstKeyIndex(get_global_id(0), stride);
  ulong values[SORT_KEYS_PER_THREAD];
#pragma unroll
  for (uint key = 0; key < SORT_KEYS_PER_THREAD; key++) {
    values[key] = keys[firstIndex + key * stride];
  }
  mergeKeys(values, firstIndex, stride, run);
#pragma unroll
  for (uint key = 0; key < SORT_KEYS_PER_THREAD; key++) {
    keys[firstIndex + key * stride] = values[key];
  }
}

// Padding spreads neighbouring threads' keys over the banks of local memory.
INLINE uint padIndex(uint index) {
  return index + index / SORT_KEYS_PER_THREAD;
}

// Every step that stays within a group's keys, for runs from firstRun to lastRun, in local memory.
kernel void sortWithinGroups(global ulong *keys, uint firstRun, uint lastRun) {
  local ulong block[MAX_SORT_GROUP_SIZE * (SORT_KEYS_PER_THREAD + 1)];
  uint thread = get_local_id(0);
  uint keyCount = get_local_size(0) * SORT_KEYS_PER_THREAD;
  uint blockStart = get_group_id(0) * keyCount;
  for (uint index = thread; index < keyCount; index += get_local_size(0)) {
    block[padIndex(index)] = keys[blockStart + index];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint run = firstRun; run <= lastRun; run *= 2) {
    for (uint span = min(run, keyCount); span > 1; span /= SORT_KEYS_PER_THREAD) {
      uint stride = max(span / SORT_KEYS_PER_THREAD, 1u);
      uint firstIndex = getFirstKeyIndex(thread, stride);
      ulong values[SORT_KEYS_PER_THREAD];
#pragma unroll
      for (uint key = 0; key < SORT_KEYS_PER_THREAD; key++) {
        values[key] = block[padIndex(firstIndex + key * stride)];
      }
      mergeKeys(values, blockStart + firstIndex, stride, run);
#pragma unroll
      for (uint key = 0; key < SORT_KEYS_PER_THREAD; key++) {
        block[padIndex(firstIndex + key * stride)] = values[key];
      }
      barrier(CLK_LOCAL_MEM_FENCE);
    }
  }
  for (uint index = thread; index < keyCount; index += get_local_size(0)) {
    keys[blockStart + index] = block[padIndex(index)];
  }
}

// Votes across a warp. Every lane of the warp must reach every vote. Without HAS_VOTES, each lane
// is a warp of its own.

#if HAS_VOTES && defined(NVIDIA_PTX)
#define WARP_SIZE 32u

INLINE uint collectVotes(bool vote) {
  uint votes;
  __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }"
                   : "=r"(votes)
                   : "r"((uint)vote));
  return votes;
}

INLINE uint countLanes(bool vote) {
  return popcount(collectVotes(vote));
}

INLINE uint countLowerLanes(bool vote) {
  return popcount(collectVotes(vote) & ((1u << get_local_id(0) % WARP_SIZE) - 1));
}

INLINE uint readFirstLane(uint value) {
  __asm__ volatile("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(value));
  return value;
}

INLINE bool isFirstLane(void) {
  return get_local_id(0) % WARP_SIZE == 0;
}
#elif HAS_VOTES
#if defined(cl_khr_subgroups) && __OPENCL_C_VERSION__ >= 200
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif
#define WARP_SIZE get_sub_group_size()

INLINE uint countLanes(bool vote) {
  return sub_group_reduce_add((uint)vote);
}

INLINE uint countLowerLanes(bool vote) {
  return sub_group_scan_exclusive_add((uint)vote);
}

INLINE uint readFirstLane(uint value) {
  return sub_group_broadcast(value, 0);
}

INLINE bool isFirstLane(void) {
  return get_sub_group_local_id() == 0;
}
#else
#define WARP_SIZE 1u

INLINE uint countLanes(bool vote) {
  return vote;
}

INLINE uint countLowerLanes(bool vote) {
  return 0;
}

INLINE uint readFirstLane(uint value) {
  return value;
}

INLINE bool isFirstLane(void) {
  return true;
}
#endif

// Intel's CPU runtime has sub-groups only in kernels that it vectorises.
#if HAS_VOTES && defined(SUB_GROUP_SIZE)
#define VOTING_KERNEL kernel __attribute__((intel_reqd_sub_group_size(SUB_GROUP_SIZE)))
#elif HAS_VOTES
#define VOTING_KERNEL kernel
#else
#define VOTING_KERNEL TRACING_KERNEL
#endif

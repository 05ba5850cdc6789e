// The links that a traversal has yet to visit.

// Two levels of trees, and the link that leaves an instance.
#define STACK_SIZE (2 * MAX_TREE_DEPTH * (NODE_WIDTH - 1) + 2)

// Nodes of 8 stack many children that a later hit rules out. With fewer, storing their distances
// costs more than it saves.
#define CULLS_STACK (NODE_WIDTH > 4)

// In place of a link, once the stack is empty.
#define END_OF_TRAVERSAL NO_INDEX

typedef struct {
  // A group's first localSize links, interleaved so that each lane has a memory bank to itself.
  local uint *localLinks;
  uint localSize;
  uint *links;
  // Only with CULLS_STACK, which excludes local links.
  float *distances;
  // The size times the stride, plus the lane's index in its group if it has local links.
  uint top;
} Stack;

#define DECLARE_STACK(name, localLinks, localSize, thread)           \
  uint name##Links[STACK_SIZE];                                      \
  float name##Distances[CULLS_STACK ? STACK_SIZE : 1];               \
  Stack name = {localLinks, localSize, name##Links, name##Distances, \
                (localSize) > 0 ? (thread) % GROUP_SIZE : 0}

INLINE uint getStride(const Stack *stack) {
  return stack->localSize > 0 ? GROUP_SIZE : 1;
}

INLINE bool hasLocalCapacity(const Stack *stack, uint linkCount) {
  return stack->localSize > 0 && stack->top < (stack->localSize + 1 - linkCount) * GROUP_SIZE;
}

INLINE void clearStack(Stack *stack) {
  stack->top %= getStride(stack);
}

INLINE void push(Stack *stack, uint link) {
  if (hasLocalCapacity(stack, 1)) {
    stack->localLinks[stack->top] = link;
  } else {
    stack->links[stack->top / getStride(stack)] = link;
  }
  if (CULLS_STACK) {
    stack->distances[stack->top] = 0.0f;
  }
  stack->top += getStride(stack);
}

// Pushes those of three links that are hit, the last first. In local memory that needs no branch.
INLINE void pushHits(Stack *stack, uint3 links, int3 isHit) {
  if (hasLocalCapacity(stack, 3)) {
    stack->localLinks[stack->top] = links.z;
    stack->top += isHit.z & GROUP_SIZE;
    stack->localLinks[stack->top] = links.y;
    stack->top += isHit.y & GROUP_SIZE;
    stack->localLinks[stack->top] = links.x;
    stack->top += isHit.x & GROUP_SIZE;
    return;
  }
  if (isHit.z) {
    push(stack, links.z);
  }
  if (isHit.y) {
    push(stack, links.y);
  }
  if (isHit.x) {
    push(stack, links.x);
  }
}

// The next link that may hold a hit before tMax, or END_OF_TRAVERSAL.
INLINE uint pop(Stack *stack, float tMax) {
  while (stack->top >= getStride(stack)) {
    stack->top -= getStride(stack);
    if (hasLocalCapacity(stack, 1)) {
      return stack->localLinks[stack->top];
    }
    if (!CULLS_STACK || stack->distances[stack->top] <= tMax) {
      return stack->links[stack->top / getStride(stack)];
    }
  }
  return END_OF_TRAVERSAL;
}

// Everything that depends on the compiler or the vendor. The rest is plain OpenCL C 1.2.

#define INLINE static inline __attribute__((always_inline))

// For long or rare work, which would otherwise be compiled once for each use. With sub-groups,
// Intel's CPU runtime gives wrong results for such calls.
#if defined(SUB_GROUP_SIZE)
#define OUTLINE INLINE
#else
#define OUTLINE static __attribute__((noinline))
#endif

// The hint keeps Intel's CPU driver from vectorising across work items. Paths part too soon for
// that to pay, and it takes several times as long to compile.
#define TRACING_KERNEL kernel __attribute__((vec_type_hint(float8)))

// PoCL compiles a kernel's own code three times over, and a function that it calls once. If the
// address of a local array is propagated into that function, all of PoCL's groups share the array.
#if defined(__x86_64__)
#define KERNEL_BODY OUTLINE
#define NOT_PROPAGATED volatile
#else
#define KERNEL_BODY INLINE
#define NOT_PROPAGATED
#endif

#ifndef __has_builtin
#define __has_builtin(name) 0
#endif

INLINE uint reverseBits(uint bits) {
#if defined(NVIDIA_PTX)
  __asm__("brev.b32 %0, %0;" : "+r"(bits));
  return bits;
#elif __has_builtin(__builtin_bitreverse32) && (defined(__x86_64__) || defined(__AMDGCN__))
  return __builtin_bitreverse32(bits);
#else
  bits = (bits & 0x55555555u) << 1 | (bits >> 1 & 0x55555555u);
  bits = (bits & 0x33333333u) << 2 | (bits >> 2 & 0x33333333u);
  bits = (bits & 0x0f0f0f0fu) << 4 | (bits >> 4 & 0x0f0f0f0fu);
  bits = (bits & 0x00ff00ffu) << 8 | (bits >> 8 & 0x00ff00ffu);
  return bits << 16 | bits >> 16;
#endif
}

// The place of the lowest set bit. OpenCL 1.2 has no ctz.
INLINE uint lowestBit(uint bits) {
#if defined(__x86_64__) && __has_builtin(__builtin_ctz)
  return __builtin_ctz(bits);
#else
  return 31 - clz(bits & -bits);
#endif
}

// laneMaskN gathers the results of a comparison of N lanes, one bit each.
INLINE uint laneMask1(int passed) {
  return passed;
}

INLINE uint laneMask2(int2 passed) {
  return (passed.x & 1) | (passed.y & 2);
}

INLINE uint laneMask4(int4 passed) {
#if defined(__SSE__) && __has_builtin(__builtin_ia32_movmskps)
  return __builtin_ia32_movmskps(as_float4(passed));
#else
  return laneMask2(passed.lo) | laneMask2(passed.hi) << 2;
#endif
}

INLINE uint laneMask8(int8 passed) {
#if defined(__AVX__) && __has_builtin(__builtin_ia32_movmskps256)
  return __builtin_ia32_movmskps256(as_float8(passed));
#else
  return laneMask4(passed.lo) | laneMask4(passed.hi) << 4;
#endif
}

// The scene never changes during a launch. NVIDIA's compiler can prove that, and use its read-only
// cache, only in a kernel without outlined functions. Inline PTX would not do: the compiler moves
// it out of the branches that guard its address.
#if defined(NVIDIA_PTX) && __has_builtin(__nvvm_ldg_ui4)
#define READ_ONLY(Type, suffix, address) __nvvm_ldg_##suffix((const Type *)(ulong)(address))
#else
#define READ_ONLY(Type, suffix, address) (*(global const Type *)(address))
#endif

INLINE uint readWord(global const uint *address) {
  return READ_ONLY(uint, ui, address);
}

INLINE uint4 readWord4(global const uint *address) {
  return READ_ONLY(uint4, ui4, address);
}

INLINE ulong readLong(global const ulong *address) {
  return READ_ONLY(ulong, ul, address);
}

INLINE uint8 readWord8(global const uint *address) {
  return *(global const uint8 *)address;
}

// BYTE_BIAS plus each byte. NVIDIA converts integers slowly, so the byte is put in a mantissa.
#if defined(NVIDIA_PTX)
#define BYTE_BIAS 32768.0f
INLINE float4 unpackBiasedBytes(uint bytes) {
  uint x, y, z, w;
  __asm__(
      "prmt.b32 %0, %4, 0x47000000, 0x7404; prmt.b32 %1, %4, 0x47000000, 0x7414;"
      "prmt.b32 %2, %4, 0x47000000, 0x7424; prmt.b32 %3, %4, 0x47000000, 0x7434;"
      : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
      : "r"(bytes));
  return as_float4((uint4)(x, y, z, w));
}
#else
#define BYTE_BIAS 0.0f
INLINE float4 unpackBiasedBytes(uint bytes) {
  return convert_float4((uint4)(bytes, bytes >> 8, bytes >> 16, bytes >> 24) & 255);
}
#endif

#define JOIN_TOKENS(left, right) left##right
#define LANE_MASK(width, passed) JOIN_TOKENS(laneMask, width)(passed)

// One instruction on any device, for operands that are never NaN. A CPU's fmin takes three.
#if defined(__x86_64__)
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))
#else
#define LESSER(a, b) fmin(a, b)
#define GREATER(a, b) fmax(a, b)
#endif

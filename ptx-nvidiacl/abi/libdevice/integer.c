// libdevice's integer functions, as CUDA's documentation defines them.
#include <target/ptx.h>

// The most negative number is its own absolute value.
NM_PUBLIC int32_t __nv_abs(int32_t x) { return x < 0 ? (int32_t)-(uint32_t)x : x; }
NM_PUBLIC int64_t __nv_llabs(int64_t x) { return x < 0 ? (int64_t)-(uint64_t)x : x; }

NM_PUBLIC int32_t __nv_min(int32_t x, int32_t y) { return x < y ? x : y; }
NM_PUBLIC int32_t __nv_max(int32_t x, int32_t y) { return x > y ? x : y; }
NM_PUBLIC uint32_t __nv_umin(uint32_t x, uint32_t y) { return x < y ? x : y; }
NM_PUBLIC uint32_t __nv_umax(uint32_t x, uint32_t y) { return x > y ? x : y; }
NM_PUBLIC int64_t __nv_llmin(int64_t x, int64_t y) { return x < y ? x : y; }
NM_PUBLIC int64_t __nv_llmax(int64_t x, int64_t y) { return x > y ? x : y; }
NM_PUBLIC uint64_t __nv_ullmin(uint64_t x, uint64_t y) { return x < y ? x : y; }
NM_PUBLIC uint64_t __nv_ullmax(uint64_t x, uint64_t y) { return x > y ? x : y; }

NM_PUBLIC uint32_t __nv_brev(uint32_t x) { return __builtin_bitreverse32(x); }
NM_PUBLIC uint64_t __nv_brevll(uint64_t x) { return __builtin_bitreverse64(x); }
NM_PUBLIC int __nv_clz(uint32_t x) { return __builtin_clzg(x, 32); }
NM_PUBLIC int __nv_clzll(uint64_t x) { return __builtin_clzg(x, 64); }
NM_PUBLIC int __nv_ffs(int32_t x) { return __builtin_ffs(x); }
NM_PUBLIC int __nv_ffsll(int64_t x) { return __builtin_ffsll(x); }
NM_PUBLIC int __nv_popc(uint32_t x) { return __builtin_popcount(x); }
NM_PUBLIC int __nv_popcll(uint64_t x) { return __builtin_popcountll(x); }

// The instruction would read each selector's fourth bit as a request to copy the byte's sign.
NM_PUBLIC uint32_t __nv_byte_perm(uint32_t x, uint32_t y, uint32_t selectors) {
  return PTX(uint32_t, "r", "prmt.b32 %0, %1, %2, %3;", "r"(x), "r"(y), "r"(selectors & 0x7777));
}

// Averages that cannot overflow, from x + y = 2 (x & y) + (x ^ y) = 2 (x | y) - (x ^ y).
NM_PUBLIC int32_t __nv_hadd(int32_t x, int32_t y) { return (x & y) + ((x ^ y) >> 1); }
NM_PUBLIC int32_t __nv_rhadd(int32_t x, int32_t y) { return (x | y) - ((x ^ y) >> 1); }
NM_PUBLIC uint32_t __nv_uhadd(uint32_t x, uint32_t y) { return (x & y) + ((x ^ y) >> 1); }
NM_PUBLIC uint32_t __nv_urhadd(uint32_t x, uint32_t y) { return (x | y) - ((x ^ y) >> 1); }

NM_PUBLIC int32_t __nv_mul24(int32_t x, int32_t y) {
  return PTX(int32_t, "r", "mul24.lo.s32 %0, %1, %2;", "r"(x), "r"(y));
}
NM_PUBLIC uint32_t __nv_umul24(uint32_t x, uint32_t y) {
  return PTX(uint32_t, "r", "mul24.lo.u32 %0, %1, %2;", "r"(x), "r"(y));
}
NM_PUBLIC int32_t __nv_mulhi(int32_t x, int32_t y) {
  return PTX(int32_t, "r", "mul.hi.s32 %0, %1, %2;", "r"(x), "r"(y));
}
NM_PUBLIC uint32_t __nv_umulhi(uint32_t x, uint32_t y) {
  return PTX(uint32_t, "r", "mul.hi.u32 %0, %1, %2;", "r"(x), "r"(y));
}
NM_PUBLIC int64_t __nv_mul64hi(int64_t x, int64_t y) {
  return PTX(int64_t, "l", "mul.hi.s64 %0, %1, %2;", "l"(x), "l"(y));
}
NM_PUBLIC uint64_t __nv_umul64hi(uint64_t x, uint64_t y) {
  return PTX(uint64_t, "l", "mul.hi.u64 %0, %1, %2;", "l"(x), "l"(y));
}

// |x - y| + z.
NM_PUBLIC uint32_t __nv_sad(int32_t x, int32_t y, uint32_t z) {
  return PTX(uint32_t, "r", "sad.s32 %0, %1, %2, %3;", "r"(x), "r"(y), "r"(z));
}
NM_PUBLIC uint32_t __nv_usad(uint32_t x, uint32_t y, uint32_t z) {
  return PTX(uint32_t, "r", "sad.u32 %0, %1, %2, %3;", "r"(x), "r"(y), "r"(z));
}

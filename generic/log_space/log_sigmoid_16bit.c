// ln sigmoid(x) = -softplus(-x). Changing signs keeps the correct rounding of softplus.
#include <nm.h>

NM_INLINE f16 opposite(f16 x) { return as_f16(bits_of(x) ^ 0x8000); }
// LLVM would make a negation of this, and on x86 pass its result on as if it were a half.
NM_INLINE bf16 opposite(bf16 x) { return as_bf16(fence(bits_of(x) ^ 0x8000u)); }
NM_INLINE f16x2 opposite(f16x2 x) { return as_f16x2(bits_of(x) ^ LANE_TOPS); }
NM_INLINE bf16x2 opposite(bf16x2 x) { return as_bf16x2(bits_of(x) ^ LANE_TOPS); }

NM_PUBLIC f16 nm_log_sigmoid_f16(f16 x) { return opposite(nm_softplus_f16(opposite(x))); }
NM_PUBLIC bf16 nm_log_sigmoid_bf16(bf16 x) { return opposite(nm_softplus_bf16(opposite(x))); }
NM_PUBLIC f16x2 nm_log_sigmoid_f16x2(f16x2 x) { return opposite(nm_softplus_f16x2(opposite(x))); }
NM_PUBLIC bf16x2 nm_log_sigmoid_bf16x2(bf16x2 x) {
  return opposite(nm_softplus_bf16x2(opposite(x)));
}

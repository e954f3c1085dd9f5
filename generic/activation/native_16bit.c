// The native activations in half and bfloat16, on pairs; native.h has the methods. A scalar form
// takes the same packed steps, which cost no more than scalar ones, but only one approximation.
#include <activation/native.h>
#include <nm.h>

// The 16-bit tanh instructions stop a unit short of -1, which h would magnify, so this step is in
// float; it uses the special-function unit no more.
NM_INLINE f16x2 gate(f16x2 h, f16x2 argument) {
  return to_f16x2(gate(to_f32(h.x), to_f32(argument.x)), gate(to_f32(h.y), to_f32(argument.y)));
}
NM_INLINE bf16x2 gate(bf16x2 h, bf16x2 argument) {
  return to_bf16x2(gate(to_f32(h.x), to_f32(argument.x)), gate(to_f32(h.y), to_f32(argument.y)));
}
NM_INLINE f16 first_gate(f16x2 h, f16x2 argument) {
  return to_f16(gate(low_lane(h), low_lane(argument)));
}
NM_INLINE bf16 first_gate(bf16x2 h, bf16x2 argument) {
  return to_bf16(gate(low_lane(h), low_lane(argument)));
}

NM_INLINE f16x2 bounded_half(f16x2 x) { return mul(at_least(x, both_f16(-12)), both_f16(0.5f)); }
NM_INLINE bf16x2 bounded_half(bf16x2 x) {
  return mul(at_least(x, both_bf16(-20)), both_bf16(0.5f));
}

NM_INLINE f16x2 cubic(f16x2 h, const float *c) {
  return mul(h, fma(mul(h, h), both_f16(8 * c[1]), both_f16(2 * c[0])));
}
NM_INLINE bf16x2 cubic(bf16x2 h, const float *c) {
  return mul(h, fma(mul(h, h), both_bf16(8 * c[1]), both_bf16(2 * c[0])));
}

// `argument` is tanh's, as an expression in h.
#define GATED_FORMS(type, name, argument)                                                          \
  NM_PUBLIC type##x2 nm_native_##name##_##type##x2(type##x2 x) {                                   \
    type##x2 h = bounded_half(x);                                                                  \
    return gate(h, argument);                                                                      \
  }                                                                                                \
  NM_PUBLIC type nm_native_##name##_##type(type x) {                                               \
    type##x2 h = bounded_half(both(x));                                                            \
    return first_gate(h, argument);                                                                \
  }

GATED_FORMS(f16, silu, h)
GATED_FORMS(bf16, silu, h)
GATED_FORMS(f16, gelu, cubic(h, gelu_short_terms))
GATED_FORMS(bf16, gelu, cubic(h, gelu_short_terms))
GATED_FORMS(f16, gelu_tanh, cubic(h, gelu_tanh_terms))
GATED_FORMS(bf16, gelu_tanh, cubic(h, gelu_tanh_terms))

NM_PUBLIC f16x2 nm_native_sigmoid_f16x2(f16x2 x) {
  f16x2 half = both_f16(0.5f);
  return fma(nm_native_tanh_f16x2(mul(x, half)), half, half);
}
NM_PUBLIC f16 nm_native_sigmoid_f16(f16 x) {
  f16x2 half = both_f16(0.5f);
  return first(fma(both(nm_native_tanh_f16(first(mul(both(x), half)))), half, half));
}

NM_PUBLIC bf16x2 nm_native_sigmoid_bf16x2(bf16x2 x) {
  bf16x2 half = both_bf16(0.5f);
  return fma(nm_native_tanh_bf16x2(mul(x, half)), half, half);
}
NM_PUBLIC bf16 nm_native_sigmoid_bf16(bf16 x) {
  bf16x2 half = both_bf16(0.5f);
  return first(fma(both(nm_native_tanh_bf16(first(mul(both(x), half)))), half, half));
}

// -|x| log2 e: setting the sign bits gives -|x|.
NM_INLINE f16x2 decay_exponent(f16x2 x) {
  return mul(as_f16x2(bits_of(x) | LANE_TOPS), both_f16(LOG2_E_F32));
}
NM_INLINE bf16x2 decay_exponent(bf16x2 x) {
  return mul(as_bf16x2(bits_of(x) | LANE_TOPS), both_bf16(LOG2_E_F32));
}

NM_INLINE f16x2 softplus_from(f16x2 x, f16x2 e) {
  const float *c = log1p_short_terms;
  f16x2 slope = fma(fma(e, both_f16(c[2]), both_f16(c[1])), e, both_f16(c[0]));
  return fma(slope, e, at_least(x, both_f16(-0.0f)));
}
NM_INLINE bf16x2 softplus_from(bf16x2 x, bf16x2 e) {
  const float *c = log1p_short_terms;
  bf16x2 slope = fma(fma(e, both_bf16(c[2]), both_bf16(c[1])), e, both_bf16(c[0]));
  return fma(slope, e, at_least(x, both_bf16(-0.0f)));
}

NM_PUBLIC f16x2 nm_native_softplus_f16x2(f16x2 x) {
  return softplus_from(x, nm_native_exp2_f16x2(decay_exponent(x)));
}
NM_PUBLIC f16 nm_native_softplus_f16(f16 x) {
  f16 e = nm_native_exp2_f16(first(decay_exponent(both(x))));
  return first(softplus_from(both(x), both(e)));
}

NM_PUBLIC bf16x2 nm_native_softplus_bf16x2(bf16x2 x) {
  return softplus_from(x, nm_native_exp2_bf16x2(decay_exponent(x)));
}
NM_PUBLIC bf16 nm_native_softplus_bf16(bf16 x) {
  bf16 e = nm_native_exp2_bf16(first(decay_exponent(both(x))));
  return first(softplus_from(both(x), both(e)));
}

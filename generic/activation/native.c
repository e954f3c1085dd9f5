// Native activations, each with one special-function instruction a result. sigmoid(z) is
// (1 + tanh(z/2)) / 2, and silu and both GELUs are x sigmoid(z) for some odd z(x). Their clamp
// stops x where tanh has reached -1, so that a huge x neither scales tanh's error nor gives NaN.
#include <nm.h>
#include <target/clamp.h>

// z/2 = x (c0 + c1 x^2 + ...). The first pair defines gelu_tanh; the others are fitted to gelu.
static const float gelu_tanh_terms[] = {0x1.988454p-1f, 0x1.2444f2p-5f};
static const float gelu_terms[] = {0x1.9852eap-1f, 0x1.2f2734p-5f, -0x1.70ac44p-12f};
static const float gelu_short_terms[] = {0x1.99b254p-1f, 0x1.1c20cap-5f};

// h (1 + tanh(argument)), for h = x/2. The 16-bit instructions stop a unit short of -1, which h
// would magnify, so pairs take this step in float; it uses the special-function unit no more.
NM_INLINE float gate(float h, float argument) { return fma(h, nm_native_tanh_f32(argument), h); }
NM_INLINE f16x2 gate(f16x2 h, f16x2 argument) {
  return to_f16x2(gate(to_f32(h.x), to_f32(argument.x)), gate(to_f32(h.y), to_f32(argument.y)));
}
NM_INLINE bf16x2 gate(bf16x2 h, bf16x2 argument) {
  return to_bf16x2(gate(to_f32(h.x), to_f32(argument.x)), gate(to_f32(h.y), to_f32(argument.y)));
}

NM_INLINE float bounded_half(float x) { return mul(at_least(x, -20.0f), 0.5f); }
NM_INLINE f16x2 bounded_half(f16x2 x) { return mul(at_least(x, both_f16(-12)), both_f16(0.5f)); }
NM_INLINE bf16x2 bounded_half(bf16x2 x) {
  return mul(at_least(x, both_bf16(-20)), both_bf16(0.5f));
}

// In terms of h, the two coefficients are 2 c0 and 8 c1.
NM_INLINE float cubic_gate(float h, const float *c) {
  return gate(h, mul(h, fma(mul(h, h), 8 * c[1], 2 * c[0])));
}
NM_INLINE f16x2 cubic_gate(f16x2 h, const float *c) {
  return gate(h, mul(h, fma(mul(h, h), both_f16(8 * c[1]), both_f16(2 * c[0]))));
}
NM_INLINE bf16x2 cubic_gate(bf16x2 h, const float *c) {
  return gate(h, mul(h, fma(mul(h, h), both_bf16(8 * c[1]), both_bf16(2 * c[0]))));
}

NM_PUBLIC float nm_native_sigmoid_f32(float x) { return gate(0.5f, mul(x, 0.5f)); }
NM_PUBLIC f16x2 nm_native_sigmoid_f16x2(f16x2 x) {
  f16x2 half = both_f16(0.5f);
  return fma(nm_native_tanh_f16x2(mul(x, half)), half, half);
}
NM_PUBLIC bf16x2 nm_native_sigmoid_bf16x2(bf16x2 x) {
  bf16x2 half = both_bf16(0.5f);
  return fma(nm_native_tanh_bf16x2(mul(x, half)), half, half);
}

NM_PUBLIC float nm_native_silu_f32(float x) { return gate(bounded_half(x), bounded_half(x)); }
NM_PUBLIC f16x2 nm_native_silu_f16x2(f16x2 x) { return gate(bounded_half(x), bounded_half(x)); }
NM_PUBLIC bf16x2 nm_native_silu_bf16x2(bf16x2 x) { return gate(bounded_half(x), bounded_half(x)); }

NM_PUBLIC float nm_native_gelu_tanh_f32(float x) {
  return cubic_gate(bounded_half(x), gelu_tanh_terms);
}
NM_PUBLIC f16x2 nm_native_gelu_tanh_f16x2(f16x2 x) {
  return cubic_gate(bounded_half(x), gelu_tanh_terms);
}
NM_PUBLIC bf16x2 nm_native_gelu_tanh_bf16x2(bf16x2 x) {
  return cubic_gate(bounded_half(x), gelu_tanh_terms);
}

NM_PUBLIC float nm_native_gelu_f32(float x) {
  // The last coefficient is negative, so the square is stopped before the polynomial turns.
  float h = bounded_half(x), square = minimum(mul(h, h), 12.0f);
  float slope = fma(fma(square, 32 * gelu_terms[2], 8 * gelu_terms[1]), square, 2 * gelu_terms[0]);
  return gate(h, mul(h, slope));
}
NM_PUBLIC f16x2 nm_native_gelu_f16x2(f16x2 x) {
  return cubic_gate(bounded_half(x), gelu_short_terms);
}
NM_PUBLIC bf16x2 nm_native_gelu_bf16x2(bf16x2 x) {
  return cubic_gate(bounded_half(x), gelu_short_terms);
}

NM_PUBLIC f16 nm_native_sigmoid_f16(f16 x) { return nm_native_sigmoid_f16x2(pair(x, x)).x; }
NM_PUBLIC bf16 nm_native_sigmoid_bf16(bf16 x) { return nm_native_sigmoid_bf16x2(pair(x, x)).x; }
NM_PUBLIC f16 nm_native_silu_f16(f16 x) { return nm_native_silu_f16x2(pair(x, x)).x; }
NM_PUBLIC bf16 nm_native_silu_bf16(bf16 x) { return nm_native_silu_bf16x2(pair(x, x)).x; }
NM_PUBLIC f16 nm_native_gelu_tanh_f16(f16 x) { return nm_native_gelu_tanh_f16x2(pair(x, x)).x; }
NM_PUBLIC bf16 nm_native_gelu_tanh_bf16(bf16 x) { return nm_native_gelu_tanh_bf16x2(pair(x, x)).x; }
NM_PUBLIC f16 nm_native_gelu_f16(f16 x) { return nm_native_gelu_f16x2(pair(x, x)).x; }
NM_PUBLIC bf16 nm_native_gelu_bf16(bf16 x) { return nm_native_gelu_bf16x2(pair(x, x)).x; }

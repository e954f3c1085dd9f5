// The argument and the complex logarithms: log z = ln(x^2 + y^2) / 2 + i atan2(y, x).
//
// As for a real logarithm, x^2 + y^2 = 2^n (1 + f). Near the unit circle f is all that is left when
// x^2 + y^2 - 1 cancels, so the squares are kept in two words, and their terms are added in an
// order that makes each sum exact if the next one cancels it.
//
// Bounds in each part, for all arguments: arg 2.2 ULP, the others 6.
#include <complex/scaled.h>
#include <log/core.h>

// log z = (n ln 2 + rest) / 2 + i angle
typedef struct {
  Real n, rest, angle;
} Logarithm;

// 2^n (1 + f), and that rounded.
typedef struct {
  Real n, f, rounded;
} Square;

// x^2 + y^2 + extra, where `extra` is a few of its last places at most.
NM_INLINE Square square_of(Real x, Real y, const Real *extra) {
  bool steep = absolute(y) > absolute(x);
  Real a = steep ? y : x, b = steep ? x : y;
  Real2 large = two_product(a, a), small = two_product(b, b);
  Real2 sum = fast_two_sum(large.hi, small.hi);
  Split split = split_near_one(sum.hi);
  // The mantissa and the sum differ only in the exponent field, and 2^-n differs from 1 by as much.
  Real scale = from_leading_word(leading_word(split.mantissa) - leading_word(sum.hi) +
                                 leading_word((Real)1));
  Real f = fma(large.lo, scale, fma(sum.lo, scale, sub(split.mantissa, 1)));
  return (Square){split.exponent, fma(extra ? add(small.lo, *extra) : small.lo, scale, f), sum.hi};
}

// Whether 2^-n is a normal number, and no square that counts has underflowed.
NM_INLINE bool is_moderate(Square square) {
  return is_between(square.rounded, BY_PRECISION(0x1p-64f, 0x1p-800),
                    BY_PRECISION(0x1p124f, 0x1p800));
}

NM_INLINE Logarithm moderate_log(Square square, Real x, Real y) {
  return (Logarithm){square.n, log1p_near_zero(square.f), TYPED(nm_atan2)(y, x)};
}

NM_RARE Logarithm extreme_log(Real x, Real y) {
  bool is_special = !is_finite(x) || !is_finite(y) || (is_zero(x) && is_zero(y));
  ScaledComplex z = is_special ? (ScaledComplex){x, y, 0} : unpack(x, y);
  Logarithm log = moderate_log(square_of(z.re, z.im, nullptr), z.re, z.im);
  if (!is_special)
    return (Logarithm){add(log.n, (Real)(2 * z.exponent)), log.rest, log.angle};
  if (is_infinite(x) || is_infinite(y))
    return (Logarithm){INFINITY_REAL, 0, log.angle};
  return (Logarithm){is_nan(x) || is_nan(y) ? NAN_REAL : -INFINITY_REAL, 0, log.angle};
}

NM_INLINE Logarithm any_log(Complex z) {
  Square square = square_of(z.re, z.im, nullptr);
  if (rarely(!is_moderate(square)))
    return extreme_log(z.re, z.im);
  return moderate_log(square, z.re, z.im);
}

NM_INLINE Complex natural(Logarithm log) {
  return (Complex){mul(fma(log.n, BY_PRECISION(LN_2_F32, banked(&ln2_f64)), log.rest), (Real)0.5),
                   log.angle};
}

NM_INLINE Complex in_base(Logarithm log, Real log_of_two, Real log_of_e) {
  return (Complex){fma(log.rest, log_of_e / 2, mul(log.n, log_of_two / 2)),
                   mul(log.angle, log_of_e)};
}

NM_PUBLIC Real COMPLEX(nm_arg)(Complex z) { return TYPED(nm_atan2)(z.im, z.re); }

NM_PUBLIC Complex COMPLEX(nm_log)(Complex z) { return natural(any_log(z)); }

// An angle that flush-to-zero has dropped may be a normal number in base 2. Twice it is too.
NM_RARE Real tiny_angle_in_base_2(Real x, Real y) {
  return mul(TYPED(nm_atan2)(add(y, y), x), BY_PRECISION(LOG2_E_F32, LOG2_E_F64) / 2);
}

NM_PUBLIC Complex COMPLEX(nm_log2)(Complex z) {
  Logarithm log = any_log(z);
  Complex result = in_base(log, 1, BY_PRECISION(LOG2_E_F32, LOG2_E_F64));
  if (ARITHMETIC_MAY_FLUSH && rarely(is_zero(log.angle) && !is_tiny(z.im) && is_finite(z.re)))
    result.im = tiny_angle_in_base_2(z.re, z.im);
  return result;
}

NM_PUBLIC Complex COMPLEX(nm_log10)(Complex z) {
  [[maybe_unused]] const float log10_e_f32 = 0x1.bcb7b2p-2f;
  [[maybe_unused]] const double log10_e_f64 = 0x1.bcb7b1526e50ep-2;
  return in_base(any_log(z), BY_PRECISION(LOG10_2_F32, LOG10_2_F64), TYPED(log10_e));
}

// |1 + z|^2 - 1 = 2 x + x^2 + y^2, for |x| <= 1. Again each sum is exact if the next cancels it.
NM_INLINE Real excess_of_square(Real x, Real y) {
  Real2 square = two_product(x, x);
  Real2 sum = fast_two_sum(add(x, x), square.hi);
  return add(add(fma(y, y, sum.hi), sum.lo), square.lo);
}

// For tiny x and y that is its own logarithm, but its terms may underflow.
NM_RARE Real log_near_one(Real x, Real y) {
  // A sum of zeros would lose the sign of x. Doubling y shows whether the arithmetic reads it as
  // one.
  return is_zero(add(y, y)) ? x : near_parabola(x, y, (Real)0.5, (Real)0.5);
}

// 1 + x is rounded. That is harmless to the angle, and for n other than 0 one more term mends it.
NM_PUBLIC Complex COMPLEX(nm_log1p)(Complex z) {
  Real2 shifted = two_sum(1, z.re);
  Real cross = mul(add(shifted.hi, shifted.hi), shifted.lo);
  Square square = square_of(shifted.hi, z.im, &cross);
  if (rarely(!is_moderate(square)))
    return natural(extreme_log(shifted.hi, z.im));

  // The mirror image in the line x = -1 is as far from -1, and is exact.
  Real mirror = sub(-2, z.re), x = z.re < -1 ? mirror : z.re;
  Real excess = excess_of_square(x, z.im);
  square.f = is_zero(square.n) ? excess : square.f;
  Complex log = natural(moderate_log(square, shifted.hi, z.im));
  const Real tiny = BY_PRECISION(0x1p-30f, 0x1p-60);
  if (rarely((int)is_smaller(x, tiny) & (int)is_smaller(z.im, tiny)))
    log.re = log_near_one(x, z.im);
  return log;
}

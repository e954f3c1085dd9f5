// mish and the activations' derivatives, each from its definition and the product rule.
#include "ulp/arb/real.h"

#include <arb_hypgeom.h>
#include <math.h>

// Beyond this every tail, being under x^3 e^-|x|, is far below the least double.
static const long double saturation = 2000;

// sigmoid z, and its derivative e^z / (1 + e^z)^2.
static void logistic(arb_t value, arb_t slope, const arb_t z, slong precision) {
  arb_exp(value, z, precision);
  arb_add_ui(slope, value, 1, precision);
  arb_div(value, value, slope, precision);
  arb_div(slope, value, slope, precision);
}

// A function g(x), with its derivative, that makes the activation x g(x).
typedef void Gate(arb_t value, arb_t slope, const arb_t x, slong precision);

static void normal(arb_t value, arb_t slope, const arb_t x, slong precision) {
  arb_t scaled;
  arb_init(scaled);
  arb_sqrt_ui(scaled, 2, precision);
  arb_div(scaled, x, scaled, precision);
  arb_neg(scaled, scaled);
  arb_hypgeom_erfc(value, scaled, precision);
  arb_mul_2exp_si(value, value, -1);

  arb_sqr(slope, x, precision);
  arb_mul_2exp_si(slope, slope, -1);
  arb_neg(slope, slope);
  arb_exp(slope, slope, precision);
  arb_const_pi(scaled, precision);
  arb_mul_2exp_si(scaled, scaled, 1);
  arb_rsqrt(scaled, scaled, precision);
  arb_mul(slope, slope, scaled, precision);
  arb_clear(scaled);
}

// sqrt(8 / pi) (1 + 0.044715 multiple x^2)
static void cubic_slope(arb_t result, const arb_t x, ulong multiple, slong precision) {
  arb_t scale;
  arb_init(scale);
  arb_const_pi(scale, precision);
  arb_mul_2exp_si(scale, scale, -3);
  arb_rsqrt(scale, scale, precision);
  arb_sqr(result, x, precision);
  arb_mul_ui(result, result, 44715 * multiple, precision);
  arb_div_ui(result, result, 1000000, precision);
  arb_add_ui(result, result, 1, precision);
  arb_mul(result, result, scale, precision);
  arb_clear(scale);
}

static void cubic_logistic(arb_t value, arb_t slope, const arb_t x, slong precision) {
  arb_t z;
  arb_init(z);
  cubic_slope(z, x, 1, precision);
  arb_mul(z, z, x, precision);
  logistic(value, slope, z, precision);
  cubic_slope(z, x, 3, precision);
  arb_mul(slope, slope, z, precision);
  arb_clear(z);
}

// tanh(softplus x), whose derivative is sigmoid(x) (1 - tanh^2).
static void tanh_of_softplus(arb_t value, arb_t slope, const arb_t x, slong precision) {
  arb_t sigmoid;
  arb_init(sigmoid);
  logistic(sigmoid, slope, x, precision);
  arb_exp(value, x, precision);
  arb_log1p(value, value, precision);
  arb_tanh(value, value, precision);
  arb_sqr(slope, value, precision);
  arb_sub_ui(slope, slope, 1, precision);
  arb_neg(slope, slope);
  arb_mul(slope, slope, sigmoid, precision);
  arb_clear(sigmoid);
}

// g + x g'
static void gated_derivative(arb_t result, Gate *gate, const arb_t x, slong precision) {
  arb_t slope;
  arb_init(slope);
  gate(result, slope, x, precision);
  arb_addmul(result, slope, x, precision);
  arb_clear(slope);
}

static void mish(arb_t result, arb_srcptr x, slong precision) {
  arb_exp(result, x, precision);
  arb_log1p(result, result, precision);
  arb_tanh(result, result, precision);
  arb_mul(result, result, x, precision);
}

static void sigmoid_grad(arb_t result, arb_srcptr x, slong precision) {
  arb_t value;
  arb_init(value);
  logistic(value, result, x, precision);
  arb_clear(value);
}

static void silu_grad(arb_t result, arb_srcptr x, slong precision) {
  gated_derivative(result, logistic, x, precision);
}
static void gelu_grad(arb_t result, arb_srcptr x, slong precision) {
  gated_derivative(result, normal, x, precision);
}
static void gelu_tanh_grad(arb_t result, arb_srcptr x, slong precision) {
  gated_derivative(result, cubic_logistic, x, precision);
}
static void mish_grad(arb_t result, arb_srcptr x, slong precision) {
  gated_derivative(result, tanh_of_softplus, x, precision);
}

// `left` and `right` are the values far out on each side.
static long double between(RealFormula *formula, const long double *x, Format format,
                           long double left, long double right) {
  if (isnan(x[0]))
    return NAN;
  if (fabsl(x[0]) > saturation)
    return x[0] < 0 ? left : right;
  return enclose_real(formula, x, 1, format);
}

ArbReference enclose_mish, enclose_sigmoid_grad, enclose_silu_grad, enclose_gelu_grad,
    enclose_gelu_tanh_grad, enclose_mish_grad;

long double enclose_mish(const long double *x, Format format) {
  return x[0] == 0 ? x[0] : between(mish, x, format, -0.0L, x[0]);
}
long double enclose_sigmoid_grad(const long double *x, Format format) {
  return between(sigmoid_grad, x, format, 0, 0);
}
long double enclose_silu_grad(const long double *x, Format format) {
  return between(silu_grad, x, format, -0.0L, 1);
}
long double enclose_gelu_grad(const long double *x, Format format) {
  return between(gelu_grad, x, format, -0.0L, 1);
}
long double enclose_gelu_tanh_grad(const long double *x, Format format) {
  return between(gelu_tanh_grad, x, format, -0.0L, 1);
}
long double enclose_mish_grad(const long double *x, Format format) {
  return between(mish_grad, x, format, -0.0L, 1);
}

// sinh in double: an odd polynomial under 1, and from there on the even and odd parts of an
// exponential (even_odd.h). The same polynomial is that odd part, so all lanes meet for it, and a
// small argument skips the steps before and after. The bound is 1.4 ULP, for all x.
#include <hyperbolic/even_odd.h>
#include <nm.h>

NM_PUBLIC double nm_sinh_f64(double x) {
  static NM_BANKED const double sinh_terms_to_one[] = {
      0x1.5555555555556p-3,  0x1.111111111104p-7,   0x1.a01a01a0318d8p-13, 0x1.71de3a40565ap-19,
      0x1.ae646b4d672a4p-26, 0x1.6118df6c570f5p-33, 0x1.b52ecp-41};
  bool large = reaches(x, 1.0);
  Reduced reduced = {x, 0};
  if (large)
    reduced = reduce_by_ln2(absolute(x));
  double r = reduced.rest, u = mul(r, r);
  double odd = POLYNOMIAL(u, sinh_terms_to_one);
  if (!large)
    return fma(mul(r, u), odd, r);
  if (overflows(x))
    return mul(x, 0x1p1023);
  return flip_sign(join_exponentials(reduced, odd, -1), high_word(x));
}

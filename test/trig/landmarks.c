// Results that an error bound would let be a little off, but that callers rely on.
//
// RUN: clang -std=gnu23 -O1 -I %include -I %root/include %s %build/lib/libnativemath.a -lm -o %t
// RUN: %t
#include <math.h>
#include <nativemath.h>
#include <stdio.h>

static int failures;

static void expect(bool holds, const char *claim, double x) {
  if (!holds && failures++ < 20)
    printf("%s fails for x = %a\n", claim, x);
}

#define EXPECT(claim) expect(claim, #claim, x)
// Of a float and of a double argument.
#define EXPECT_BOTH(function, x, value)                                                            \
  expect(nm_##function##_f32((float)(x)) == (float)(value) && nm_##function##_f64(x) == (value),   \
         #function "(x) == " #value, x)

static void check_exact_angles(void) {
  for (int turns = -1000; turns <= 1000; turns += 125) {
    EXPECT_BOTH(sindg, 360.0 * turns + 30, 0.5);
    EXPECT_BOTH(sindg, 360.0 * turns + 90, 1.0);
    EXPECT_BOTH(cosdg, 360.0 * turns + 60, 0.5);
    EXPECT_BOTH(cosdg, 360.0 * turns + 180, -1.0);
    EXPECT_BOTH(tandg, 360.0 * turns + 45, 1.0);
    EXPECT_BOTH(tandg, 360.0 * turns + 135, -1.0);
    EXPECT_BOTH(cotdg, 360.0 * turns + 225, 1.0);
    EXPECT_BOTH(sinpi, 2.0 * turns + 0.5, 1.0);
    EXPECT_BOTH(cospi, 2.0 * turns + 1, -1.0);
    EXPECT_BOTH(tanpi, 2.0 * turns + 0.75, -1.0);
  }
}

static void check_ends(void) {
  EXPECT_BOTH(sin, M_PI_2, 1.0);
  EXPECT_BOTH(cos, M_PI, -1.0);
  EXPECT_BOTH(asin, 1.0, M_PI_2);
  EXPECT_BOTH(acos, 0.0, M_PI_2);
  EXPECT_BOTH(acos, -1.0, M_PI);
  EXPECT_BOTH(atan, 1.0, M_PI_4);
  EXPECT_BOTH(asinpi, 1.0, 0.5);
  EXPECT_BOTH(acospi, -1.0, 1.0);
  EXPECT_BOTH(atanpi, 1.0, 0.25);
}

static void check_tiny_angles(void) {
  for (int exponent = -100; exponent < -30; exponent++) {
    double x = ldexp(1.37, exponent);
    EXPECT_BOTH(sin, x, x);
    EXPECT_BOTH(tan, x, x);
    EXPECT_BOTH(asin, x, x);
    EXPECT_BOTH(atan, x, x);
    EXPECT_BOTH(cos, x, 1.0);
    EXPECT_BOTH(cospi, x, 1.0);
    EXPECT_BOTH(sinc, x, 1.0);
  }
}

// Every float near the peak, and doubles from 2^-52 to 2^-16 away from it.
static void check_peaks(void) {
  for (int step = -50000; step <= 50000; step++) {
    float x = (float)M_PI_2 + (float)step * 0x1p-23f;
    EXPECT(nm_sin_f32(x) <= 1);
    x = 0.5f + (float)step * 0x1p-25f;
    EXPECT(nm_sinpi_f32(x) <= 1);
  }
  for (int step = 0; step < 100000; step++) {
    double x = exp2(-16 - 36e-5 * step);
    EXPECT(nm_sin_f64(M_PI_2 - x) <= 1);
    EXPECT(nm_cos_f64(x) <= 1);
    EXPECT(nm_cospi_f64(x) <= 1);
    EXPECT(nm_cos_f64(x * 0x1p-12) == 1);
    EXPECT(nm_cos_f32((float)(x * 4)) == 1);
  }
}

int main(void) {
  check_exact_angles();
  check_ends();
  check_tiny_angles();
  check_peaks();
  return failures != 0;
}

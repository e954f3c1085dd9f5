// C++'s half of <nativemath/dispatch.h>. It needs C++11 and no standard header.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#ifndef NATIVEMATH_DISPATCH_CXX_H
#define NATIVEMATH_DISPATCH_CXX_H

// CUDA's and HIP's types. They are only named here, so their headers may come before or after.
// NOLINTBEGIN(bugprone-reserved-identifier)
struct __half;
struct __half2;
struct __nv_bfloat16;
struct __nv_bfloat162;
struct __hip_bfloat16;
struct __hip_bfloat162;
struct hip_bfloat16;
// NOLINTEND(bugprone-reserved-identifier)

namespace nm_dispatch {

// The first parameter of a form. A function's widest form takes any rank that has no other.
struct AnyRank {};
template <int rank> struct Rank : AnyRank {
  static constexpr int value = rank;
};

// What a caller's type ranks as, and the library's type that holds it.
template <class T, int rank> struct HeldAs : Rank<rank> {
  using Type = T;
};
template <class T> struct Traits : HeldAs<double, NM_RANK_F64> {};
template <> struct Traits<float> : HeldAs<float, NM_RANK_F32> {};
#if NM_HAS_F16
template <> struct Traits<nm_f16> : HeldAs<nm_f16, NM_RANK_F16> {};
template <> struct Traits<nm_bf16> : HeldAs<nm_bf16, NM_RANK_BF16> {};
template <> struct Traits<nm_f16x2> : HeldAs<nm_f16x2, NM_RANK_F16X2> {};
template <> struct Traits<nm_bf16x2> : HeldAs<nm_bf16x2, NM_RANK_BF16X2> {};
template <> struct Traits<__half> : Traits<nm_f16> {};
template <> struct Traits<__half2> : Traits<nm_f16x2> {};
template <> struct Traits<__nv_bfloat16> : Traits<nm_bf16> {};
template <> struct Traits<__nv_bfloat162> : Traits<nm_bf16x2> {};
template <> struct Traits<__hip_bfloat16> : Traits<nm_bf16> {};
template <> struct Traits<__hip_bfloat162> : Traits<nm_bf16x2> {};
template <> struct Traits<hip_bfloat16> : Traits<nm_bf16> {};
#endif

template <class T> using Held = typename Traits<T>::Type;

template <class First, class... Rest>
struct RankOf : Rank<Traits<First>::value | RankOf<Rest...>::value> {};
template <class Only> struct RankOf<Only> : Rank<Traits<Only>::value> {};

template <class To, class From> NM_DEVICE inline To same_bits(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the types differ in size");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

// Between the caller's type T and the library's. A result of another type, such as ilogb's or that
// of mixed arguments, passes as it is.
template <class T, class Library = Held<T>> struct Convert {
  NM_DEVICE static Library in(const T &x) { return same_bits<Library>(x); }
  NM_DEVICE static T out(Library x) { return same_bits<T>(x); }
  template <class Other> NM_DEVICE static Other out(Other x) { return x; }
};
template <class T> struct Convert<T, double> {
  NM_DEVICE static double in(const T &x) { return static_cast<double>(x); }
  template <class Result> NM_DEVICE static Result out(Result x) { return x; }
};

// Stands in for a pointer argument, and stores through it when the call is over.
template <class T> class Stored {
public:
  NM_DEVICE explicit Stored(T *pointer) : destination(pointer) {}
  NM_DEVICE ~Stored() { *destination = Convert<T>::out(value); }
  NM_DEVICE operator Held<T> *() { return &value; }

private:
  T *destination;
  Held<T> value;
};

template <class T> NM_DEVICE inline int integer(T n) {
  return n > T() ? nm_clamp_unsigned(static_cast<unsigned long long>(n))
                 : nm_clamp_signed(static_cast<long long>(n));
}
#if NM_HAS_F16
NM_DEVICE inline nm_i32x2 integer(nm_i32x2 n) { return n; }
#endif

} // namespace nm_dispatch

#define NM_RETURNS(...)                                                                            \
  ->decltype(__VA_ARGS__) { return __VA_ARGS__; }

#endif

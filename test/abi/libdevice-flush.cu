// libdevice.bc follows the caller's flush-to-zero mode where libdevice's clients expect it.
// DEFINE: %{compile} = clang++ -S --offload-device-only -nogpuinc -Wno-unknown-cuda-version %s -o -
// RUN: %nativemath flags --target nvptx64 --abi libdevice > %t.flags
// RUN: %{compile} @%t.flags -O2 --offload-arch=sm_90 | FileCheck %s -DFTZ=
// RUN: %{compile} @%t.flags -O2 --offload-arch=sm_90 -fgpu-flush-denormals-to-zero \
// RUN:   | FileCheck %s -DFTZ=.ftz
// RUN: %{compile} @%t.flags -O0 --offload-arch=sm_60 | FileCheck %s --check-prefix=O0
// O0: add.rp.f32
// DEFINE: %{fold} = %{compile} @%t.flags -O2 --offload-arch=sm_90 -emit-llvm
// RUN: %{fold} | FileCheck %s --check-prefix=SPECIAL -DLEAST=0x36A0000000000000
// RUN: %{fold} -fgpu-flush-denormals-to-zero \
// RUN:   | FileCheck %s --check-prefix=SPECIAL -DLEAST=0x3810000000000000

#define DEVICE extern "C" __attribute__((device))
#define KERNEL extern "C" __attribute__((global)) void

DEVICE float __nv_fadd_ru(float, float), __nv_fsub_rd(float, float), __nv_fsqrt_rz(float);
DEVICE float __nv_fmaf_rd(float, float, float), __nv_fmaf_ieee_rd(float, float, float);
DEVICE float __nv_double2float_ru(double), __nv_ull2float_rz(unsigned long);
DEVICE float __nv_fast_expf(float), __nv_sqrtf(float), __nv_saturatef(float);
DEVICE int __nv_float2int_rd(float);
DEVICE double __nv_ddiv_ru(double, double);

// CHECK-LABEL: .entry arithmetic
// CHECK: add.rp[[FTZ]].f32
// CHECK: sub.rm[[FTZ]].f32
// CHECK: sqrt.rz[[FTZ]].f32
// CHECK: fma.rm[[FTZ]].f32
KERNEL arithmetic(float *x) {
  *x = __nv_fmaf_rd(__nv_fsqrt_rz(__nv_fsub_rd(__nv_fadd_ru(x[0], x[1]), x[2])), x[3], x[4]);
}

// CHECK-LABEL: .entry conversions
// CHECK: div.rp.f64
// CHECK: cvt.rp[[FTZ]].f32.f64
// CHECK: cvt.rmi[[FTZ]].s32.f32
// CHECK: cvt.rz.f32.u64
KERNEL conversions(double *x, float *y) {
  *y = __nv_ull2float_rz(__nv_float2int_rd(__nv_double2float_ru(__nv_ddiv_ru(x[0], x[1]))));
}

// CHECK-LABEL: .entry functions
// CHECK: ex2.approx[[FTZ]].f32
// CHECK: sqrt.rn[[FTZ]].f32
// CHECK: cvt[[FTZ]].sat.f32.f32
KERNEL functions(float *x) { *x = __nv_saturatef(__nv_sqrtf(__nv_fast_expf(*x))); }

// CHECK-LABEL: .entry never_flushes
// CHECK: fma.rm.f32
KERNEL never_flushes(float *x) { *x = __nv_fmaf_ieee_rd(x[0], x[1], x[2]); }

DEVICE float __nv_nextafterf(float, float), __nv_jnf(int, float);
DEVICE int __nv_ilogbf(float);

// SPECIAL-LABEL: define {{.*}} @special_values
// SPECIAL: store volatile float [[LEAST]],
// SPECIAL: store volatile float 0x7FF8000000000000,
// SPECIAL: store volatile i32 -2147483648,
KERNEL special_values(volatile float *x, volatile int *n) {
  *x = __nv_nextafterf(0.0f, 1.0f);
  *x = __nv_jnf(-1, 1.0f);
  *n = __nv_ilogbf(__builtin_nanf(""));
}

// CHECK-LABEL: .entry step_from_zero
// CHECK-NOT: abs.ftz
// CHECK: st.global
KERNEL step_from_zero(float *x) { *x = __nv_nextafterf(x[0], x[1]); }

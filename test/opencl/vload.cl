// vload and vstore move the right elements, and the half forms round as their names say.
// RUN: clang -march=x86-64-v3 -fPIC -O1 -Xclang -cl-ext=+cl_khr_fp16 -Dentry=__wrap_main \
// RUN:   -Xclang -mlink-builtin-bitcode -Xclang %lib/host/opencl.bc -c %s -o %t.o
// RUN: cc -Wl,--wrap=main %t.o -o %t && %t

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Whether x is stored as these bits: to nearest, toward zero, upward and downward.
static bool stores(double x, ushort nearest, ushort zero, ushort up, ushort down) {
  ushort bits[4];
  vstore_half_rte(x, 0, (half *)bits);
  vstore_half_rtz(x, 1, (half *)bits);
  vstore_half_rtp(x, 2, (half *)bits);
  vstore_half_rtn(x, 3, (half *)bits);
  return bits[0] == nearest && bits[1] == zero && bits[2] == up && bits[3] == down;
}

static bool rounds_right(void) {
  return stores(1, 0x3c00, 0x3c00, 0x3c00, 0x3c00) &&
         stores(1 + 0x1p-11, 0x3c00, 0x3c00, 0x3c01, 0x3c00) &&
         stores(1 + 0x1p-11 + 0x1p-40, 0x3c01, 0x3c00, 0x3c01, 0x3c00) &&
         stores(-1 - 0x1p-40, 0xbc00, 0xbc00, 0xbc00, 0xbc01) &&
         stores(1e9, 0x7c00, 0x7bff, 0x7c00, 0x7bff) &&
         stores(-INFINITY, 0xfc00, 0xfc00, 0xfc00, 0xfc00) &&
         stores(-1e-300, 0x8000, 0x8000, 0x8000, 0x8001) && stores(0x1.8p-24, 2, 1, 2, 1);
}

static bool strides_right(void) {
  int numbers[8] = {0, 1, 2, 3, 4, 5, 6, 7};
  vstore3(vload3(1, numbers), 0, numbers);
  ushort bits[12] = {0};
  vstorea_half3((float3)(1, 2, 3), 1, (half *)bits);
  float3 packed = vload_half3(1, (half *)bits);
  return numbers[0] == 3 && numbers[2] == 5 && numbers[3] == 3 && bits[4] == 0x3c00 &&
         bits[7] == 0 && packed.x == 0 && packed.z == 2 && vloada_half3(1, (half *)bits).z == 3;
}

int entry(void) { return !rounds_right() + 2 * !strides_right(); }

// An ordinary SYCL program. To give it nativemath on an NVIDIA GPU:
//   nativemath overlay dpcpp
//   icpx -fsycl -fsycl-targets=nvptx64-nvidia-cuda -Xsycl-target-backend --cuda-gpu-arch=sm_90
//        -fsycl-libspirv-path=nativemath-dpcpp/libspirv-nvptx64.bc math.cpp
#include <cstdio>
#include <sycl/sycl.hpp>

namespace native = sycl::ext::oneapi::experimental::native;

constexpr int count = 1024, columns = 16;

static void evaluate(float x, float *row) {
  sycl::half h = x;
  row[0] = native::tanh(x);
  row[1] = native::tanh(h);
  row[2] = native::exp2(h);
  row[3] = sycl::native::exp2(x);

  sycl::half2 tanh_pair = native::tanh(sycl::half2{h, -h});
  sycl::marray<sycl::half, 2> exp2_pair = native::exp2(sycl::marray<sycl::half, 2>{h, -h});
  row[4] = tanh_pair[0];
  row[5] = tanh_pair[1];
  row[6] = exp2_pair[0];
  row[7] = exp2_pair[1];
  row[8] = native::tanh(sycl::float2{x, -x})[1];
  row[9] = native::tanh(sycl::marray<float, 3>{x, x, -x})[2];

  int exponent, quotient;
  auto pointer = [](int *p) {
    using namespace sycl::access;
    return sycl::address_space_cast<address_space::private_space, decorated::no>(p);
  };
  row[10] = sycl::frexp(x, pointer(&exponent));
  row[11] = exponent;
  row[12] = sycl::remquo(x, 0.75f, pointer(&quotient));
  row[13] = quotient % 8;
  row[14] = sycl::tgamma(x);
  row[15] = sycl::isnormal(sycl::float2{x, 0.0f})[0] + 2 * sycl::isnormal(h);
}

class Math;

int main() {
  sycl::queue queue;
  float *x = sycl::malloc_shared<float>(count, queue);
  float *rows = sycl::malloc_shared<float>(count * columns, queue);
  for (int i = 0; i < count; i++)
    x[i] = (i + 0.5f) / 128 - 4;

  auto kernel = [x, rows](sycl::nd_item<1> item) {
    size_t i = item.get_global_id(0);
    evaluate(x[i], rows + i * columns);
  };
  queue.parallel_for<Math>(sycl::nd_range<1>{count, 256}, kernel).wait();

  for (int i = 0; i < count; i += 128)
    std::printf("x %9f  tanh %9f  tgamma %g\n", x[i], rows[i * columns], rows[i * columns + 14]);
  sycl::free(x, queue);
  sycl::free(rows, queue);
}

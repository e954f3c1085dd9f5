// An ordinary SYCL program. To give it nativemath under AdaptiveCpp:
//   nativemath overlay acpp && . nativemath-acpp/environment.sh
//   acpp --acpp-targets=generic -O2 math.cpp && ./a.out
#include <cstdio>
#include <sycl/sycl.hpp>

int main() {
  constexpr size_t count = 8;
  sycl::queue queue;
  float *y = sycl::malloc_shared<float>(count, queue);
  auto kernel = [y](sycl::id<1> i) { y[i] = sycl::tgamma(i[0] + 0.5f) * sycl::sinpi(i[0] + 0.5f); };
  queue.parallel_for(sycl::range<1>{count}, kernel).wait();
  for (size_t i = 0; i < count; i++)
    std::printf("%g\n", y[i]);
  sycl::free(y, queue);
}

#pragma once

// Runs a loop on the widest vector instructions that the processor has.

namespace reprdiff {

/// Each includes those before it. Both come with FMA and BMI2.
enum class VectorUnit { none, avx2, avx512 };

#ifdef __x86_64__

#define REPRDIFF_AVX2 gnu::target("avx2,fma,bmi,bmi2")
#define REPRDIFF_AVX512 \
  gnu::target("avx2,fma,bmi,bmi2,avx512f,avx512dq,avx512bw,avx512vl,avx512vbmi")

inline VectorUnit best_vector_unit() {
  if (!__builtin_cpu_supports("x86-64-v3")) return VectorUnit::none;
  return __builtin_cpu_supports("x86-64-v4") && __builtin_cpu_supports("avx512vbmi")
             ? VectorUnit::avx512
             : VectorUnit::avx2;
}

template <typename Work>
[[REPRDIFF_AVX2, gnu::flatten]] void run_on_avx2(const Work& work) {
  work();
}

template <typename Work>
[[REPRDIFF_AVX512, gnu::flatten]] void run_on_avx512(const Work& work) {
  work();
}

/// Compiles `work` once for each unit. The processor must have the one that is asked for.
template <typename Work>
void run_on(VectorUnit unit, const Work& work) {
  if (unit == VectorUnit::avx512) return run_on_avx512(work);
  if (unit == VectorUnit::avx2) return run_on_avx2(work);
  work();
}

#else

inline VectorUnit best_vector_unit() { return VectorUnit::none; }

template <typename Work>
void run_on(VectorUnit, const Work& work) {
  work();
}

#endif

}  // namespace reprdiff

#include <benchmark/benchmark.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "cases/generator.hpp"
#include "dialects/c/format_string.hpp"
#include "dialects/dialect.hpp"

// Each reference beside the C library's own function, called directly, on a sweep's mix of cases.

namespace reprdiff::c {

std::vector<Dialect> dialects();

namespace {

enum Function : std::size_t { printing, reading };

template <typename Answer>
void measure(benchmark::State& state, Function function, Type type, Answer answer) {
  const Surface surface = dialects().front().conversions.at(function).surface;
  const CaseSequence sequence(surface, type, mixed_generator, 1);
  std::vector<Case> cases(5000);
  for (std::size_t at = 0; at < cases.size(); ++at) sequence.draw(at, 0, cases[at]);
  while (state.KeepRunningBatch(std::ssize(cases))) {
    for (const Case& item : cases) answer(item);
  }
}

void reference(benchmark::State& state, Function function, Type type) {
  Result result;
  measure(state, function, type,
          [&](const Case& item) { item.surface->reference(item, {}, result); });
}

void library(benchmark::State& state, Function function, Type type) {
  std::array<char, 8192> text{};
  std::string format;
  measure(state, function, type, [&](const Case& item) {
    if (function == reading) {
      const char* input = item.text.c_str();
      return benchmark::DoNotOptimize(type == Type::f64 ? std::strtod(input, nullptr)
                                                        : std::strtold(input, nullptr));
    }
    format = with_length(item.text_arg(0), printf_length(type));
    long double wide = 0;
    std::memcpy(&wide, &item.bits, sizeof wide);
    benchmark::DoNotOptimize(
        type == Type::f64
            ? std::snprintf(text.data(), text.size(), format.c_str(), as_double(item.bits))
            : std::snprintf(text.data(), text.size(), format.c_str(), wide));
  });
}

BENCHMARK_CAPTURE(reference, printf_f64, printing, Type::f64);
BENCHMARK_CAPTURE(library, printf_f64, printing, Type::f64);
BENCHMARK_CAPTURE(reference, printf_f80, printing, Type::f80);
BENCHMARK_CAPTURE(library, printf_f80, printing, Type::f80);
BENCHMARK_CAPTURE(reference, strtod_f64, reading, Type::f64);
BENCHMARK_CAPTURE(library, strtod_f64, reading, Type::f64);
BENCHMARK_CAPTURE(reference, strtod_f80, reading, Type::f80);
BENCHMARK_CAPTURE(library, strtod_f80, reading, Type::f80);

}  // namespace
}  // namespace reprdiff::c

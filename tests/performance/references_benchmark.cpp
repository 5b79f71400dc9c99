#include <benchmark/benchmark.h>

#include <array>
#include <charconv>
#include <cmath>

#include "cases/generator.hpp"
#include "compare/session.hpp"
#include "dialects/registry.hpp"
#include "support/timing.hpp"

// Every reference against its oracle, and python.repr against the standard library.

namespace reprdiff {
namespace {

std::vector<Case> draw_cases(const Surface& surface, Type type, const std::string& generator,
                             std::size_t count) {
  const CaseSequence sequence(surface, type, generator, 1);
  std::vector<Case> cases(count);
  for (std::size_t number = 0; number < count; ++number) sequence.draw(number, 0, cases[number]);
  return cases;
}

void repr_against_to_chars(benchmark::State& state) {
  const Surface& surface = *find_surface("python.repr");
  std::vector<double> values;
  for (const Case& item : draw_cases(surface, Type::f64, "uniform", 1 << 18))
    values.push_back(as_double(item.bits));
  double ours = 0;
  double theirs = 0;
  double theirs_as_result = 0;
  Case item{.surface = &surface};
  Result result;
  std::array<char, 32> text{};
  const Reference by_to_chars = [&text](const Case& asked, Version, Result& out) {
    const char* end = std::to_chars(text.begin(), text.end(), as_double(asked.bits)).ptr;
    out.start_text().append(text.data(), end - text.data());
  };
  for ([[maybe_unused]] auto round : state) {
    ours += own_cpu_seconds([&] {
      for (const double value : values) {
        item.bits = bits_of(value);
        surface.reference(item, {}, result);
      }
    });
    theirs += own_cpu_seconds([&] {
      for (const double value : values)
        benchmark::DoNotOptimize(std::to_chars(text.begin(), text.end(), value).ptr);
    });
    theirs_as_result += own_cpu_seconds([&] {
      for (const double value : values) {
        item.bits = bits_of(value);
        by_to_chars(item, {}, result);
      }
    });
  }
  const double scale = 1e9 / static_cast<double>(values.size() * state.iterations());
  state.counters = {{"reference_ns", ours * scale},
                    {"to_chars_ns", theirs * scale},
                    {"ratio", theirs / ours},
                    {"ratio_as_result", theirs_as_result / ours}};
}
BENCHMARK(repr_against_to_chars)->Unit(benchmark::kMillisecond);

OracleSettings settings_from_environment() {
  OracleSettings settings;
  if (const char* path = std::getenv("REPRDIFF_MBASIC")) settings["mbasic"] = path;
  if (const char* path = std::getenv("REPRDIFF_LLVM")) settings["llvm"] = path;
  return settings;
}

/// The oracle's time is that of its processes, less what they take to start and answer one case.
void reference_against_oracle(benchmark::State& state, const Surface* surface, Type type) {
  static Session session({.oracle_settings = settings_from_environment()});
  const Dialect& dialect = dialect_of(*surface);
  if (!session.has_oracle(dialect)) return state.SkipWithError("no oracle to run");
  std::vector<Case> cases = draw_cases(*surface, type, mixed_generator, 1);
  const auto ask = [&] { session.oracle().ask(cases); };
  const auto time_oracle = [&] {
    return session.oracle_of(dialect).model ? own_cpu_seconds(ask) : children_cpu_seconds(ask);
  };
  ask();
  const double startup = time_oracle();
  double theirs = 0;
  while (theirs < 0.1 && cases.size() < 200'000) {
    cases = draw_cases(*surface, type, mixed_generator, cases.size() == 1 ? 500 : cases.size() * 5);
    theirs = time_oracle() - startup;
  }
  double ours = 0;
  Result result;
  for ([[maybe_unused]] auto round : state) {
    ours = own_cpu_seconds([&] {
      for (const Case& item : cases) surface->reference(item, {}, result);
    });
  }
  const double scale = 1e9 / static_cast<double>(cases.size());
  state.counters = {
      {"reference_ns", ours * scale}, {"oracle_ns", theirs * scale}, {"ratio", theirs / ours}};
}

const bool is_registered = [] {
  for (const auto& [surface, types] : select_surfaces().chosen) {
    for (const Type type : types) {
      const std::string name = "reference/" + surface->name + "/" + std::string(name_of(type));
      benchmark::RegisterBenchmark(name.c_str(), reference_against_oracle, surface, type)
          ->Iterations(1)
          ->Unit(benchmark::kMillisecond);
    }
  }
  return true;
}();

}  // namespace
}  // namespace reprdiff

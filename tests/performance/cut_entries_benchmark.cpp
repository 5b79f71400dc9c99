#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <format>
#include <ranges>

#include "cases/generator.hpp"
#include "dialects/registry.hpp"
#include "support/cut_entries.hpp"

// What a pass is worth: the percentage of faulty table entries that the default `check` notices.

namespace reprdiff {
namespace {

void cut_entries(benchmark::State& state, const Surface* surface, Type type) {
  constexpr std::array<Cut, 5> cuts = {{{64}, {64, true}, {96}, {96, true}, {112}}};
  for ([[maybe_unused]] auto round : state) {
    const std::vector<double> shares =
        shares_noticed(*surface, type, conversion_of(*surface).rules.promise, cuts);
    for (const auto& [cut, share] : std::views::zip(cuts, shares))
      state.counters[std::format("{}_{}", cut.rounds_up ? "up" : "down", cut.bits)] = 100 * share;
  }
}

const bool are_cuts_registered = [] {
  for (const auto& [surface, types] : select_surfaces().chosen) {
    if (!std::ranges::contains(generator_names(*surface), hard_cases_generator)) continue;
    for (const Type type : types) {
      if (!is_real(type) || format_of(type).precision < formats::f32.precision ||
          format_of(type).encoding == Encoding::integer) {
        continue;
      }
      const std::string name = std::format("cut_entries/{}/{}", surface->name, name_of(type));
      benchmark::RegisterBenchmark(name.c_str(), cut_entries, surface, type)
          ->Iterations(1)
          ->Unit(benchmark::kMillisecond);
    }
  }
  return true;
}();

}  // namespace
}  // namespace reprdiff

#include <benchmark/benchmark.h>

#include <cstdlib>

#include "cases/generator.hpp"
#include "compare/session.hpp"
#include "dialects/llvm/syntax.hpp"
#include "dialects/registry.hpp"

// Each surface's reference beside its oracle, on the same doubles. The oracle is another process,
// so these use real time.

namespace reprdiff {
namespace {

void answer_doubles(benchmark::State& state, const std::string& name, bool by_oracle) {
  const Surface& surface = *find_surface(name);
  const CaseSequence sequence(surface, Type::f64, mixed_generator, 1);
  std::vector<Case> cases(100'000);
  for (std::size_t index = 0; index < cases.size(); ++index) sequence.draw(index, 0, cases[index]);

  SessionOptions options;
  options.jobs = 1;
  if (const char* named = std::getenv("REPRDIFF_LLVM")) options.oracle_settings = {{"llvm", named}};
  Session session(options);
  const Oracle& oracle = session.oracle_of(dialect_of(surface));
  if (by_oracle && !oracle.missing.empty()) return state.SkipWithError(oracle.missing.c_str());
  const Answerers& side = by_oracle ? session.oracle() : session.reference();
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(side.ask(cases));
  state.SetItemsProcessed(state.iterations() * std::ssize(cases));
}

[[maybe_unused]] const bool registered = [] {
  for (const llvm::Syntax syntax : llvm::syntaxes) {
    for (const char* direction : {".parse", ".print"}) {
      const std::string name = llvm::dialect_name(syntax) + direction;
      benchmark::RegisterBenchmark((name + "/reference").c_str(), answer_doubles, name, false)
          ->UseRealTime()
          ->Unit(benchmark::kMillisecond);
      benchmark::RegisterBenchmark((name + "/oracle").c_str(), answer_doubles, name, true)
          ->UseRealTime()
          ->Unit(benchmark::kMillisecond);
    }
  }
  return true;
}();

}  // namespace
}  // namespace reprdiff

#include <benchmark/benchmark.h>

#include <cstdlib>

#include "dialects/mbasic/oracle.hpp"
#include "dialects/mbasic/programs.hpp"
#include "dialects/mbasic/references.hpp"
#include "dialects/mbasic/source.hpp"
#include "support/timing.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

// Prints the same random values by the reference, by mbasic.com (REPRDIFF_MBASIC) under the bundled
// runner, and by mbasic.com under another emulator (REPRDIFF_CPM). All figures are of CPU time.

namespace reprdiff::mbasic {
namespace {

constexpr int reference_rounds = 100;

double time_reference(std::span<const Case> cases) {
  Result result;
  const auto answer_all = [&] {
    for (int round = 0; round < reference_rounds; ++round) {
      for (const Case& item : cases) model_print(item, {}, result);
      benchmark::DoNotOptimize(result);
    }
  };
  return own_cpu_seconds(answer_all) / reference_rounds;
}

/// Nothing if the probe did not get to its end.
std::optional<double> time_oracle(const OracleSettings& settings,
                                  const std::filesystem::path& probe) {
  Command command = find_oracle(settings).implementation.run;
  command.back() = probe;
  Captured captured;
  const double seconds = children_cpu_seconds(
      [&] { captured = run_to_end({command, probe.parent_path()}, Seconds(300)); });
  if (!captured.output.contains("@end")) return std::nullopt;
  return seconds;
}

void print_random_values(benchmark::State& state, Type type) {
  const char* binary = std::getenv("REPRDIFF_MBASIC");
  const char* emulator = std::getenv("REPRDIFF_CPM");
  if (binary == nullptr || emulator == nullptr) {
    return state.SkipWithError("set REPRDIFF_MBASIC and REPRDIFF_CPM");
  }
  const Recipe recipe{{.type = type,
                       .left = type == Type::mbf32 ? "S!" : "X#",
                       .code = type == Type::mbf32 ? "PRINT S!" : "PRINT X#"},
                      Fetch::file};
  std::vector<Case> cases(capacity(recipe), {.type = type});
  Random random(0, 0);
  for (Case& item : cases) item.bits = {random.next() & low_mask(item.format().width)};
  const TemporaryFolder folder;
  const SourceFile probe = as_source_file(probe_program(recipe, cases));
  write_file(folder.path() / probe.name, probe.content);
  for (const SourceFile& file : data_files(recipe, cases))
    write_file(folder.path() / file.name, file.content);

  double reference = 0;
  double bundled = 0;
  double external = 0;
  while (state.KeepRunning()) {
    const auto ours = time_oracle({{"mbasic", binary}}, folder.path() / probe.name);
    const auto theirs =
        time_oracle({{"mbasic", binary}, {"cpm", emulator}}, folder.path() / probe.name);
    if (!ours || !theirs) return state.SkipWithError("the probe did not finish");
    bundled += *ours;
    external += *theirs;
    reference += time_reference(cases);
  }
  state.counters["external_per_s"] =
      static_cast<double>(cases.size() * state.iterations()) / external;
  state.counters["bundled_speedup"] = external / bundled;
  state.counters["reference_speedup"] = external / reference;
}

BENCHMARK_CAPTURE(print_random_values, singles, Type::mbf32)->Iterations(5);
BENCHMARK_CAPTURE(print_random_values, doubles, Type::mbf64)->Iterations(5);

}  // namespace
}  // namespace reprdiff::mbasic

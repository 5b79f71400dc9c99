#include <benchmark/benchmark.h>

#include "commands/sweep.hpp"
#include "compare/subject.hpp"
#include "dialects/registry.hpp"
#include "support/cli.hpp"
#include "support/python.hpp"
#include "support/timing.hpp"
#include "util/text.hpp"

// The cost of a sweep of python.repr over uniform doubles.

namespace reprdiff {
namespace {

constexpr std::uint64_t sweep_count = 2'000'000;

std::string cpython_as_subject() { return format_command({python_program(), "-E", "-S", "{src}"}); }

std::string diverging_filter() { return format_command({helper_program("long_digits_filter")}); }

void sweep_against_script(benchmark::State& state) {
  const auto script = [](const char* mode) {
    run_to_end({{python_program(), "-I", "-S", source_path("tests/performance/pipe_script.py"),
                 mode, python_program(), std::to_string(sweep_count)}},
               Seconds(600));
  };
  double sweep = 0;
  double compare = 0;
  double alone = 0;
  for ([[maybe_unused]] auto round : state) {
    sweep += wall_seconds([&] {
      const Ran ran = run_reprdiff({"sweep", "python.repr", "--generator", "uniform", "--count",
                                    std::to_string(sweep_count), "--python", python_program(),
                                    "--run", cpython_as_subject()});
      if (ran.status != 0) state.SkipWithError("the sweep did not pass");
    });
    compare += wall_seconds([&] { script("compare"); });
    alone += wall_seconds([&] { script("alone"); });
  }
  const auto rounds = static_cast<double>(state.iterations());
  state.counters = {{"sweep_s", sweep / rounds},
                    {"script_s", compare / rounds},
                    {"subject_alone_s", alone / rounds},
                    {"script_over_sweep", compare / sweep},
                    {"sweep_over_alone", sweep / alone}};
}
BENCHMARK(sweep_against_script)->Iterations(5)->Unit(benchmark::kMillisecond);

/// The sweep runs in this process, so its own CPU time is all of ours, pipes included.
void own_cost(benchmark::State& state, bool diverges) {
  const std::string surface = "python.repr";
  const SweepPlan plan{.selection = select_surfaces({&surface, 1}),
                       .record = {.generator = "uniform", .count = 2 * sweep_count},
                       .has_routes = false,
                       .policy = {.is_thorough = false}};
  Session session({.jobs = 2});
  const Subject subject(session,
                        {.run = parse_command(diverges ? diverging_filter() : cpython_as_subject()),
                         .is_filter = diverges},
                        plan.selection);
  Expectations expectations(session, true);
  for ([[maybe_unused]] auto round : state) {
    SweepOutcome outcome;
    const double seconds = own_cpu_seconds(
        [&] { outcome = run_sweep(expectations, subject.answerers(), plan, {}, {}); });
    const Tally& tally = outcome.state.tallies.front();
    state.counters = {{"ns_a_case", seconds * 1e9 / static_cast<double>(tally.cases)},
                      {"share_diverging",
                       static_cast<double>(tally.diverged()) / static_cast<double>(tally.cases)}};
  }
}
BENCHMARK_CAPTURE(own_cost, matching, false)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(own_cost, diverging, true)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The peak resident size of the real executable, in bytes.
double peak_bytes(const Command& arguments) {
  Command command = {"time", "-q", "-f", "%M", reprdiff_program()};
  command.append_range(arguments);
  const Captured run = run_to_end({command}, Seconds(36'000));
  return 1024 * std::stod(std::string(split(trim(run.errors), '\n').back()));
}

/// REPRDIFF_BENCHMARK_COUNT sets the larger count.
void peak_memory(benchmark::State& state) {
  const char* chosen = std::getenv("REPRDIFF_BENCHMARK_COUNT");
  const std::string count = state.range(0) == 0 ? "1M" : chosen != nullptr ? chosen : "20M";
  for ([[maybe_unused]] auto round : state) {
    const double bytes = peak_bytes({"sweep", "python.repr", "--generator", "uniform", "--count",
                                     count, "--filter", diverging_filter()});
    state.counters = {{"peak_MB", bytes / 0x1p20}};
    state.SetLabel(count + " cases");
  }
}
BENCHMARK(peak_memory)->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kSecond);

/// What each further case of a table costs `check`, with a subject that passes.
void check_memory(benchmark::State& state) {
  const Scratch scratch;
  const auto peak_with = [&](int cases) {
    return peak_bytes({"check", "python.hex", "--run", cpython_as_subject(), "--table",
                       scratch.write("table", std::format("generate uniform {}", cases))});
  };
  for ([[maybe_unused]] auto round : state)
    state.counters = {{"bytes_a_case", (peak_with(2'100'000) - peak_with(100'000)) / 2e6}};
}
BENCHMARK(check_memory)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace reprdiff

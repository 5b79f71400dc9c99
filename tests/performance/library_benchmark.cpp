#include <benchmark/benchmark.h>
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <string>
#include <thread>
#include <vector>

#include "answer/library_name.hpp"
#include "number/parse.hpp"
#include "support/cli.hpp"
#include "support/timing.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

// A sweep of a --library, against the loop that its author would otherwise write.

namespace reprdiff {
namespace {

constexpr int thread_count = 2;

template <typename Float>
Float float_from(std::uint64_t bits) {
  Float value;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

/// Quick where both are in scientific notation.
bool is_same_number(std::string_view theirs, std::string_view standard) {
  if (theirs == standard) return true;
  const std::size_t letter = standard.rfind('e');
  if (theirs.size() > letter && to_lower(theirs[letter]) == 'e' &&
      theirs.starts_with(standard.substr(0, letter))) {
    theirs.remove_prefix(letter + 1);
    standard.remove_prefix(letter + 1);
    return consume_exponent(theirs) == consume_exponent(standard);
  }
  thread_local std::array<Decimal, 2> values;
  return parse_decimal(theirs, values[0]) && parse_decimal(standard, values[1]) &&
         values[0] == values[1];
}

/// Each returns whether the case is right.
using OwnCheck = bool (*)(void* function, std::uint64_t bits);

template <typename Float, bool compares>
bool check_printing(void* function, std::uint64_t bits) {
  const auto value = float_from<Float>(bits);
  if (!std::isfinite(value)) return true;
  std::array<char, 64> theirs;
  const char* end = reinterpret_cast<char* (*)(Float, char*)>(function)(value, theirs.data());
  if (!compares) return true;
  std::array<char, 64> standard;
  return is_same_number(
      {theirs.data(), end},
      {standard.data(),
       std::to_chars(standard.begin(), standard.end(), value, std::chars_format::scientific).ptr});
}

bool check_parsing(void* function, std::uint64_t bits) {
  if (!std::isfinite(float_from<double>(bits))) return true;
  std::array<char, 64> text;
  char* const end = std::to_chars(text.begin(), text.end(), float_from<double>(bits)).ptr;
  *end = '\0';
  double standard = 0;
  std::from_chars(text.data(), end, standard);
  char* stop = nullptr;
  return reinterpret_cast<double (*)(const char*, char**)>(function)(text.data(), &stop) ==
             standard &&
         stop == end;
}

struct Work {
  std::string surface;
  std::string type;
  std::string symbol;
  OwnCheck own_check;
  OwnCheck subject_alone = nullptr;
  bool is_exhaustive = false;
};

std::uint64_t count_wrong(OwnCheck check, void* function, std::uint64_t count, bool is_exhaustive) {
  std::atomic<std::uint64_t> wrong = 0;
  std::vector<std::jthread> threads;
  threads.reserve(thread_count);
  for (int part = 0; part < thread_count; ++part) {
    threads.emplace_back([&, part] {
      Random random(1, part);
      for (std::uint64_t at = count * part / thread_count; at < count * (part + 1) / thread_count;
           ++at) {
        if (!check(function, is_exhaustive ? at : random.next())) ++wrong;
      }
    });
  }
  threads.clear();
  return wrong;
}

std::string setting_or(const char* variable, const std::string& usual) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : usual;
}

/// REPRDIFF_BENCHMARK_LIBRARY=FILE:SYMBOL names another subject. REPRDIFF_BENCHMARK_CASES changes
/// the number of cases; 4294967296 is every float.
void library_sweep(benchmark::State& state, const Work& work) {
  const std::string subject =
      setting_or("REPRDIFF_BENCHMARK_LIBRARY", REPRDIFF_FAST_CONVERTERS ":" + work.symbol);
  const std::string count = setting_or("REPRDIFF_BENCHMARK_CASES", "100000000");
  const Implementation library = parse_library(subject);
  void* const function =
      ::dlsym(::dlopen(library.run.front().c_str(), RTLD_NOW), library.symbol.c_str());
  if (function == nullptr) return state.SkipWithError("no such function");
  const auto loop = [&](OwnCheck check) {
    if (count_wrong(check, function, std::stoull(count), work.is_exhaustive) != 0)
      state.SkipWithError("the loop found a wrong answer");
  };
  for ([[maybe_unused]] auto round : state) {
    double sweep_cpu = 0;
    const double sweep = wall_seconds([&] {
      sweep_cpu = children_cpu_seconds([&] {
        const Captured ran = run_to_end(
            {{reprdiff_program(), "sweep", work.surface, "--type", work.type, "--library", subject,
              "--generator", work.is_exhaustive ? "exhaustive" : "uniform", "--count", count,
              "--jobs", std::to_string(thread_count)}},
            Seconds(3600));
        if (!ran.ending.succeeded()) state.SkipWithError("the sweep did not pass");
      });
    });
    double own_cpu = 0;
    const double own =
        wall_seconds([&] { own_cpu = own_cpu_seconds([&] { loop(work.own_check); }); });
    state.counters = {{"sweep_s", sweep},
                      {"own_loop_s", own},
                      {"sweep_over_loop", sweep / own},
                      {"in_cpu_time", sweep_cpu / own_cpu}};
    if (work.subject_alone != nullptr)
      state.counters["subject_alone_s"] = wall_seconds([&] { loop(work.subject_alone); });
  }
}

BENCHMARK_CAPTURE(library_sweep, random_doubles,
                  Work{"ieee.shortest", "f64", "print_f64", check_printing<double, true>,
                       check_printing<double, false>})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(library_sweep, random_floats,
                  Work{"ieee.shortest", "f32", "print_f32", check_printing<float, true>,
                       check_printing<float, false>})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(library_sweep, floats_in_order,
                  Work{"ieee.shortest", "f32", "print_f32", check_printing<float, true>,
                       check_printing<float, false>, true})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(library_sweep, parsed_doubles,
                  Work{"ieee.parse", "f64", "parse_f64", check_parsing})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace reprdiff

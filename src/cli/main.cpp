#include <algorithm>
#include <array>
#include <iostream>

#include "cli/subcommands.hpp"
#include "process/child.hpp"
#include "util/interrupt.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr auto all_subcommands = std::to_array<Subcommand>({
    {"check", "Run the built-in tables, or yours, through oracle and subject", define_check},
    {"sweep", "Run generated cases, as many as you have time for", define_sweep},
    {"compare", "Show what a new build fixed and broke", define_compare},
    {"bisect", "Find the commit that broke or fixed a conversion", define_bisect},
    {"diff", "Run whole programs under oracle and subject, and compare them", define_diff},
    {"migrate", "Move LLVM tests to the new syntax of float literals", define_migrate},
    {"merge", "Join the reports of a sweep's shards", define_merge},
    {"explain", "Show a value's bits, exact decimal, neighbours and every dialect's text",
     define_explain},
    {"eval", "Answer case lines with the reference, the oracle or a subject", define_eval},
    {"gen", "Write cases to a file, for a subject that reprdiff cannot start", define_gen},
    {"verify", "Judge such a subject's answers", define_verify},
    {"record", "Store an oracle's answers as a table", define_record},
    {"list", "List the surfaces and the generators", define_list},
    {"doctor", "Show which oracles are here, and how to get the others", define_doctor},
    {"init", "Write a reprdiff.json that names your subject", define_init},
});

ExitCode run(int argc, char** argv) {
  const OrphanCatcher orphans;
  try {
    return run_subcommand(all_subcommands, argc, argv);
  } catch (const Interrupted&) {
    return ExitCode::no_verdict;
  } catch (const std::exception& error) {
    if (interrupt_signal() != 0) return ExitCode::no_verdict;
    std::string message = "reprdiff: ";
    for (const std::string_view line : split(error.what(), '\n'))
      message += printable(line, 2000) + "\n";
    std::cerr << message;
    return ExitCode::no_verdict;
  }
}

/// `git bisect run` takes status 2 for a bad commit. The flag is looked for here, so that a command
/// line that does not parse stops git as well.
ExitCode exit_code_of(ExitCode code, std::span<char*> words) {
  const bool is_for_bisect = std::ranges::count(words, std::string_view("--for-bisect")) > 0;
  return is_for_bisect && code == ExitCode::no_verdict ? ExitCode::bisect_abort : code;
}

}  // namespace
}  // namespace reprdiff

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  reprdiff::catch_interrupts();
  const reprdiff::ExitCode code = reprdiff::run(argc, argv);
  reprdiff::die_if_interrupted();
  return static_cast<int>(reprdiff::exit_code_of(code, {argv, argv + argc}));
}

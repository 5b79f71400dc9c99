#include <iostream>

#include "answer/filter.hpp"
#include "cli/generation.hpp"
#include "cli/subcommands.hpp"
#include "commands/verify.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

struct GenFlags {
  Setup setup;
  Generation generation;
  bool writes_case_lines = false;
};

ExitCode gen(const GenFlags& flags) {
  if (!flags.writes_case_lines) require_one_target(flags.setup.selection());
  Session session({.uses_oracles = false});
  std::uint64_t left_out = 0;
  flags.generation.for_each_block(flags.setup, session, flags.writes_case_lines,
                                  [&](const std::vector<Case>& block) {
                                    std::string text;
                                    for (const Case& item : block) {
                                      if (flags.writes_case_lines) {
                                        text += format_case_line(item) + "\n";
                                      } else if (fits_filter_line(item)) {
                                        append_filter_line(text, item);
                                      } else {
                                        ++left_out;
                                      }
                                    }
                                    write_output(text);
                                  });
  if (left_out > 0)
    std::cerr << "reprdiff: left out " << format_count(left_out, "case")
              << " with a tab, a line end or a NUL\n";
  return ExitCode::pass;
}

}  // namespace

Action define_gen(Options& options) {
  const auto flags = std::make_shared<GenFlags>();
  flags->setup.declare_selection(options);
  flags->setup.declare_tables(options);
  flags->setup.declare_narrowing(options);
  flags->generation.declare(options);
  options.flag("--jsonl", flags->writes_case_lines,
               "Write case lines, not a filter's tab-separated lines");
  options.examples({"reprdiff gen python.repr > cases.txt                 the built-in table",
                    "reprdiff gen python.percent --count 10k > cases.txt",
                    "reprdiff gen fpc --count 100 --jsonl"});
  return [flags] { return gen(*flags); };
}

}  // namespace reprdiff

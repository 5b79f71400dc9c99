#include "commands/verify.hpp"

#include "cli/outputs.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "util/error.hpp"

namespace reprdiff {
namespace {

struct VerifyFlags {
  Setup setup;
  Outputs outputs;
  std::string cases;
  std::string answers;
};

ExitCode verify(const VerifyFlags& flags) {
  if (flags.cases.empty() || flags.answers.empty())
    throw Error("verify needs --cases FILE and --answers FILE");
  const Selection selection = flags.setup.selection();
  flags.outputs.check_writable(
      flags.setup.kept_files({{"--cases", flags.cases}, {"--answers", flags.answers}}));
  Session session(flags.setup.session_options());
  Report report =
      verify_files(session, flags.setup.policy(), selection, flags.cases, flags.answers);
  report.notes.append_range(flags.setup.config_notes());
  report.seconds = flags.outputs.seconds();
  return flags.outputs.publish(report);
}

}  // namespace

Action define_verify(Options& options) {
  const auto flags = std::make_shared<VerifyFlags>();
  flags->setup.declare_selection(options);
  options.option("--cases", "FILE", flags->cases, "What `gen` wrote");
  options.option("--answers", "FILE", flags->answers,
                 "A line for each of them; - is standard input");
  flags->setup.declare_policy(options);
  flags->outputs.declare(options);
  flags->setup.declare_oracles(options);
  options.examples({"reprdiff verify python.repr --cases cases.txt --answers from-board.txt"});
  return [flags] { return verify(*flags); };
}

}  // namespace reprdiff

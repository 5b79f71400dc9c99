#include <nlohmann/json.hpp>

#include "cli/outputs.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "commands/diff/programs.hpp"
#include "util/error.hpp"
#include "util/stopwatch.hpp"

namespace reprdiff {
namespace {

struct DiffFlags {
  Setup setup;
  std::vector<std::string> files;
  std::string type;
  std::string json;
  bool shows_all = false;
};

ExitCode diff(const DiffFlags& flags) {
  const Stopwatch watch;
  const std::vector<Implementation> subjects = flags.setup.subjects();
  if (subjects.empty()) throw Error("diff needs a subject: give --run, --compile or --subject");
  const std::optional<Type> type = parse_type(flags.type);
  if (!flags.type.empty() && (!type || !is_number(*type)))
    throw Error("--type takes a number type, such as f32, not '{}'", flags.type);
  guard_outputs({{"--json", flags.json}},
                flags.setup.kept_files(name_files("the program", flags.files)));

  Session session(flags.setup.session_options());
  DiffReport report = diff_programs(session, subjects, flags.files, type);
  report.context.seconds = watch.elapsed().count();
  if (!is_standard_output(flags.json))
    write_output(format_diff_report(report, {wants_colour(), flags.shows_all}));
  if (!flags.json.empty())
    write_report(flags.json, format_json(diff_report_to_json(report), 1) + "\n");
  const Verdict verdict = verdict_of(report);
  if (verdict == Verdict::none) return ExitCode::no_verdict;
  return verdict == Verdict::pass ? ExitCode::pass : ExitCode::diverged;
}

}  // namespace

Action define_diff(Options& options) {
  const auto flags = std::make_shared<DiffFlags>();
  options.positional("FILE", flags->files, "Programs; the ending of a name chooses the oracle",
                     true);
  flags->setup.declare_subjects(options);
  options.group("Reports");
  options.option("--type", "TYPE", flags->type, "Count ULP in this type; by default a double");
  options.flag("--all", flags->shows_all, "Show up to 100 differences of each kind, not one");
  options.option("--json", "FILE", flags->json, "Write the report as JSON; - is standard output");
  flags->setup.declare_oracles(options);
  options.examples({"reprdiff diff tests/*.py --run 'micropython {src}'",
                    "reprdiff diff demo.pas --compile 'mypascal {src} {exe}'"});
  return [flags] { return diff(*flags); };
}

}  // namespace reprdiff

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>

#include "cli/guard.hpp"
#include "cli/outputs.hpp"
#include "cli/program_baselines.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "commands/diff/neighbours.hpp"
#include "commands/diff/programs.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/stopwatch.hpp"

namespace reprdiff {
namespace {

struct DiffFlags {
  Setup setup;
  std::vector<std::string> paths;
  PathPatterns patterns;
  std::string type;
  std::string json;
  bool shows_all = false;
  bool updates_baseline = false;
};

/// Without a subject on the command line, those of the config that can run a program.
std::vector<Profile> profiles_for_diff(const Setup& setup) {
  std::vector<Profile> profiles = setup.profiles();
  if (!setup.names_subjects())
    std::erase_if(profiles,
                  [](const Profile& profile) { return profile.implementation.is_filter; });
  if (profiles.empty()) throw Error("diff needs a subject: give --run, --compile or --subject");
  return profiles;
}

DiffSubject diff_subject_of(const Profile& profile, const Setup& setup,
                            const ProgramBaselines& baselines) {
  const auto& [implementation, scope] = profile;
  return {.implementation = implementation,
          .dialects = scope.selectors.empty() ? std::vector<const Dialect*>()
                                              : dialects_in(select_surfaces(scope.selectors)),
          .runs_every_named_file = setup.names_subjects(),
          .known_pin = std::bind_front(&ProgramBaselines::pin_of, &baselines, implementation.name)};
}

/// The programs and, if the report would replace a file, all that goes with them.
std::vector<std::string> files_at_risk(const std::vector<ProgramFile>& programs,
                                       const std::string& report) {
  const bool replaces_file = std::filesystem::is_regular_file(report);
  const Neighbours neighbours;
  std::vector<std::string> paths;
  for (const ProgramFile& program : programs) {
    paths.push_back(program.path);
    if (!replaces_file) continue;
    for (const SourceFile& file :
         neighbours.needed_by(program.path, *dialects_of_file(program.path).front()))
      paths.push_back(std::filesystem::path(program.path).parent_path() / file.name);
  }
  return paths;
}

ExitCode diff(const DiffFlags& flags) {
  const Stopwatch watch;
  const std::vector<Profile> profiles = profiles_for_diff(flags.setup);
  const std::optional<Type> type = parse_type(flags.type);
  if (!flags.type.empty() && !(type && is_real(*type)))
    throw Error("--type takes a float type, such as f32, not '{}'", flags.type);
  const std::vector<ProgramFile> programs = find_programs(flags.paths, flags.patterns);
  const std::vector<std::string> paths = files_at_risk(programs, flags.json);
  guard_outputs({{"--json", flags.json}}, flags.setup.kept_files(name_files("the program", paths)));
  const ProgramBaselines baselines(flags.setup, profiles, flags.updates_baseline);

  std::vector<DiffSubject> subjects;
  subjects.reserve(profiles.size());
  for (const Profile& profile : profiles)
    subjects.push_back(diff_subject_of(profile, flags.setup, baselines));
  Session session(flags.setup.session_options());
  DiffReport report =
      diff_programs(session, subjects, programs, {type, !flags.patterns.only.empty()});
  if (flags.updates_baseline) {
    baselines.update(report);
  } else {
    baselines.report_on(report);
  }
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
  options.positional("PATH", flags->paths,
                     "Programs, or folders of them; the ending of a name chooses the oracle", true);
  options.option("--only", "PATTERN", flags->patterns.only,
                 "Keep the programs that match, as '*.bas'; may be repeated");
  options.option("--exclude", "PATTERN", flags->patterns.excluded,
                 "Leave out the programs or folders that match; may be repeated");
  flags->setup.declare_subjects(options);
  flags->setup.imply_subjects();
  flags->setup.declare_baseline(options);
  options.flag("--update-baseline", flags->updates_baseline,
               "Make the baseline accept just what differs now");
  options.group("Reports");
  options.option("--type", "TYPE", flags->type, "Count ULP in this type; by default a double");
  options.flag("--all", flags->shows_all, "Show up to 100 differences of each kind, not one");
  options.option("--json", "FILE", flags->json, "Write the report as JSON; - is standard output");
  flags->setup.declare_definitions(options, false);
  flags->setup.declare_oracles(options);
  options.examples({"reprdiff diff tests --run 'micropython {src}'",
                    "reprdiff diff demo.pas --compile 'mypascal {src} {exe}'",
                    "reprdiff diff tests --run 'mybasic {src}' --baseline known.json"});
  return [flags] { return diff(*flags); };
}

}  // namespace reprdiff

#include "commands/bisect/bisect.hpp"

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/outputs.hpp"
#include "cli/quantities.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/stopwatch.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

struct BisectFlags {
  Setup setup;
  BisectOptions options{.repository = ".", .new_revision = "HEAD"};
  std::string finding;
  std::string build_timeout;
  std::string json;
};

Kind kind_named(std::string_view name) {
  if (const std::optional<Kind> kind = parse_kind(name)) return *kind;
  std::vector<std::string> names(kind_count);
  for (int kind = 0; kind < kind_count; ++kind) names[kind] = name_of(static_cast<Kind>(kind));
  throw Error("--finding: unknown kind '{}'{}", name, suggestion(name, names));
}

/// The finding's surface and type, and its kind.
std::pair<Selection, Kind> select_finding(const std::string& id, const Selection& selected) {
  const std::vector<std::string_view> parts = split(id, '/');
  if (parts.size() != 3) {
    throw Error("--finding takes SURFACE/TYPE/KIND, such as python.repr/f64/not-shortest, not '{}'",
                id);
  }
  const Kind kind = kind_named(parts[2]);
  if (kind == Kind::flaky) throw Error("--finding: a flaky finding cannot be bisected");
  Selection selection =
      select_surfaces(std::array{std::string(parts[0])}, std::array{std::string(parts[1])});
  const auto& [surface, types] = selection.chosen.front();
  if (!selected.includes({.surface = surface, .type = types[0]}))
    throw Error("--finding {} lies outside the selected surfaces and types", id);
  return {std::move(selection), kind};
}

Profile only_profile(const Setup& setup) {
  const std::vector<Profile> profiles = setup.profiles();
  if (profiles.size() == 1) return profiles.front();
  std::vector<std::string> names(profiles.size());
  std::ranges::transform(profiles, names.begin(),
                         [](const Profile& profile) { return profile.implementation.name; });
  throw Error("bisect takes one subject{}: give --run, --compile, --filter or --subject",
              names.empty() ? "" : ", not " + join(names, " and "));
}

ExitCode bisect(const BisectFlags& flags) {
  const Stopwatch watch;
  BisectOptions options = flags.options;
  const Profile profile = only_profile(flags.setup);
  const Scope& scope = profile.scope;
  if (options.old_revision.empty()) throw Error("give --old REV, a commit from before the change");
  const Selection selected =
      flags.finding.empty() ? selection_of(profile) : select_surfaces(scope.selectors, scope.types);
  Selection selection = selected;
  if (!flags.finding.empty())
    std::tie(selection, options.sought) = select_finding(flags.finding, selected);
  options.recipe.subject = profile.implementation;
  options.settings = flags.setup.replay_words();
  if (!flags.build_timeout.empty())
    options.recipe.build_timeout = parse_duration("--build-timeout", flags.build_timeout);
  options.progress = [](const std::string& line) { std::cerr << line << "\n"; };
  guard_outputs({{"--json", flags.json}}, flags.setup.kept_files());

  Session session(flags.setup.session_options());
  // Some of a subject's tables may be for other surfaces than the finding's.
  const bool reads_all = !scope.tables.empty() && !scope.selectors.empty();
  CaseChoice choice{reads_all ? selected : selection, scope.tables, flags.setup.narrowing(),
                    !profile.implementation.is_filter};
  if (reads_all && !flags.finding.empty()) {
    choice.narrowing.where = [&selection, narrowing = choice.narrowing](const Case& item) {
      return selection.includes(item) && narrowing.keeps(item);
    };
  }
  BisectCases cases{session, selection, flags.setup.policy(), load_cases(session, choice).table};
  Expectations expectations(session, true);
  expectations.fill(cases.table);
  Bisection bisection = bisect_history(cases, options);
  expectations.report_on(selection, bisection.context);
  bisection.context.seconds = watch.elapsed().count();
  std::cerr << "\n";
  if (!is_standard_output(flags.json)) write_output(format_bisection(bisection, {wants_colour()}));
  if (!flags.json.empty())
    write_report(flags.json, format_json(bisection_to_json(bisection), 1) + "\n");
  return bisection.culprits.front().is_one_commit() ? ExitCode::pass : ExitCode::no_verdict;
}

}  // namespace

Action define_bisect(Options& options) {
  const auto flags = std::make_shared<BisectFlags>();
  BisectOptions& values = flags->options;
  flags->setup.declare_selection(options);
  flags->setup.declare_tables(options);
  flags->setup.declare_narrowing(options);
  options.option("--finding", "ID", flags->finding,
                 "Follow only this finding's cases, such as python.repr/f64/not-shortest");
  options.group("History");
  options.option("--repo", "DIR", values.repository,
                 "A git repository, which is only read; by default this one");
  options.option("--old", "REV", values.old_revision, "A commit from before the change");
  options.option("--new", "REV", values.new_revision, "One from after it; by default HEAD");
  options.option("--build", "COMMAND", values.recipe.build,
                 "A shell command, run in a clean checkout; if it fails, the commit is skipped");
  options.option("--build-timeout", "SECONDS", flags->build_timeout,
                 "By default ten times the slower end's build, and at least 10m");
  options.option("--keep", "PATTERN", values.recipe.kept,
                 "A build cache to keep between commits, as in .gitignore; may be repeated");
  options.flag("--all", values.follows_all, "Go on until every case that changed has its commit");
  options.flag("--restart", values.restarts, "Test anew what an interrupted run has tested");
  flags->setup.declare_subjects(options);
  flags->setup.declare_policy(options);
  options.group("Reports");
  options.option("--json", "FILE", flags->json, "Write the report as JSON; - is standard output");
  flags->setup.declare_oracles(options);
  options.examples(
      {"reprdiff bisect python.repr --old v1.2 --build make --run 'build/python {src}'",
       "reprdiff bisect --finding fpc.format/f32/wrong-value --repo ../mypascal \\",
       "    --old v1.2 --new main --build make --compile 'bin/mypascal {src} {exe}'"});
  return [flags] { return bisect(*flags); };
}

}  // namespace reprdiff

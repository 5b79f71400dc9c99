#include "commands/compare.hpp"

#include <algorithm>
#include <iostream>

#include "cli/generation.hpp"
#include "cli/outputs.hpp"
#include "cli/progress.hpp"
#include "cli/quantities.hpp"
#include "cli/subcommands.hpp"
#include "commands/bisect/building.hpp"
#include "util/error.hpp"
#include "util/paths.hpp"

namespace reprdiff {
namespace {

struct CompareFlags {
  Setup setup;
  Generation generation;
  Outputs outputs;
  RevisionBuild old_build;
  std::string build_timeout;
};

/// Otherwise the new build would be compared with itself.
void require_files_of_old_build(const Implementation& old, const Implementation& current,
                                const std::string& repository) {
  const NamedFiles current_files = files_named_by("", current);
  const std::string inside = real_path(repository).string() + "/";
  bool has_own_file = false;
  for (const NamedFile& file : files_named_by("", old)) {
    if (file.path.empty()) continue;
    const bool is_shared = std::ranges::any_of(current_files, [&](const NamedFile& other) {
      return !other.path.empty() && is_same_file(other.path, file.path);
    });
    if (is_shared && real_path(file.path).string().starts_with(inside)) {
      throw Error(
          "{} is a file of the new build, and the old one would run it too; name it by a "
          "relative path",
          file.path);
    }
    has_own_file |= !is_shared;
  }
  if (has_own_file) return;
  throw Error(
      "the subject's commands name no file of the old build; name the program, or a script "
      "that starts it, by a relative path");
}

Implementation built_from_revision(const CompareFlags& flags, const Implementation& subject,
                                   std::vector<std::string>& notes) {
  RevisionBuild request = flags.old_build;
  if (!flags.build_timeout.empty())
    request.timeout = parse_duration("--build-timeout", flags.build_timeout);
  request.progress = [](const std::string& line) { std::cerr << line << "\n"; };
  const BuiltRevision built = build_revision(request, subject);
  require_files_of_old_build(built.subject, subject, request.repository);
  notes.push_back("the old build is " + built.commit.describe());
  return built.subject;
}

ExitCode compare(const CompareFlags& flags) {
  const bool builds_old = !flags.old_build.revision.empty();
  const std::vector<Profile> profiles = flags.setup.profiles();
  if (profiles.size() != (builds_old ? 1 : 2)) {
    throw Error(
        "compare takes two subjects, the old one first, or one subject and --old REV; it "
        "was given {}",
        profiles.size());
  }
  if (!builds_old && !flags.old_build.build.empty()) throw Error("--build is for --old REV");
  flags.outputs.check_writable(flags.setup.kept_files());
  BuildsToCompare builds{
      .before = profiles.front().implementation,
      .after = profiles.back().implementation,
      .choice = flags.setup.choice_for({profiles.back().implementation, flags.setup.scope()}),
      .policy = flags.setup.policy()};
  builds.choice.has_routes &= !builds.before.is_filter;
  builds.rerun = flags.setup.rerun_words("compare");
  Session session(flags.setup.session_options());
  if (flags.generation.is_given()) {
    if (!flags.generation.has_count()) throw Error("give --count N for generated cases");
    builds.generated = flags.generation.plan(session.testable(builds.choice.selection),
                                             builds.choice.narrowing, 0);
    builds.generated->has_routes = builds.choice.has_routes;
    builds.rerun.append_range(replay_words_of(builds.generated->record));
  }
  std::vector<std::string> notes;
  if (builds_old) {
    builds.before = built_from_revision(flags, builds.after, notes);
    builds.rerun.append_range(
        Command{"--old", flags.old_build.revision, "--repo", flags.old_build.repository});
    if (!flags.old_build.build.empty())
      builds.rerun.append_range(Command{"--build", flags.old_build.build});
  }
  builds.before.name = "old";
  builds.after.name = "new";
  Report report = [&] {
    ProgressMeter meter;
    builds.on_progress = meter.shower();
    return compare_builds(session, builds);
  }();
  report.notes.append_range(notes);
  report.notes.append_range(flags.setup.config_notes());
  report.seconds = flags.outputs.seconds();
  return flags.outputs.publish(report);
}

}  // namespace

Action define_compare(Options& options) {
  const auto flags = std::make_shared<CompareFlags>();
  flags->setup.declare_selection(options);
  flags->setup.declare_tables(options);
  flags->setup.declare_narrowing(options);
  flags->generation.declare(options);
  flags->setup.declare_subjects(options);
  options.group("The old build");
  options.option("--old", "REV", flags->old_build.revision,
                 "Make it from this commit, and keep it for next time");
  options.option("--build", "SHELL", flags->old_build.build, "Builds that commit, in a checkout");
  options.option("--repo", "DIR", flags->old_build.repository, "By default the current folder's");
  options.option("--build-timeout", "TIME", flags->build_timeout, "By default there is none");
  flags->setup.declare_policy(options);
  flags->outputs.declare(options);
  flags->setup.declare_oracles(options);
  flags->setup.declare_keep(options);
  options.examples(
      {"reprdiff compare python --run 'old/python {src}' --run 'new/python {src}'",
       "reprdiff compare python.repr --filter ./old-dtoa --filter ./new-dtoa --count 10M",
       "reprdiff compare fpc --compile './mypascal {src} {exe}' --old origin/main --build make"});
  return [flags] { return compare(*flags); };
}

}  // namespace reprdiff

#include "commands/migrate.hpp"

#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/guard.hpp"
#include "cli/outputs.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "util/error.hpp"
#include "util/files.hpp"

namespace reprdiff {
namespace {

struct MigrateFlags {
  Setup setup;
  std::vector<std::string> paths;
  std::string target;
  std::string json;
  bool makes_patch = false;
  bool lists_all = false;
};

ExitCode migrate(const MigrateFlags& flags) {
  const Dialect& target = migration_target(flags.target);
  const std::vector<std::string> files = files_to_migrate(target, flags.paths);
  guard_outputs({{"--json", flags.json}, {"--patch", flags.makes_patch ? "-" : ""}},
                flags.setup.kept_files(name_files("the test", files)));
  Session session(flags.setup.session_options());
  const MigrationReport report = migrate_files(session, target, files, flags.makes_patch);

  const std::string text =
      format_migration_report(report, flags.lists_all     ? ListedLiterals::all
                                      : flags.makes_patch ? ListedLiterals::left_to_user
                                                          : ListedLiterals::changed);
  if (flags.makes_patch) {
    for (const MigratedFile& file : report.files) write_output(file.patch);
    std::cerr << text;
  } else if (!is_standard_output(flags.json)) {
    write_output(text);
  }
  if (!flags.json.empty())
    write_report(flags.json, format_json(migration_report_to_json(report), 1) + "\n");
  const MigrationTotals totals = totals_of(report);
  const bool is_done = totals.left_to_user == 0 && (flags.makes_patch || totals.rewritten == 0);
  return is_done ? ExitCode::pass : ExitCode::diverged;
}

}  // namespace

Action define_migrate(Options& options) {
  const auto flags = std::make_shared<MigrateFlags>();
  options.positional("PATH", flags->paths, ".ll files for LLVM 14 to 22, or folders of them", true);
  options.option("--to", "DIALECT", flags->target, "llvm23, the default, or llvmrfc");
  options.group("Reports");
  options.flag("--patch", flags->makes_patch,
               "Write the rewrite as a patch to standard output; no file is changed");
  options.flag("--all", flags->lists_all, "Also list the literals that need no change");
  options.option("--json", "FILE", flags->json, "Write the report as JSON; - is standard output");
  flags->setup.declare_oracles(options);
  options.examples({"reprdiff migrate llvm/test/Transforms",
                    "reprdiff migrate llvm/test --patch > floats.patch"});
  return [flags] { return migrate(*flags); };
}

}  // namespace reprdiff

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/config.hpp"
#include "cli/definitions.hpp"
#include "cli/guard.hpp"
#include "cli/options.hpp"
#include "compare/case_choice.hpp"
#include "compare/policy.hpp"

namespace reprdiff {

/// The surfaces that a subject is held to. Throws Error if the scope has no selector.
Selection selection_of(const Profile& profile);

/// The options that mean the same in every subcommand. A subcommand declares those it takes, and
/// reads them after the parse; reading throws Error for a bad value. A flag beats the environment,
/// and that beats the config.
class Setup {
 public:
  void declare_selection(Options& options);
  /// --dialect, --expr and --config, for what the user describes. declare_selection() and
  /// declare_oracles() imply it, and the first must come before it.
  void declare_definitions(Options& options, bool takes_expression = true);
  void declare_tables(Options& options);
  /// --where and --args.
  void declare_narrowing(Options& options);
  /// --run, --compile, --filter and --library.
  void declare_commands(Options& options);
  /// Those, and --subject. The config's selectors, types and tables count only with these.
  void declare_subjects(Options& options);
  /// Also --jobs and --timeout. Without these, only the dialects and surfaces of a config count.
  void declare_oracles(Options& options);
  void declare_keep(Options& options);
  /// With these, a subcommand that is given no subject judges those of the config.
  void declare_policy(Options& options);
  void declare_baseline(Options& options);
  /// For a subcommand without a policy that judges the config's subjects all the same.
  void imply_subjects() { judges_ = true; }
  /// Whether the command line gives the subjects.
  bool names_subjects() const { return !subject_names_.empty() || !commanded_subjects().empty(); }

  /// The subjects, with distinct names, and what each is held to.
  std::vector<Profile> profiles() const;
  std::vector<Implementation> subjects() const;

  /// For a subcommand that treats its subjects alike: the scope that they share, or the one that
  /// holds without a subject. With a subject, there must be a selector.
  Scope scope() const;
  Selection selection() const;
  std::vector<std::string> tables() const { return scope().tables; }

  Narrowing narrowing() const;
  CaseChoice choice_for(const Profile& profile) const;

  SessionOptions session_options() const;
  /// With the demands of the first subject.
  Policy policy() const;
  bool asks_oracle_always() const { return oracle_use_ == "all"; }
  /// Whether the baseline is from --baseline, rather than from the config.
  bool names_baseline() const { return !flags_.baseline.empty(); }

  /// The files that the options and the config name, after `more`. No output may replace them.
  NamedFiles kept_files(NamedFiles more = {}) const;

  /// For the report: what the top of the config imposed on a subject that the config does not name.
  std::vector<std::string> config_notes() const;

  const Definitions& definitions() const { return definitions_; }

  /// The words that give the same selection, subjects, oracles and policy again.
  Command replay_words() const;
  /// For SubjectReport::rerun: the same without selectors and --type, after a subcommand.
  /// The second form has only one of the subjects.
  Command rerun_words(const std::string& subcommand) const;
  Command rerun_words(const std::string& subcommand, const Profile& profile) const;

 private:
  void read_definitions();
  Scope imposed_scope() const;
  const Config& config() const { return config_; }
  Scope with_flags(const Scope& configured) const;
  std::vector<Implementation> commanded_subjects() const;
  std::vector<Profile> implied_profiles() const;

  Scope flags_;
  std::vector<std::string> subject_names_;
  std::vector<std::string> compiles_;
  std::vector<std::string> runs_;
  std::vector<std::string> filters_;
  std::vector<std::string> libraries_;
  std::map<std::string, std::string> oracle_settings_;
  std::string oracle_use_;
  bool requires_oracles_ = false;
  std::string jobs_;
  std::string timeout_;
  std::string memory_;
  std::string keep_folder_;
  std::string where_;
  std::string args_;
  std::string ignored_;
  bool is_strict_ = false;
  bool skips_baseline_ = false;

  std::string config_path_;
  bool skips_config_ = false;
  bool takes_config_ = false;
  bool takes_subjects_ = false;
  bool judges_ = false;
  bool takes_selectors_ = false;
  bool takes_tables_ = false;
  bool has_definitions_ = false;
  Definitions definitions_;
  Config config_;
};

}  // namespace reprdiff

// The command lines that give a setup again.

#include <algorithm>
#include <ranges>

#include "cli/setup.hpp"

namespace reprdiff {

Command Setup::replay_words() const {
  Command words = flags_.selectors;
  for (const std::string& type : flags_.types) {
    if (!definitions_.has_expression()) words.append_range(Command{"--type", type});
  }
  words.append_range(rerun_words("") | std::views::drop(1));
  return words;
}

Command Setup::rerun_words(const std::string& subcommand, const Profile& profile) const {
  if (profiles().size() == 1) return rerun_words(subcommand);
  Setup alone = *this;
  alone.subject_names_ = alone.compiles_ = alone.runs_ = alone.filters_ = alone.libraries_ = {};
  const Implementation& subject = profile.implementation;
  if (!std::ranges::contains(commanded_subjects(), subject.name, &Implementation::name)) {
    alone.subject_names_ = {subject.name};
  } else {
    (subject.is_library() ? alone.libraries_
     : subject.is_filter  ? alone.filters_
                          : alone.runs_)
        .push_back(subject.describe_run());
    if (!subject.compile.empty()) alone.compiles_.push_back(format_command(subject.compile));
  }
  return alone.rerun_words(subcommand);
}

Command Setup::rerun_words(const std::string& subcommand) const {
  Command words = {subcommand};
  const auto add = [&](const std::string& option, const std::vector<std::string>& values) {
    for (const std::string& value : values) {
      if (!value.empty()) words.insert(words.end(), {option, value});
    }
  };
  add("--where", {where_});
  add("--table", flags_.tables);
  add("--args", {args_});
  words.append_range(definitions_.replay_words());
  if (definitions_.has_expression()) add("--type", flags_.types);
  add("--config", {config_path_});
  add("--subject", subject_names_);
  add("--compile", compiles_);
  add("--run", runs_);
  add("--filter", filters_);
  add("--library", libraries_);
  for (const auto& [name, value] : oracle_settings_) add("--" + name, {value});
  add("--oracle", {oracle_use_});
  add("--timeout", {timeout_});
  add("--memory", {memory_});
  add("--ignore", {ignored_});
  const Scope imposed = subject_names_.empty() ? imposed_scope() : Scope();
  add("--require", {flags_.requirement, imposed.requirement});
  add("--grammar", {flags_.grammar, imposed.grammar});
  add("--baseline", {flags_.baseline});
  if (skips_baseline_) words.emplace_back("--no-baseline");
  if (skips_config_) words.emplace_back("--no-config");
  if (is_strict_) words.emplace_back("--strict");
  return words;
}

}  // namespace reprdiff

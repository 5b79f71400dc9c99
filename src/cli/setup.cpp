#include "cli/setup.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <ranges>
#include <utility>

#include "answer/library_name.hpp"
#include "cases/condition.hpp"
#include "cli/find_config.hpp"
#include "cli/quantities.hpp"
#include "dialects/registry.hpp"
#include "manifest/oracle.hpp"
#include "process/resources.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr int max_jobs = 1024;

/// Those of `types` that a selected surface has.
std::vector<std::string> types_offered(const std::vector<std::string>& selectors,
                                       std::vector<std::string> types) {
  const Selection selection = select_surfaces(selectors);
  std::erase_if(types, [&](const std::string& name) {
    return std::ranges::none_of(selection.chosen, [&](const Selected& selected) {
      return std::ranges::contains(selected.types, parse_type(name));
    });
  });
  return types;
}

/// One subject is "subject". Several go by their programs, with a number if two share one.
void name_subjects(std::vector<Implementation>& subjects) {
  std::map<std::string, int> uses;
  for (Implementation& subject : subjects) {
    const bool runs_own_output = subject.run.front().contains('{') && !subject.compile.empty();
    const std::string program =
        std::filesystem::path((runs_own_output ? subject.compile : subject.run).front()).filename();
    const int use = ++uses[program];
    subject.name = subjects.size() == 1 ? "subject"
                   : use == 1           ? program
                                        : std::format("{}#{}", program, use);
  }
}

const Profile& profile_named(const std::string& name, const Config& config) {
  if (config.path.empty())
    throw Error("--subject needs a {}; `reprdiff init` writes one", default_config_path);
  std::vector<std::string> names;
  for (const Profile& profile : config.subjects) {
    if (profile.implementation.name == name) return profile;
    names.push_back(profile.implementation.name);
  }
  const std::string hint = suggestion(name, names);
  throw Error("{} has no subject '{}'{}", config.path, name,
              hint.empty() && !names.empty() ? "; it has: " + join(names, ", ") : hint);
}

}  // namespace

Selection selection_of(const Profile& profile) {
  if (profile.scope.selectors.empty()) {
    std::vector<std::string> names;
    for (const Dialect& dialect : all_dialects()) names.push_back(dialect.name);
    throw Error(
        "say what the subject should match, out of: {}; or one surface, such as python.repr",
        join(names, ", "));
  }
  return select_surfaces(profile.scope.selectors, profile.scope.types);
}

void Setup::declare_selection(Options& options) {
  options.positional("SELECTOR", flags_.selectors,
                     "A surface or a prefix of surfaces: python, fpc.format");
  options.group("Cases");
  options.option("--type", "TYPE", flags_.types, "Only this type, such as f32; may be repeated");
  takes_selectors_ = true;
  declare_definitions(options);
}

void Setup::declare_definitions(Options& options, bool takes_expression) {
  if (std::exchange(has_definitions_, true)) return;
  definitions_.declare(options, takes_expression);
  if (takes_expression && !takes_selectors_)
    options.option("--type", "TYPE", flags_.types, "The type of x in --expr");
  options.group("Running");
  options.option("--config", "FILE", config_path_, "By default the nearest reprdiff.json");
  options.flag("--no-config", skips_config_, "Leave reprdiff.json unread");
  options.prepare([this] { read_definitions(); });
}

void Setup::declare_tables(Options& options) {
  takes_tables_ = true;
  options.group("Cases");
  options.option("--table", "FILE", flags_.tables,
                 "Values or case lines in place of the built-in tables; may be repeated");
}

void Setup::declare_narrowing(Options& options) {
  options.group("Cases");
  options.option("--where", "CONDITION", where_, "Only the cases that fit, such as 'abs >= 1e15'");
  options.option("--args", "JSON", args_, "The arguments of every case, such as '[\"%.17g\"]'");
}

void Setup::declare_commands(Options& options) {
  options.group("Subject");
  options.option("--run", "COMMAND", runs_, "Runs the probe {src}, or the compiled {exe}");
  options.option("--compile", "COMMAND", compiles_, "Compiles {src} to {exe}");
  options.option("--filter", "COMMAND", filters_,
                 "Reads a case a line and writes an answer a line");
  options.option("--library", "FILE:SYMBOL", libraries_, "A C function in a shared library");
}

void Setup::declare_subjects(Options& options) {
  takes_subjects_ = true;
  declare_commands(options);
  options.option("--subject", "NAME", subject_names_, "A subject of the config; may be repeated");
}

void Setup::declare_oracles(Options& options) {
  takes_config_ = true;
  options.group("Oracles");
  for (const Dialect& dialect : all_dialects()) {
    for (const OracleSetting& setting : dialect.settings) {
      if (oracle_settings_.contains(setting.name)) continue;
      options.option("--" + setting.name, setting.is_path ? "PATH" : "COMMAND",
                     oracle_settings_[setting.name],
                     std::format("{} [{}]", setting.help, manifest::variable_for(setting.name)));
    }
  }
  options.option("--oracle", "WHEN", oracle_use_,
                 "Ask it about all cases, a sample (a sweep's default) or none");
  options.flag("--require-oracle", requires_oracles_,
               "Give no verdict rather than let the reference stand in");
  declare_definitions(options);
  options.group("Running");
  options.option("-j,--jobs", "N", jobs_, "Probes to run at once; by default one a core");
  options.option("--timeout", "SECONDS", timeout_,
                 "How long a probe may make no progress; by default 10");
  options.option("--memory", "SIZE", memory_,
                 "What a subject may use, such as 8G or none; by default up to 4G");
}

void Setup::declare_keep(Options& options) {
  options.group("Running");
  options.option("--keep", "DIR", keep_folder_,
                 "Save each probe that fails to build or start, with the output");
}

void Setup::declare_policy(Options& options) {
  judges_ = true;
  options.group("Judging");
  options.option("--ignore", "WHAT", ignored_,
                 "layout: judge digits only; spelling: let an LLVM printer write any literal with "
                 "the same bits");
  options.flag("--strict", is_strict_, "Count differences that the language's standard allows");
  options.option("--require", "LEVEL", flags_.requirement,
                 "Of ieee.shortest: round-trip, shortest or closest (the default)");
  options.option("--grammar", "SYNTAX", flags_.grammar, "Hold ieee's finite output to json or c");
}

void Setup::declare_baseline(Options& options) {
  options.group("Judging");
  options.option("--baseline", "FILE", flags_.baseline, "Accept the divergences that it knows");
  options.flag("--no-baseline", skips_baseline_, "Do without the config's baseline");
}

void Setup::read_definitions() {
  std::vector<std::string> types;
  for (const std::string& list : flags_.types) {
    for (const std::string_view type : split(list, ',')) types.emplace_back(trim(type));
  }
  flags_.types = types;

  definitions_.add_dialects();
  if (skips_config_ && !config_path_.empty()) throw Error("give --config or --no-config, not both");
  const std::string path = skips_config_ || !config_path_.empty() ? config_path_ : find_config();
  const std::string text = path.empty() ? "" : read_text_file(path);
  // `init` fills an empty file.
  const bool is_absent = path.empty() || (!takes_config_ && trim(text).empty());
  const Config found = is_absent ? Config() : parse_config(path, text);
  if (takes_config_) config_ = found;

  // The surfaces that say whose language --expr is in.
  std::vector<std::string> selectors = flags_.selectors;
  if (selectors.empty() && takes_selectors_) selectors = definitions_.dialect_names();
  if (selectors.empty() && takes_selectors_) {
    for (const auto& [subject, scope] : found.subjects) {
      if (subject_names_.empty() || std::ranges::contains(subject_names_, subject.name))
        selectors.append_range(scope.selectors);
    }
    if (selectors.empty()) selectors = found.defaults.selectors;
  }
  if (const std::string name = definitions_.add_expression(selectors, types, takes_selectors_);
      !name.empty()) {
    flags_.selectors = {name};
  }
}

Scope Setup::with_flags(const Scope& configured) const {
  if (skips_baseline_ && names_baseline())
    throw Error("give --baseline or --no-baseline, not both");
  // The config's types, tables and pins were chosen for other surfaces than an expression.
  if (definitions_.has_expression()) return flags_;
  Scope scope = flags_.over(configured);
  if (flags_.types.empty() && !scope.types.empty())
    scope.types = types_offered(scope.selectors, scope.types);
  if (skips_baseline_) scope.baseline.clear();
  return scope;
}

std::vector<Implementation> Setup::commanded_subjects() const {
  if (!compiles_.empty() && !runs_.empty() && compiles_.size() != runs_.size()) {
    throw Error(
        "give each --compile its own --run, in the same order; --run '{{exe}}' is the default");
  }
  std::vector<Implementation> subjects;
  for (std::size_t at = 0; at < std::max(compiles_.size(), runs_.size()); ++at) {
    subjects.push_back(
        parse_subject(compiles_.empty() ? "" : compiles_[at], runs_.empty() ? "" : runs_[at]));
  }
  for (const std::string& filter : filters_)
    subjects.push_back({.run = parse_command(filter), .is_filter = true});
  for (const std::string& library : libraries_) subjects.push_back(parse_library(library));
  name_subjects(subjects);
  return subjects;
}

/// All the config's subjects. Flags narrow each, since one selector cannot suit them all.
std::vector<Profile> Setup::implied_profiles() const {
  if (!config().path.empty() && config().subjects.empty()) {
    throw Error(
        "{} has no \"subjects\"; add one with `reprdiff init`, give one with --run, --compile or "
        "--filter, or examine the references with --no-config",
        config().path);
  }
  const Selection wanted = select_surfaces(flags_.selectors, flags_.types);
  std::vector<Profile> profiles;
  for (const auto& [implementation, configured] : config().subjects) {
    Profile profile{implementation, with_flags(configured)};
    const std::vector<std::string> types = types_offered(configured.selectors, configured.types);
    const Selection own = select_surfaces(
        configured.selectors, flags_.types.empty() ? types : std::vector<std::string>());
    if (definitions_.has_expression()) {
      if (!std::ranges::contains(dialects_in(own), dialects_in(wanted).front())) continue;
    } else if (!configured.selectors.empty()) {
      profile.scope.selectors.clear();
      for (const Selected& selected : own.chosen) {
        if (std::ranges::contains(wanted.chosen, selected.surface, &Selected::surface))
          profile.scope.selectors.push_back(selected.surface->name);
      }
      if (profile.scope.selectors.empty()) continue;
      profile.scope.types =
          types_offered(profile.scope.selectors, flags_.types.empty() ? types : flags_.types);
    }
    profiles.push_back(std::move(profile));
  }
  if (profiles.empty() && !config().subjects.empty()) {
    throw Error(
        "no subject in {} has these surfaces; name one with --subject, or examine the references "
        "with --no-config",
        config().path);
  }
  return profiles;
}

std::vector<Profile> Setup::profiles() const {
  std::vector<Profile> profiles;
  const auto add = [&](const Implementation& subject, const Scope& configured) {
    for (const Profile& other : profiles) {
      if (other.implementation.name == subject.name)
        throw Error("two subjects are called '{}'", subject.name);
    }
    profiles.push_back({subject, with_flags(configured)});
  };
  for (const std::string& name : subject_names_) {
    const Profile& profile = profile_named(name, config());
    add(profile.implementation, profile.scope);
  }
  for (const Implementation& subject : commanded_subjects()) add(subject, config().defaults);
  return profiles.empty() && takes_subjects_ && judges_ ? implied_profiles() : profiles;
}

std::vector<Implementation> Setup::subjects() const {
  std::vector<Implementation> subjects;
  for (const Profile& profile : profiles()) subjects.push_back(profile.implementation);
  return subjects;
}

Scope Setup::scope() const {
  const std::vector<Profile> all = profiles();
  if (all.empty()) return with_flags(takes_subjects_ ? config().defaults : Scope());
  const Scope& first = all.front().scope;
  for (const auto& [subject, scope] : all) {
    if (scope.selectors != first.selectors || scope.types != first.types ||
        scope.tables != first.tables || scope.requirement != first.requirement ||
        scope.grammar != first.grammar) {
      throw Error("{} and {} are held to different cases; choose one with --subject",
                  all.front().implementation.name, subject.name);
    }
  }
  return first;
}

Selection Setup::selection() const {
  const Scope shared = scope();
  return profiles().empty() ? select_surfaces(shared.selectors, shared.types)
                            : selection_of({.scope = shared});
}

Narrowing Setup::narrowing() const {
  Narrowing result;
  if (!args_.empty()) result.args = parse_args(args_);
  if (where_.empty()) return result;
  const Condition condition = parse_condition(where_);
  result.where = std::bind_front(&Condition::matches, condition);
  result.condition = format_condition(condition);
  return result;
}

CaseChoice Setup::choice_for(const Profile& profile) const {
  return {selection_of(profile), profile.scope.tables, narrowing(),
          !profile.implementation.is_filter};
}

SessionOptions Setup::session_options() const {
  if (!oracle_use_.empty() && oracle_use_ != "all" && oracle_use_ != "sample" &&
      oracle_use_ != "none") {
    throw Error("--oracle takes all, sample or none, not '{}'", oracle_use_);
  }
  SessionOptions options{.jobs = jobs_.empty()
                                     ? available_cores()
                                     : static_cast<int>(parse_count("--jobs", jobs_, 1, max_jobs)),
                         .oracle_settings = config().oracles,
                         .uses_oracles = oracle_use_ != "none",
                         .requires_oracles = requires_oracles_ ||
                                             (config().requires_oracles && oracle_use_ != "none")};
  options.jobs = std::min(options.jobs, most_jobs());
  options.memory_limit = memory_.empty()
                             ? default_memory_limit(std::min(options.jobs, available_cores()))
                             : parse_memory("--memory", memory_);
  options.keep_folder = keep_folder_;
  options.timeout = config().timeout.value_or(options.timeout);
  if (!timeout_.empty()) options.timeout = parse_duration("--timeout", timeout_);
  std::map<std::string, std::string> given = oracle_settings_;
  for (const Dialect& dialect : all_dialects()) {
    for (const OracleSetting& setting : dialect.settings) given.try_emplace(setting.name);
  }
  for (const auto& [name, flag] : given) {
    const char* variable = std::getenv(manifest::variable_for(name).c_str());
    const std::string value = flag.empty() && variable != nullptr ? variable : flag;
    if (!value.empty()) options.oracle_settings[name] = value;
  }
  return options;
}

Policy Setup::policy() const {
  if (!ignored_.empty() && ignored_ != "layout" && ignored_ != "spelling")
    throw Error("--ignore takes layout or spelling, not '{}'", ignored_);
  const std::vector<Profile> all = profiles();
  const Scope first = all.empty() ? with_flags(config().defaults) : all.front().scope;
  Policy policy{.is_strict = is_strict_,
                .ignores_layout = ignored_ == "layout",
                .ignores_spelling = ignored_ == "spelling"};
  policy.demands = parse_demands(first.requirement, first.grammar);
  return policy;
}

NamedFiles Setup::kept_files(NamedFiles more) const {
  more.append_range(files_named_by(config()));
  more.append_range(files_named_by(Profile{.scope = flags_}));
  for (const Profile& profile : profiles()) more.append_range(files_named_by(profile));
  more.append_range(files_named_by(session_options().oracle_settings));
  return more;
}

/// The members of the config's top that act on a subject of the command line, or on its answers.
Scope Setup::imposed_scope() const {
  if (takes_subjects_ && commanded_subjects().empty()) return {};
  Scope scope = with_flags(config().defaults);
  if (!flags_.selectors.empty() || !takes_subjects_) scope.selectors.clear();
  if (!flags_.types.empty() || !takes_subjects_) scope.types.clear();
  if (!flags_.tables.empty() || !takes_tables_) scope.tables.clear();
  if (!flags_.requirement.empty()) scope.requirement.clear();
  if (!flags_.grammar.empty()) scope.grammar.clear();
  return scope;
}

std::vector<std::string> Setup::config_notes() const {
  const Scope scope = imposed_scope();
  std::vector<std::string> settings;
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!value.empty()) settings.push_back(std::format("\"{}\": {}", key, value));
  };
  add("selectors", join(scope.selectors, " "));
  add("types", join(scope.types, " "));
  add("tables", join(scope.tables, " "));
  add("require", scope.requirement);
  add("grammar", scope.grammar);
  if (settings.empty()) return {};
  return {
      std::format("{} set {}; --no-config leaves it unread", config().path, join(settings, ", "))};
}

}  // namespace reprdiff

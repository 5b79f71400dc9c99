#include <filesystem>
#include <format>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "cases/json_file.hpp"
#include "cli/config.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "util/error.hpp"
#include "util/file_lock.hpp"
#include "util/files.hpp"
#include "util/paths.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

Json subject_to_json(const Profile& profile) {
  const auto& [subject, scope] = profile;
  Json json = Json::object();
  if (!scope.selectors.empty()) json["selectors"] = scope.selectors;
  if (!scope.types.empty()) json["types"] = scope.types;
  if (!scope.tables.empty()) json["tables"] = scope.tables;
  if (!subject.compile.empty()) json["compile"] = format_command(subject.compile);
  json[subject.is_library() ? "library"
       : subject.is_filter  ? "filter"
                            : "run"] = subject.describe_run();
  return json;
}

/// The subjects of the command line, or one to fill in for a new config.
std::vector<Profile> subjects_to_add(const Setup& setup, bool has_config) {
  std::vector<Profile> profiles = setup.profiles();
  if (!profiles.empty()) return profiles;
  if (has_config) {
    throw Error(
        "{} exists already; to add a subject to it, give --run, --compile, --filter or --library",
        default_config_path);
  }
  return {{{.name = "subject", .run = {"./path/to/your-interpreter", "{src}"}},
           setup.scope().over({.selectors = {"python"}})}};
}

/// Returns its name. Pins belong to names, so no subject is ever replaced or renamed.
std::string add_subject_to(Json& config, const Profile& profile, const std::string& given_name) {
  const Json subject = subject_to_json(profile);
  Json& subjects = config["subjects"];
  std::string name =
      given_name.empty() ? fill_in(profile.implementation.name, {{"#", "-"}}) : given_name;
  if (given_name.empty()) {
    for (const auto& [other_name, other] : subjects.items()) {
      if (other == subject)
        throw Error("{} has this subject already, as '{}'", default_config_path, other_name);
    }
    const std::string stem = name;
    for (int number = 2; subjects.contains(name); ++number)
      name = std::format("{}-{}", stem, number);
  }
  if (subjects.contains(name)) {
    throw Error("{} has a subject '{}' already; edit it there, or give another --name",
                default_config_path, name);
  }
  subjects[name] = subject;
  return name;
}

ExitCode init(const Setup& setup, const std::string& name) {
  require_writable(default_config_path);
  const std::filesystem::path path = real_path(default_config_path);
  const FileLock lock(path);
  const std::string old_text = read_text_file(path);
  const bool has_config = !trim(old_text).empty();
  const Config old = has_config ? parse_config(default_config_path, old_text) : Config();
  Json json = has_config ? parse_json(old_text)
                         : Json{{"version", config_version},
                                {"baseline", "reprdiff.baseline.json"},
                                {"oracles", Json::object()}};

  setup.definitions().add_to_config(json);

  const std::vector<Profile> profiles = subjects_to_add(setup, has_config);
  if (!name.empty() && profiles.size() > 1) throw Error("--name takes one subject");
  std::vector<std::string> names;
  for (const Profile& profile : profiles) {
    selection_of({profile.implementation, profile.scope.over(old.defaults)});
    names.push_back(add_subject_to(json, profile, name));
  }
  const std::string text = format_json(json, 2) + "\n";
  parse_config(std::format("the new {}", default_config_path), text);
  replace_file(path, with_line_ends_of(old_text, text));

  write_output(has_config
                   ? std::format("Added '{}' to {}.", join(names, "', '"), default_config_path)
                   : std::format("Wrote {}.", default_config_path));
  write_output(std::format(
      "{}\n"
      "  reprdiff check                     shows what diverges\n"
      "  reprdiff check --update-baseline   accepts that, so that only a change fails\n",
      setup.profiles().empty() ? " Put your own command and selectors in it. Then:" : ""));
  return ExitCode::pass;
}

}  // namespace

Action define_init(Options& options) {
  const auto setup = std::make_shared<Setup>();
  const auto name = std::make_shared<std::string>();
  setup->declare_selection(options);
  setup->declare_tables(options);
  setup->declare_commands(options);
  options.option("--name", "NAME", *name, "What --subject will call it");
  options.examples({"reprdiff init python --run 'build/mypython {src}'",
                    "reprdiff init fpc --name arm --compile 'mypascal {src} {exe}' "
                    "--run 'qemu-arm {exe}'"});
  return [setup, name] { return init(*setup, *name); };
}

}  // namespace reprdiff

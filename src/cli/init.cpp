#include <cerrno>
#include <cstdio>
#include <cstring>
#include <nlohmann/json.hpp>

#include "cases/case_line.hpp"
#include "cli/config.hpp"
#include "cli/setup.hpp"
#include "cli/subcommands.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

Json subject_to_json(const Profile& profile) {
  const auto& [subject, scope] = profile;
  Json json = {{"selectors", scope.selectors}};
  if (!scope.types.empty()) json["types"] = scope.types;
  if (!scope.tables.empty()) json["tables"] = scope.tables;
  if (!subject.compile.empty()) json["compile"] = format_command(subject.compile);
  json[subject.is_filter ? "filter" : "run"] = format_command(subject.run);
  return json;
}

/// Claims the name first, so that no file, and no link, is ever written over.
void create_file(const char* path, std::string_view content) {
  std::FILE* file = std::fopen(path, "wxe");
  if (file == nullptr && errno == EEXIST)
    throw Error("{} exists already; edit it, or remove it first", path);
  if (file == nullptr) throw Error("cannot write {}: {}", path, std::strerror(errno));
  std::fclose(file);
  try {
    replace_file(path, content);
  } catch (const Error&) {
    std::remove(path);
    throw;
  }
}

ExitCode init(const Setup& setup, const std::string& name) {
  setup.selection();
  std::vector<Profile> profiles = setup.profiles();
  const bool is_template = profiles.empty();
  if (is_template) {
    profiles.push_back({{.name = "subject", .run = {"./path/to/your-interpreter", "{src}"}},
                        setup.scope().over({.selectors = {"python"}})});
  }
  if (!name.empty() && profiles.size() > 1) throw Error("--name takes one subject");
  Json json = {{"version", config_version},
               {"baseline", "reprdiff.baseline.json"},
               {"oracles", Json::object()}};
  for (const Profile& profile : profiles) {
    const std::string key =
        name.empty() ? fill_in(profile.implementation.name, {{"#", "-"}}) : name;
    json["subjects"][key] = subject_to_json(profile);
  }
  const std::string text = format_json(json, 2) + "\n";
  parse_config(std::format("the new {}", default_config_path), text);
  create_file(default_config_path, text);
  write_output(std::format(
      "Wrote {}.{}\n"
      "  reprdiff check                     shows what diverges\n"
      "  reprdiff check --update-baseline   accepts that, so that only a change fails\n",
      default_config_path, is_template ? " Put your own command and selectors in it. Then:" : ""));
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

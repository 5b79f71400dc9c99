#include "cli/config.hpp"

#include <algorithm>
#include <filesystem>

#include "answer/library_name.hpp"
#include "cases/json_file.hpp"
#include "cli/quantities.hpp"
#include "dialects/registry.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

namespace fs = std::filesystem;

std::string filled_text(const JsonNode& node) {
  if (trim(node.text()).empty()) node.fail("the value is empty");
  return node.text();
}

Scope read_scope(const JsonNode& node, const fs::path& folder, const Scope& defaults) {
  Scope scope;
  for (const JsonNode& selector : node.list("selectors")) {
    scope.selectors.push_back(selector.text());
    selector.blame([&] { select_surfaces(scope.selectors); });
  }
  for (const JsonNode& type : node.list("types")) {
    scope.types.push_back(type.text());
    type.blame([&] { select_surfaces(scope.over(defaults).selectors, scope.types); });
  }
  for (const JsonNode& table : node.list("tables"))
    scope.tables.push_back(folder / filled_text(table));
  if (node.has("baseline")) scope.baseline = folder / filled_text(node["baseline"]);
  for (auto [key, name] : {std::pair{"require", &scope.requirement}, {"grammar", &scope.grammar}}) {
    if (!node.has(key)) continue;
    *name = filled_text(node[key]);
    node[key].blame([&] { parse_demands(scope.requirement, scope.grammar); });
  }
  return scope.over(defaults);
}

bool is_subject_name(std::string_view name) {
  return !name.empty() && name.front() != '.' && std::ranges::all_of(name, [](char c) {
    return is_letter(c) || is_digit(c) || std::string_view("-_.+").contains(c);
  });
}

Profile read_subject(const std::string& name, const JsonNode& node, const fs::path& folder,
                     const Scope& defaults) {
  if (!is_subject_name(name))
    node.fail("a subject's name takes letters, digits and - _ . +, and no point at the start");
  node.allow_keys({"compile", "run", "filter", "library", "selectors", "types", "tables",
                   "baseline", "require", "grammar"});
  if (node.has("filter") + node.has("library") + (node.has("run") || node.has("compile")) != 1)
    node.fail(
        R"(a subject needs either "run" or "compile", or else "filter" alone or "library" alone)");
  const auto command = [&](const std::string& key) {
    std::string text = node.text_or_empty(key);
    if (node.has(key)) node[key].blame([&] { parse_command(text); });
    return text;
  };
  const std::string compile = command("compile");
  const std::string run = command(node.has("filter") ? "filter" : "run");
  Implementation subject = node.blame([&] {
    return node.has("library") ? parse_library(node["library"].text())
                               : parse_subject(compile, run);
  });
  subject.name = name;
  subject.is_filter |= node.has("filter");
  if (!folder.empty()) subject.directory = fs::absolute(folder);
  return {subject, read_scope(node, folder, defaults)};
}

/// An oracle may run in any folder, so its files get absolute paths. A bare name that is no file
/// beside the config is left for PATH.
std::string anchored(const std::string& word, const fs::path& folder, bool names_file) {
  std::error_code absent;
  const bool is_path =
      (names_file && word.contains('/')) || fs::is_regular_file(folder / word, absent);
  return is_path ? fs::absolute(folder / word).string() : word;
}

OracleSettings read_oracles(const JsonNode& node, const fs::path& folder) {
  std::vector<std::string> names;
  for (const Dialect& dialect : all_dialects()) {
    for (const OracleSetting& setting : dialect.settings) {
      if (std::ranges::count(names, setting.name) == 0) names.push_back(setting.name);
    }
  }
  node.allow_keys(names);
  OracleSettings settings;
  for (const Dialect& dialect : all_dialects()) {
    for (const OracleSetting& setting : dialect.settings) {
      if (!node.has(setting.name)) continue;
      const std::string text = filled_text(node[setting.name]);
      if (setting.is_path) {
        settings[setting.name] = anchored(text, folder, true);
        continue;
      }
      Command words = node[setting.name].blame([&] { return parse_command(text); });
      for (std::string& word : words) word = anchored(word, folder, &word == words.data());
      settings[setting.name] = format_command(words);
    }
  }
  return settings;
}

}  // namespace

Scope Scope::over(const Scope& defaults) const {
  const auto pick = [&](auto member) {
    return ((this->*member).empty() ? defaults : *this).*member;
  };
  return {pick(&Scope::selectors), pick(&Scope::types),       pick(&Scope::tables),
          pick(&Scope::baseline),  pick(&Scope::requirement), pick(&Scope::grammar)};
}

Implementation parse_subject(const std::string& compile, const std::string& run) {
  Implementation subject;
  if (!compile.empty()) subject.compile = parse_command(compile);
  subject.run = parse_command(run.empty() && !compile.empty() ? "{exe}" : run);
  if (compile.empty() && mentions(subject.run, "{exe}"))
    throw Error("{{exe}} needs a --compile that writes it");
  return subject;
}

Config parse_config(const std::string& path, const std::string& text) {
  const JsonNode root = JsonNode::parse(path, text, config_version);
  root.allow_keys({"version", "subjects", "selectors", "types", "tables", "baseline", "oracles",
                   "require", "grammar", "require_oracle", "timeout", "dialects", "surfaces"});
  const fs::path folder = fs::path(path).parent_path();
  for (const JsonNode& dialect : root.list("dialects")) {
    const std::string own_folder = folder / filled_text(dialect);
    dialect.blame([&] { add_dialect(own_folder); });
  }
  if (root.has("surfaces")) {
    for (const std::string& name : root["surfaces"].keys())
      add_surface(name, root["surfaces"][name], folder);
  }
  Config config{.path = path, .defaults = read_scope(root, folder, {})};
  if (root.has("subjects")) {
    const JsonNode subjects = root["subjects"];
    for (const std::string& name : subjects.keys())
      config.subjects.push_back(read_subject(name, subjects[name], folder, config.defaults));
  }
  if (root.has("oracles")) config.oracles = read_oracles(root["oracles"], folder);
  config.requires_oracles = root.has("require_oracle") && root["require_oracle"].boolean();
  if (root.has("timeout")) {
    const std::string seconds = std::format("{}", root["timeout"].number());
    config.timeout = root["timeout"].blame([&] { return parse_duration("\"timeout\"", seconds); });
  }
  return config;
}

}  // namespace reprdiff

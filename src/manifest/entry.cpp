#include "manifest/entry.hpp"

#include <algorithm>
#include <filesystem>
#include <format>
#include <nlohmann/json.hpp>
#include <ranges>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::manifest {

Entry::Entry(const JsonNode& node, const Definitions& definitions, std::vector<std::string> keys) {
  keys.emplace_back("like");
  node.allow_keys(keys);
  inherit(node, definitions);
}

void Entry::inherit(const JsonNode& base, const Definitions& definitions, int depth) {
  constexpr std::size_t most_bases = 64;
  if (depth > 0 && chain_.size() > most_bases) base.fail("\"like\" leads in a circle");
  chain_.push_back(base);
  for (const JsonNode& like : base.list("like")) {
    const auto found = definitions.bases.find(like.text());
    if (found == definitions.bases.end()) {
      like.fail(std::format("\"like\": there is no base \"{}\"{}", printable(like.text(), 40),
                            suggestion(like.text(), std::ranges::to<std::vector>(
                                                        definitions.bases | std::views::keys))));
    }
    inherit(found->second, definitions, depth + 1);
  }
}

std::optional<JsonNode> Entry::find(const std::string& key) const {
  for (const JsonNode& link : chain_) {
    if (link.has(key)) return link[key];
  }
  return std::nullopt;
}

JsonNode Entry::operator[](const std::string& key) const {
  const std::optional<JsonNode> found = find(key);
  return found ? *found : node()[key];
}

void Entry::read(const std::string& key, std::string& value) const {
  if (const auto found = find(key)) value = found->text();
}

void Entry::read(const std::string& key, bool& value) const {
  if (const auto found = find(key)) value = found->boolean();
}

void Entry::read(const std::string& key, std::vector<std::string>& value) const {
  if (!find(key)) return;
  value.clear();
  for (const JsonNode& element : list(key)) value.push_back(element.text());
}

std::vector<JsonNode> Entry::list(const std::string& key) const {
  for (const JsonNode& link : chain_) {
    if (link.has(key)) return link.list(key);
  }
  return {};
}

Layers Entry::variables() const {
  Layers layers;
  for (const JsonNode& link : chain_) {
    Variables& layer = layers.emplace_back();
    for (const char* key : {"expression", "code", "prelude", "constant"}) {
      if (link.has(key)) layer[key] = read_template(link[key]);
    }
    if (link.has("expr") && link["expr"].json().is_string()) {
      layer["expression"] = read_template(link["expr"]);
      for (Template& code : layer | std::views::values) code.is_plain = true;
    }
    if (!link.has("vars")) continue;
    for (const std::string& name : link["vars"].keys())
      layer[name] = read_template(link["vars"][name]);
  }
  return layers;
}

void Entry::add_files(const Folder& folder, FileTemplates& files) const {
  const std::optional<JsonNode> found = find("files");
  if (!found) return;
  for (const std::string& name : found->keys()) {
    if (!Folder::is_inside(name))
      (*found)[name].fail("\"files\": a name must stay inside the probe's folder");
    files.emplace_back(name, read_file_template((*found)[name], folder));
  }
}

Template read_template(const JsonNode& node) {
  if (!node.json().is_array()) return {node.text(), node.place()};
  std::vector<std::string> lines;
  for (const JsonNode& line : node.elements()) lines.push_back(line.text());
  return {join(lines, "\n"), node.place()};
}

Template read_file_template(const JsonNode& node, const Folder& folder) {
  const std::string file = node.text();
  return node.blame([&] { return folder.read(file); });
}

std::string read_name(const JsonNode& node) {
  std::string name = node.text();
  const auto fits = [](char c) {
    return (is_letter(c) && c == to_lower(c)) || is_digit(c) || c == '-' || c == '_' || c == '.';
  };
  if (name.empty() || !is_letter(name.front()) || !std::ranges::all_of(name, fits)) {
    node.fail(std::format(
        "the name \"{}\" must start with a letter, and have only a to z, digits, -, _ and .",
        printable(name, 40)));
  }
  return name;
}

Type read_type(const JsonNode& node) {
  if (const std::optional<Type> type = parse_type(node.text())) return *type;
  std::vector<std::string> names;
  for (const TypeParameters& type : all_types()) names.emplace_back(type.name);
  node.fail(std::format("unknown type \"{}\"; there are: {}", printable(node.text(), 40),
                        join(names, ", ")));
}

std::size_t read_choice(const JsonNode& node, const std::string& key,
                        const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, node.text());
  if (found == choices.end()) {
    node.fail(std::format("\"{}\" must be one of {}, not \"{}\"", key, join(choices, ", "),
                          printable(node.text(), 40)));
  }
  return found - choices.begin();
}

}  // namespace reprdiff::manifest

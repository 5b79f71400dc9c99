#include <algorithm>
#include <filesystem>
#include <format>
#include <ranges>

#include "manifest/entry.hpp"
#include "manifest/hooks.hpp"
#include "manifest/literals.hpp"
#include "util/embedded.hpp"
#include "util/files.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::manifest {
namespace {

constexpr int manifest_version = 1;

std::vector<std::string> transport_keys() {
  return {"name",      "wire",     "probe", "files",  "types", "vars",
          "separator", "capacity", "share", "limits", "blind", "proofs"};
}

JsonNode read_json(const Template& file) {
  return JsonNode::parse(file.place, file.text, manifest_version);
}

/// A type may stand under several keys and in several bases. The first to say a thing counts.
TypeSpecs read_types(const Entry& owner, const Definitions& definitions) {
  TypeSpecs types;
  for (const JsonNode& link : owner.chain()) {
    if (!link.has("types")) continue;
    for (const std::string& key : link["types"].keys()) {
      const Entry entry(link["types"][key], definitions,
                        {"vars", "encoding", "literal", "constant"});
      if (const auto style = entry.find("literal"))
        read_choice(*style, "literal", literal_styles());
      for (const std::string_view name : split(key, ' ')) {
        TypeSpec& type = types[std::string(name)];
        type.variables.append_range(entry.variables());
        if (type.literal.empty()) entry.read("literal", type.literal);
        if (!type.encoding.empty()) continue;
        entry.read("encoding", type.encoding);
        type.place = entry.node().place();
      }
    }
  }
  return types;
}

void read_proofs(const JsonNode& node, const Definitions& definitions,
                 const std::vector<std::string>& transport_names, TransportSpec& transport) {
  const Entry entry(node, definitions,
                    {"leg", "types", "returns", "encoding", "transport", "vars", "expression",
                     "code", "prelude", "constants"});
  Wording wording{.forms = {{}}};
  entry.read("constants", wording.constants);
  ProofSpec proof{.is_output = read_choice(entry["leg"], "leg", {"input", "output"}) == 1,
                  .host = transport.name};
  entry.read("encoding", proof.encoding);
  if (const auto host = entry.find("transport"))
    proof.host = transport_names[read_choice(*host, "transport", transport_names)];
  const auto returns = entry.find("returns");
  const bool returns_text = returns && read_choice(*returns, "returns", {"same", "text"}) == 1;
  if (entry.list("types").empty()) entry["types"].fail("\"types\" is empty");
  for (const JsonNode& name : entry.list("types")) {
    proof.type = name.text();
    const Type type = parse_type(proof.type).value_or(Type::str);
    proof.echo = {.name = std::format("{} proof for {}", entry["leg"].text(), proof.type),
                  .place = node.place(),
                  .types = {type},
                  .input = proof.type,
                  .returns = returns_text ? "text" : proof.type,
                  .variables = entry.variables(),
                  .routes = {{.types = {type}, .wordings = {wording}}}};
    transport.proofs.push_back(proof);
  }
}

TransportSpec read_transport(const Entry& entry, const std::vector<std::string>& names,
                             const Manifest& manifest) {
  TransportSpec transport{.name = entry["name"].text(),
                          .place = entry.node().place(),
                          .wire = static_cast<Wire>(read_choice(
                              entry["wire"], "wire", {"lines", "source", "binary", "columns"})),
                          .probe = read_file_template(entry["probe"], manifest.folder),
                          .types = read_types(entry, *manifest.definitions),
                          .variables = entry.variables()};
  entry.add_files(manifest.folder, transport.files);
  entry.read("separator", transport.separator);
  if (const auto capacity = entry.find("capacity")) {
    transport.capacity = capacity->count();
    if (transport.capacity == 0) capacity->fail("\"capacity\" must be at least 1");
  }
  entry.read("share", transport.shares);
  entry.read("limits", transport.limits);
  entry.read("blind", transport.is_blind);
  for (const JsonNode& proof : entry.list("proofs"))
    read_proofs(proof, *manifest.definitions, names, transport);
  return transport;
}

void read_transports(const JsonNode& root, Manifest& manifest) {
  std::vector<Entry> entries;
  std::vector<std::string> names;
  for (const JsonNode& node : root.list("transports")) {
    const JsonNode name =
        entries.emplace_back(node, *manifest.definitions, transport_keys())["name"];
    if (std::ranges::contains(names, name.text()))
      name.fail(std::format("the transport \"{}\" is given twice", printable(name.text(), 40)));
    names.push_back(name.text());
  }
  for (const Entry& entry : entries)
    manifest.transports.push_back(read_transport(entry, names, manifest));
}

Command read_command(const JsonNode& node) {
  const auto command =
      std::ranges::to<Command>(node.elements() | std::views::transform(&JsonNode::text));
  if (command.empty()) node.fail("a command must have at least one word");
  return command;
}

OracleSpec read_oracle(const JsonNode& node, const Manifest& manifest) {
  const Entry entry(node, *manifest.definitions,
                    {"name", "setting", "help", "programs", "identify", "oldest", "compile", "run",
                     "aliases", "environment", "install"});
  OracleSpec oracle{.name = entry["name"].text(), .help = entry["name"].text() + " executable"};
  if (const auto setting = entry.find("setting")) oracle.setting = read_name(*setting);
  oracle.has_option = manifest.folder.is_built_in;
  entry.read("help", oracle.help);
  entry.read("programs", oracle.programs);
  entry.read("oldest", oracle.oldest);
  entry.read("environment", oracle.environment);
  entry.read("install", oracle.install);
  if (manifest.folder.is_built_in && !entry.find("run")) return oracle;
  oracle.identify = read_command(entry["identify"]);
  oracle.run = read_command(entry["run"]);
  if (const auto compile = entry.find("compile")) oracle.compile = read_command(*compile);
  for (const JsonNode& alias : entry.list("aliases")) oracle.aliases.push_back(read_command(alias));
  if (!mentions(oracle.compile, "{src}") && !mentions(oracle.run, "{src}"))
    entry["run"].fail(R"("run" or "compile" must hold {src})");
  if (oracle.programs.empty() && oracle.setting.empty())
    node.fail(R"(the oracle needs "programs" or a "setting")");
  return oracle;
}

std::shared_ptr<const Definitions> read_definitions(const std::vector<JsonNode>& files) {
  auto definitions = std::make_shared<Definitions>();
  const auto add = [&](const std::string& key, std::map<std::string, JsonNode>& named) {
    for (const JsonNode& file : files) {
      if (!file.has(key)) continue;
      for (const std::string& name : file[key].keys()) {
        if (!named.emplace(name, file[key][name]).second)
          file[key][name].fail(std::format("\"{}\" is given twice", printable(name, 40)));
      }
    }
  };
  add("bases", definitions->bases);
  add("routes", definitions->routes);
  std::vector<std::string> keys = surface_keys();
  keys.append_range(transport_keys());
  keys.insert(keys.end(), {"like", "leg", "encoding", "transport", "literal", "constant"});
  for (const auto& [name, base] : definitions->bases) base.allow_keys(keys);
  if (files.front().has("expr")) {
    definitions->expr = files.front()["expr"];
    definitions->expr->allow_keys(keys);
  }
  return definitions;
}

ManifestPointer read_folder(const Folder& folder) {
  const JsonNode root = read_json(folder.read("manifest.json"));
  std::vector<JsonNode> files = {root};
  root.allow_keys({"version", "name", "extensions", "oracle", "vars", "types", "transports",
                   "surfaces", "bases", "routes", "repros", "expr", "unsupported", "refusal",
                   "include"});
  for (const JsonNode& file : root.list("include")) {
    files.push_back(read_json(read_file_template(file, folder)));
    files.back().allow_keys({"version", "surfaces", "bases", "routes"});
  }

  auto manifest = std::make_shared<Manifest>(Manifest{.folder = folder,
                                                      .name = read_name(root["name"]),
                                                      .refusal = "does not compile",
                                                      .definitions = read_definitions(files)});
  if (manifest->name.contains('.')) root["name"].fail("the \"name\" of a dialect has no dot");
  const Entry top(root, *manifest->definitions, root.keys());
  top.read("extensions", manifest->extensions);
  for (const JsonNode& extension : top.list("extensions")) {
    if (!extension.text().starts_with('.') || extension.text().contains('/'))
      extension.fail(R"(each of "extensions" is an ending, such as ".py")");
  }
  top.read("unsupported", manifest->unsupported);
  top.read("refusal", manifest->refusal);
  if (!folder.is_built_in) {
    std::string texts;
    for (const JsonNode& file : files) texts += format_json(file.json());
    manifest->digest = sha256(texts);
  }
  manifest->oracle = read_oracle(root["oracle"], *manifest);
  manifest->variables = top.variables();
  manifest->types = read_types(top, *manifest->definitions);
  read_transports(root, *manifest);
  for (const JsonNode& repro : root.list("repros")) {
    repro.allow_keys({"file", "prints"});
    manifest->repros.push_back(
        {read_file_template(repro["file"], folder), read_template(repro["prints"])});
  }
  for (const JsonNode& file : files) {
    for (const JsonNode& node : file.list("surfaces")) {
      const Entry entry(node, *manifest->definitions, surface_keys());
      SurfaceSpec surface = read_surface(entry, *manifest, folder);
      if (std::ranges::contains(manifest->surfaces, surface.name, &SurfaceSpec::name))
        node.fail(std::format("the surface \"{}\" is given twice", surface.name));
      manifest->surfaces.push_back(std::move(surface));
    }
  }
  return manifest;
}

}  // namespace

bool Folder::is_inside(const std::string& file) {
  const std::filesystem::path path(file);
  return !file.empty() && path.is_relative() && !std::ranges::contains(path, "..");
}

std::vector<std::string>& user_files_read() {
  static std::vector<std::string> paths;
  return paths;
}

Template Folder::read(const std::string& file) const {
  if (!is_inside(file)) throw Error("{} is outside the dialect's folder", printable(file, 80));
  const std::string whole = std::filesystem::path(path) / file;
  if (!is_built_in) user_files_read().push_back(whole);
  if (!is_built_in) return {fill_in(read_text_file(whole), {{"\r\n", "\n"}}), whole, true};
  if (!std::ranges::contains(embedded_files(), whole, &EmbeddedFile::path))
    throw Error("there is no built-in file {}", printable(whole, 80));
  return {std::string(embedded_file(whole)), whole, true};
}

}  // namespace reprdiff::manifest

namespace reprdiff {

std::string Manifest::render(const manifest::Template& source, const manifest::Scope& scope) const {
  return manifest::render(source, scope,
                          [&](const std::string& file) { return folder.read(file); });
}

std::optional<std::string> Manifest::evaluate(std::string_view variable,
                                              const manifest::Scope& scope) const {
  return manifest::evaluate(variable, scope,
                            [&](const std::string& file) { return folder.read(file); });
}

ManifestPointer built_in_manifest(std::string_view name) {
  return manifest::read_folder({std::format("oracles/{}", name), true});
}

ManifestPointer read_manifest(const std::string& folder) {
  if (!std::filesystem::is_regular_file(std::filesystem::path(folder) / "manifest.json"))
    throw Error("{} is not a dialect's folder, since it has no manifest.json", folder);
  return manifest::read_folder({folder});
}

}  // namespace reprdiff

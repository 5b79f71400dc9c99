#include <algorithm>
#include <filesystem>
#include <format>
#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>

#include "cases/condition_arguments.hpp"
#include "manifest/entry.hpp"
#include "manifest/inputs.hpp"
#include "util/embedded.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::manifest {
namespace {

constexpr std::size_t most_routes = 64;

std::vector<std::string> with_keys(std::vector<std::string> keys,
                                   const std::vector<std::string>& more) {
  keys.append_range(more);
  return keys;
}

Argument read_argument(const JsonNode& node) {
  if (node.json().is_null()) return {};
  const std::string text = node.text();
  if (std::string_view word = text; consume(word, "=")) {
    const std::optional<std::int64_t> number = parse_integer<std::int64_t>(word);
    return {.fixed = number ? Arg(*number) : Arg(std::string(word))};
  }
  const std::vector<std::string_view> parts = split(text, ':');
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (parts.size() != 2 || parts[0].empty() || parts[0] == "x" || parts[1].empty() ||
      !std::ranges::all_of(parts[0], fits)) {
    node.fail(std::format(
        R"("args": write "name:type", with a name other than x, or "=word", or null; not "{}")",
        printable(text, 40)));
  }
  if (const std::optional<Type> type = parse_type(parts[1]);
      type && medium_of(*type) == Medium::bits)
    node.fail(R"("args": an argument is an int, a long or a text)");
  return {std::string(parts[0]), std::string(parts[1])};
}

std::vector<Argument> read_arguments(const Entry& entry) {
  return std::ranges::to<std::vector>(entry.list("args") | std::views::transform(read_argument));
}

/// A form that has the arguments of an `outer` one keeps its variables.
std::vector<Form> read_forms(const Entry& entry, const Manifest& manifest,
                             const std::vector<Form>& outer) {
  std::vector<Form> forms;
  for (const JsonNode& node : entry.list("forms")) {
    const Entry form(node, *manifest.definitions,
                     {"args", "vars", "expression", "code", "prelude"});
    forms.push_back({read_arguments(form), form.variables()});
  }
  if (forms.empty() && entry.find("args")) forms.push_back({read_arguments(entry)});
  if (forms.empty()) return outer;
  for (Form& form : forms) {
    const auto same = std::ranges::find(outer, form.args, &Form::args);
    if (same != outer.end()) form.variables.append_range(same->variables);
  }
  return forms;
}

/// `wording`, changed by what the entry says.
Wording reworded(Wording wording, const Entry& entry, const Manifest& manifest) {
  wording.variables.insert_range(wording.variables.begin(), entry.variables());
  wording.forms = read_forms(entry, manifest, wording.forms);
  entry.read("constants", wording.constants);
  entry.read("transports", wording.transports);
  entry.read("environment", wording.environment);
  entry.read("group", wording.group);
  entry.read("bare", wording.is_bare);
  entry.read("limits", wording.limits);
  entry.add_files(manifest.folder, wording.files);

  const auto names = std::ranges::to<std::vector>(manifest.transports |
                                                  std::views::transform(&TransportSpec::name));
  for (const JsonNode& name : entry.list("transports")) read_choice(name, "transports", names);
  std::vector<std::string> inputs = {"x"};
  for (const Form& form : wording.forms) {
    for (const Argument& arg : form.args) {
      if (!arg.name.empty() && !std::ranges::contains(inputs, arg.name)) inputs.push_back(arg.name);
    }
  }
  // A built-in route may be shared by surfaces with different arguments.
  for (const JsonNode& name : entry.list("constants")) {
    if (!manifest.folder.is_built_in) read_choice(name, "constants", inputs);
  }
  for (const JsonNode& setting : entry.list("environment")) {
    if (!setting.text().contains('=')) setting.fail(R"("environment": write "NAME=VALUE")");
  }
  return wording;
}

Route read_route(const Entry* entry, const Entry& surface, const Wording& plain,
                 const SurfaceSpec& spec, const Manifest& manifest) {
  Route route{.types = spec.types,
              .wordings = {entry == nullptr ? plain : reworded(plain, *entry, manifest)}};
  if (entry != nullptr && entry->find("types")) {
    const auto own =
        std::ranges::to<std::vector>(entry->list("types") | std::views::transform(read_type));
    std::erase_if(route.types, [&](Type type) { return !std::ranges::contains(own, type); });
  }
  const Entry& owner = entry != nullptr && entry->find("fallbacks") ? *entry : surface;
  for (const JsonNode& node : owner.list("fallbacks")) {
    const Entry fallback(node, *manifest.definitions, wording_keys());
    route.wordings.push_back(reworded(route.wordings.front(), fallback, manifest));
  }
  return route;
}

void read_routes(const Entry& entry, const Manifest& manifest, SurfaceSpec& spec) {
  Wording plain = reworded({.forms = {{}}}, entry, manifest);
  spec.variables = std::exchange(plain.variables, {});
  for (const JsonNode& node : entry.list("routes")) {
    const bool is_named = node.json().is_string();
    const std::string name = read_name(is_named ? node : node["name"]);
    if (std::ranges::contains(spec.routes, name, &Route::name))
      node.fail(std::format("the route \"{}\" is given twice", name));
    if (spec.routes.size() == most_routes)
      node.fail(std::format("a surface has at most {} routes", most_routes));

    const std::vector<std::string> keys = with_keys(wording_keys(), {"name", "types", "fallbacks"});
    std::optional<Entry> own;
    if (!is_named) own.emplace(node, *manifest.definitions, keys);
    if (const auto named = manifest.definitions->routes.find(name);
        is_named && named != manifest.definitions->routes.end()) {
      own.emplace(named->second, *manifest.definitions, keys);
    }
    Route route = read_route(own ? &*own : nullptr, entry, plain, spec, manifest);
    route.name = name;
    if (!route.types.empty()) spec.routes.push_back(std::move(route));
  }
  if (spec.routes.empty()) spec.routes = {read_route(nullptr, entry, plain, spec, manifest)};
  if (spec.routes.front().types != spec.types)
    entry["routes"].fail("the first of \"routes\" must apply to every type");
}

/// A built-in table by its path in the repository, and any other by its absolute path.
std::string read_table_path(const JsonNode& node, const Folder& folder) {
  std::string file = node.text();
  const std::filesystem::path own = std::filesystem::path(folder.path) / file;
  if (!folder.is_built_in && std::filesystem::is_regular_file(own))
    return std::filesystem::absolute(own);
  if (!std::ranges::contains(embedded_files(), file, &EmbeddedFile::path))
    node.fail(std::format("\"tables\": there is no file {}", printable(own.string())));
  return file;
}

void read_media(const Entry& entry, SurfaceSpec& spec) {
  if (const auto input = entry.find("input");
      input && read_choice(*input, "input", {"value", "text", "bytes"}) != 0) {
    spec.input = input->text();
  }
  spec.returns = "text";
  entry.read("returns", spec.returns);
  if (spec.returns == "same") {
    spec.returns.clear();
  } else if (spec.returns != "text") {
    spec.returns = name_of(read_type(entry["returns"]));
  }
  const auto is_like_first = [&](Type type) {
    return medium_of(type) == medium_of(spec.types.front());
  };
  if (!std::ranges::all_of(spec.types, is_like_first))
    entry.node().fail("the types of one surface must all have bits, or all be strings");
}

void read_usual_args(const Entry& entry, bool is_built_in, SurfaceSpec& spec) {
  const auto fits_a_route = [&](const Args& args) {
    return std::ranges::any_of(spec.routes, [&](const Route& route) {
      return find_form(route.wordings.front(), args).has_value();
    });
  };
  for (const JsonNode& node : entry.list("usual_args")) {
    spec.usual_args.push_back(node.blame([&] { return parse_args(format_json(node.json())); }));
    if (!fits_a_route(spec.usual_args.back()))
      node.fail("\"usual_args\": " + describe_forms(spec.routes.front().wordings.front()));
  }
  if (spec.usual_args.empty() && !fits_a_route({}) && !is_built_in)
    entry.node().fail(R"(a surface with arguments needs "usual_args")");
  for (const JsonNode& node : entry.list("arguments")) {
    if (!is_argument_name(node.text()))
      node.fail(
          std::format("\"arguments\": conditions have no \"{}\"", printable(node.text(), 40)));
    spec.argument_names.push_back(node.text());
  }
}

}  // namespace

std::vector<std::string> wording_keys() {
  return {"vars",       "expression",  "code",  "prelude", "args", "forms", "constants",
          "transports", "environment", "files", "group",   "bare", "limits"};
}

std::vector<std::string> surface_keys() {
  return with_keys(
      {"name", "summary", "types", "input", "returns", "usual_args", "arguments", "tables",
       "routes", "promise", "parser", "aliases", "fallbacks", "expr", "type"},
      wording_keys());
}

SurfaceSpec read_surface(const Entry& entry, const Manifest& manifest, const Folder& folder) {
  SurfaceSpec spec{.name = read_name(entry["name"]), .place = entry.node().place()};
  entry.read("expr", spec.summary);
  entry.read("summary", spec.summary);
  const std::string types_key = entry.find("type") ? "type" : "types";
  for (const JsonNode& type : entry.list(types_key)) {
    if (!std::ranges::contains(spec.types, read_type(type))) spec.types.push_back(read_type(type));
  }
  if (spec.types.empty()) entry[types_key].fail("the list of types is empty");
  read_media(entry, spec);
  read_routes(entry, manifest, spec);
  read_usual_args(entry, folder.is_built_in, spec);
  for (const JsonNode& table : entry.list("tables"))
    spec.tables.push_back(read_table_path(table, folder));
  if (const auto promise = entry.find("promise")) {
    spec.promise =
        static_cast<Promise>(read_choice(*promise, "promise", {"shortest", "rounded", "none"}));
  }
  entry.read("parser", spec.parser);
  entry.read("aliases", spec.has_aliases);
  return spec;
}

}  // namespace reprdiff::manifest

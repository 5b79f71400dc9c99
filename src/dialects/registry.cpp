#include "dialects/registry.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>

#include "cases/definitions.hpp"
#include "cases/json_file.hpp"
#include "dialect_folders.hpp"
#include "manifest/hooks.hpp"
#include "manifest/manifest.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

struct Place {
  const Dialect* dialect;
  const Conversion* conversion;
};

/// Nothing in it ever moves, so others may point into it.
struct Registry {
  std::deque<Dialect> dialects;
  std::deque<Conversion> own_conversions;
  std::vector<const Surface*> surfaces;
  std::map<const Surface*, Place> places;
  std::map<std::filesystem::path, const Dialect*> folders;

  void add(const Dialect& dialect, const Conversion& conversion) {
    surfaces.push_back(&conversion.surface);
    places[&conversion.surface] = {&dialect, &conversion};
  }
  void add(Dialect made) {
    const Dialect& dialect = dialects.emplace_back(std::move(made));
    for (const Conversion& conversion : dialect.conversions) add(dialect, conversion);
  }
};

Registry& registry() {
  static const std::unique_ptr<Registry> all = [] {
    auto built_in = std::make_unique<Registry>();
    for (const auto make : dialect_folders) {
      for (Dialect& dialect : make()) built_in->add(std::move(dialect));
    }
    return built_in;
  }();
  return *all;
}

bool has_prefix(const Surface& surface, std::string_view selector) {
  std::string_view name = surface.name;
  if (selector.ends_with(".*")) selector.remove_suffix(2);
  return consume_ignoring_case(name, selector) && (name.empty() || name.front() == '.');
}

std::vector<const Surface*> matching(const std::vector<const Surface*>& known,
                                     const std::string& selector) {
  std::vector<const Surface*> found = known;
  std::erase_if(found, [&](const Surface* surface) { return !has_prefix(*surface, selector); });
  if (!found.empty()) return found;
  std::vector<std::string> names;
  for (const Surface* surface : known) {
    if (route_named(*surface, selector)) return {surface};
    names.push_back(surface->name);
    names.push_back(dialect_of(*surface).name);
  }
  const std::string hint = suggestion(selector, names);
  throw Error("no surface matches '{}'{}", selector,
              hint.empty() ? "; `reprdiff list` names them" : hint);
}

}  // namespace

const std::deque<Dialect>& all_dialects() { return registry().dialects; }

const Dialect& add_dialect(const std::string& folder) {
  const ManifestPointer manifest = read_manifest(folder);
  const std::filesystem::path path = std::filesystem::canonical(folder);
  if (registry().folders.contains(path)) return *registry().folders.at(path);
  Dialect dialect = make_dialect(manifest);
  if (std::ranges::contains(all_dialects(), dialect.name, &Dialect::name))
    throw Error("{}: there is already a dialect named {}", folder, dialect.name);
  if (dialect.conversions.empty()) throw Error("{}: the dialect has no \"surfaces\"", folder);
  for (const Conversion& conversion : dialect.conversions)
    set_definition(conversion.surface, format_json({{"manifest", manifest->digest}}));
  registry().add(std::move(dialect));
  return *(registry().folders[path] = &all_dialects().back());
}

const Surface& add_surface(const std::string& name, const JsonNode& description,
                           const std::string& folder) {
  const std::size_t dot = name.find('.');
  const auto is_plain = [](char c) {
    return (is_letter(c) && c == to_lower(c)) || is_digit(c) || std::string_view("-_.").contains(c);
  };
  if (dot == std::string::npos || name.ends_with('.') || !std::ranges::all_of(name, is_plain))
    description.fail("a surface's name is DIALECT.NAME in lower case, such as python.sqrt");
  const Dialect& dialect = *description.blame([&] { return &dialect_named(name.substr(0, dot)); });
  if (!dialect.own_surface)
    description.fail(std::format("the dialect {} cannot run an expression", dialect.name));

  if (!description.json().is_object()) description.fail(R"(write {"expr": "..."})");
  Json json = description.json();
  json["name"] = name.substr(dot + 1);
  Conversion conversion =
      dialect.own_surface(JsonNode::labelled(description.place(), json), folder);
  json.erase("name");
  json.erase("tables");
  const std::string definition = format_json(json);
  if (const Surface* known = find_surface(name)) {
    if (definition_of(*known) == definition) return *known;
    description.fail(definition_of(*known).empty()
                         ? std::format("{} is a built-in surface", name)
                         : std::format("{} is also described otherwise: {}", name,
                                       printable(definition_of(*known), 200)));
  }
  set_definition(conversion.surface, definition);
  registry().add(dialect, registry().own_conversions.emplace_back(std::move(conversion)));
  return *registry().surfaces.back();
}

void require_definitions(const JsonNode& definitions) {
  for (const std::string& name : definitions.keys()) {
    const JsonNode definition = definitions[name];
    const Surface* known = find_surface(name);
    if (known == nullptr && definition.has("manifest"))
      throw Error("{} is not built in; name its folder with --dialect", name);
    if (known == nullptr) known = &add_surface(name, definition);
    if (definition_of(*known) != format_json(definition.json()))
      throw Error("it was made with another expression or manifest for {}", name);
  }
}

const Dialect& dialect_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Dialect& dialect : all_dialects()) {
    if (equal_ignoring_case(dialect.name, name)) return dialect;
    names.push_back(dialect.name);
  }
  throw Error("unknown dialect '{}'; there are: {}", name, join(names, ", "));
}

const Dialect& dialect_of(const Surface& surface) {
  return *registry().places.at(&surface).dialect;
}

const Conversion& conversion_of(const Surface& surface) {
  return *registry().places.at(&surface).conversion;
}

const Surface* find_surface(std::string_view name) {
  const auto found = std::ranges::find(registry().surfaces, name, &Surface::name);
  return found == registry().surfaces.end() ? nullptr : *found;
}

Selection select_surfaces(std::span<const std::string> selectors,
                          std::span<const std::string> type_names) {
  Selection selection{.known = registry().surfaces};
  std::vector<const Surface*> wanted =
      selectors.empty() ? selection.known : std::vector<const Surface*>();
  for (const std::string& selector : selectors) {
    std::ranges::copy(matching(selection.known, selector), std::back_inserter(wanted));
  }
  const auto is_named = [&](Type type) {
    return std::ranges::any_of(type_names,
                               [&](const std::string& name) { return parse_type(name) == type; });
  };
  std::vector<std::string> offered;
  for (const Surface* surface : selection.known) {
    if (std::ranges::count(wanted, surface) == 0) continue;
    Selected selected{surface, {}};
    for (const Type type : surface->types) {
      if (std::ranges::count(offered, name_of(type)) == 0) offered.emplace_back(name_of(type));
      if (type_names.empty() || is_named(type)) selected.types.push_back(type);
    }
    if (!selected.types.empty()) selection.chosen.push_back(selected);
  }
  for (const std::string& name : type_names) {
    if (std::ranges::count(offered, to_lower(name)) == 0) {
      throw Error("no selected surface has the type '{}'; they have: {}", name,
                  join(offered, ", "));
    }
  }
  return selection;
}

std::vector<const Dialect*> dialects_in(const Selection& selection) {
  std::vector<const Dialect*> dialects;
  for (const Selected& selected : selection.chosen) {
    const Dialect* dialect = &dialect_of(*selected.surface);
    if (std::ranges::count(dialects, dialect) == 0) dialects.push_back(dialect);
  }
  return dialects;
}

}  // namespace reprdiff

#include <algorithm>
#include <format>
#include <functional>
#include <ranges>
#include <stdexcept>
#include <utility>

#include "manifest/entry.hpp"
#include "manifest/hooks.hpp"
#include "manifest/literals.hpp"
#include "manifest/oracle.hpp"
#include "manifest/repros.hpp"
#include "manifest/usual_cases.hpp"
#include "manifest/wiring.hpp"

namespace reprdiff::manifest {
namespace {

using WirerPointer = std::shared_ptr<Wirer>;

Surface surface_of(const Manifest& manifest, const SurfaceSpec& spec) {
  const ValueType result = value_type(spec.returns, spec.types.front());
  Surface surface{.name = std::format("{}.{}", manifest.name, spec.name),
                  .summary = spec.summary,
                  .types = spec.types,
                  .input = value_type(spec.input, spec.types.front()).medium(),
                  .output = result.medium(),
                  .tables = spec.tables,
                  .table_args = spec.usual_args,
                  .routes_are_aliases = spec.has_aliases,
                  .argument_names = spec.argument_names};
  if (!spec.returns.empty() && spec.returns != "text") surface.returns = result.type;
  for (std::size_t at = 0; at < spec.routes.size(); ++at) {
    const Route& route = spec.routes[at];
    if (!route.name.empty()) surface.routes.push_back(route.name);
    surface.route_types.push_back(route.types);
    if (!route.wordings.front().constants.empty()) surface.compiled_routes |= 1ULL << at;
  }
  return surface;
}

/// Surface::check: the route's types and forms, and then what the hooks say.
class CaseCheck {
 public:
  CaseCheck(WirerPointer wirer, const SurfaceSpec& spec, decltype(Surface::check) own)
      : wirer_(std::move(wirer)),
        spec_(spec),
        hooks_(wirer_->hooks_of(spec)),
        own_(std::move(own)) {
    for (std::size_t route = 0; route < spec.routes.size(); ++route) {
      for (std::size_t at = 0; at < spec.routes[route].wordings.size(); ++at)
        guards_source_ |= !own_ && pastes_source({&spec, &hooks_, spec.types.front(), route, at});
    }
  }

  std::string operator()(const Case& item) const {
    const Route& route = spec_.routes.at(item.route);
    const Variant variant{&spec_, &hooks_, item.type, item.route};
    if (!std::ranges::contains(route.types, item.type))
      return std::format("the route {} is not for {}", route.name, name_of(item.type));
    if (!variant.form_of(item)) {
      return (item.route == 0 ? "" : std::format("on the route {}, ", route.name)) +
             describe_forms(variant.wording());
    }
    if (guards_source_ && !looks_like_a_number(item.text))
      return "the text goes into a program, so it must look like one number";
    if (std::string fault = own_ ? own_(item) : ""; !fault.empty()) return fault;
    if ((hooks_.fits_route && !hooks_.fits_route(item)) ||
        (variant.has_constants() && !variant.can_express(wirer_->manifest(), item))) {
      return route.name.empty() ? "it cannot be written in a program"
                                : std::format("it cannot be written on the route {}", route.name);
    }
    return "";
  }

 private:
  WirerPointer wirer_;
  const SurfaceSpec& spec_;
  const SurfaceHooks& hooks_;
  decltype(Surface::check) own_;
  bool guards_source_ = false;
};

/// The manifest's wiring, as a type that can be told from a hook's.
struct ManifestWiring {
  WirerPointer wirer;
  const SurfaceSpec* spec;

  std::vector<Transport> operator()(const Implementation& implementation, Type type,
                                    int route) const {
    return wirer->transports(*spec, implementation, type, route);
  }
};

Conversion conversion_for(const WirerPointer& wirer, const SurfaceSpec& spec, bool is_users) {
  const Manifest& manifest = wirer->manifest();
  const SurfaceHooks& hooks = wirer->hooks_of(spec);
  Conversion conversion{.surface = surface_of(manifest, spec),
                        .transports = ManifestWiring{wirer, &spec}};
  conversion.surface.reference = hooks.reference;
  conversion.rules.promise = spec.promise.value_or(conversion.rules.promise);
  conversion.rules.parser = spec.parser;
  conversion.repros = [wirer, &spec](const Case& item, const Result& expected) {
    return render_repros(wirer->manifest(), spec, wirer->hooks_of(spec), item, expected);
  };
  if (is_users) add_usual_cases(conversion.surface);
  if (hooks.complete) hooks.complete(conversion);
  if (const auto& complete = wirer->hooks().complete_each) {
    complete(conversion, [wirer, &spec](Type type, int route, std::string_view name) {
      const Routine routine{{&spec, &wirer->hooks_of(spec), type, static_cast<std::size_t>(route)}};
      return wirer->manifest()
          .evaluate(name, scope_of_routine(wirer->manifest(), nullptr, routine))
          .value_or("");
    });
  }
  conversion.surface.check = CaseCheck(wirer, spec, std::move(conversion.surface.check));
  if (conversion.transports.target<ManifestWiring>() != nullptr)
    wirer->describe(spec, conversion.surface);
  if (is_users && !(manifest.transports.empty() && wirer->hooks().complete_each))
    wirer->validate(spec);
  return conversion;
}

/// A user's surface gets a manifest to itself, so that it shares a probe with no other.
Conversion own_conversion(const WirerPointer& dialect, const JsonNode& description,
                          const std::string& folder) {
  auto manifest = std::make_shared<Manifest>(dialect->manifest());
  Entry entry(description, *manifest->definitions, surface_keys());
  if (manifest->definitions->expr)
    entry.inherit(*manifest->definitions->expr, *manifest->definitions);
  if (!entry.find("expression") && !entry.find("code") && !entry.find("forms") &&
      !entry.find("routes"))
    entry["expr"].text();
  SurfaceSpec& spec = (manifest->surfaces = {read_surface(entry, *manifest, {folder})}).front();
  if (!spec.promise && spec.returns == "text") spec.promise = Promise::none;
  // Tables of floats say nothing about other inputs.
  if (!description.has("tables") && (!spec.input.empty() || !is_real(spec.types.front())))
    spec.tables.clear();

  Hooks hooks = dialect->hooks();
  hooks.surfaces = {{spec.name, hooks.own_surfaces}};
  const auto wirer = std::make_shared<Wirer>(manifest, std::move(hooks));
  return conversion_for(wirer, spec, true);
}

}  // namespace
}  // namespace reprdiff::manifest

namespace reprdiff {

Dialect make_dialect(const ManifestPointer& manifest, Hooks hooks) {
  for (const std::string& name : hooks.surfaces | std::views::keys) {
    if (!std::ranges::contains(manifest->surfaces, name, &manifest::SurfaceSpec::name))
      throw std::logic_error(std::format("{} has hooks for no surface: {}", manifest->name, name));
  }
  Dialect dialect{.name = manifest->name,
                  .oracle_name = manifest->oracle.name,
                  .find_oracle = hooks.find_oracle,
                  .extensions = manifest->extensions};
  if (!manifest->oracle.setting.empty())
    dialect.settings = {{manifest->oracle.setting, manifest->oracle.help}};
  if (!dialect.find_oracle) {
    dialect.find_oracle = [manifest](const OracleSettings& settings) {
      return manifest::search_for_oracle(manifest->oracle, settings);
    };
  }
  const auto wirer = std::make_shared<manifest::Wirer>(manifest, std::move(hooks));
  if (!manifest->transports.empty() || wirer->hooks().complete_each)
    dialect.own_surface = std::bind_front(manifest::own_conversion, wirer);
  for (const manifest::SurfaceSpec& spec : manifest->surfaces) {
    dialect.conversions.push_back(
        manifest::conversion_for(wirer, spec, !manifest->folder.is_built_in));
  }
  return dialect;
}

}  // namespace reprdiff

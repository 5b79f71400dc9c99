#include "dialects/dialect.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "answer/comma_locale.hpp"
#include "cases/integer_value.hpp"
#include "dialects/c/floats.hpp"
#include "dialects/c/format_string.hpp"
#include "dialects/c/integers/casts.hpp"
#include "dialects/c/integers/constants.hpp"
#include "dialects/c/integers/printing.hpp"
#include "dialects/c/integers/reading.hpp"
#include "dialects/c/oracle.hpp"
#include "dialects/c/scanning.hpp"
#include "dialects/c/sscanf.hpp"
#include "manifest/hooks.hpp"
#include "manifest/literals.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

/// The format as a program passes it.
std::string passed_format(const Case& item) {
  if (item.surface->input == Medium::bits)
    return with_length(item.text_arg(0), printf_length(item.type));
  return with_length(item.text_arg(0), scanf_length(item.type)) + "%n";
}

bool encode_format(const Case& item, std::size_t /*input*/, std::string& out) {
  out += passed_format(item);
  return true;
}

/// A constant that leaves no rounding to the compiler's lexer.
std::string exact_constant(const Case& item) {
  if (is_real(item.type)) {
    const Unpacked value = unpack(item.format(), item.bits);
    return std::format("({}0x{:X}p{}{})", value.negative ? "-" : "", value.significand,
                       value.category == Category::zero ? 0 : value.exponent,
                       item.type == Type::f32   ? "f"
                       : item.type == Type::f80 ? "L"
                                                : "");
  }
  const Integer value = integer_of(item);
  const std::string suffix = std::format("{}{}", can_hold(item.type, -1) ? "" : "U",
                                         item.format().width == 64 ? "LL" : "");
  if (value >= 0) return value.get_str() + suffix;
  return std::format("({}{} - 1)", Integer(value + 1).get_str(), suffix);
}

/// The bytes of the value on a little-endian machine.
std::string image_of(const Case& item) {
  std::vector<std::string> bytes;
  for (int at = 0; at < item.format().width; at += 8)
    bytes.push_back(std::format("0x{:02X}", item.bits.value >> at & 0xFF));
  return join(bytes, ", ");
}

std::optional<std::string> variable_of(const Case& item, std::string_view name) {
  if (name == "format.literal" && item.surface->reference)
    return manifest::text_literal(passed_format(item), "octal");
  if (name == "x.exact") return exact_constant(item);
  if (name == "x.image" && item.surface->input == Medium::bits) return image_of(item);
  if (name != "targets") return std::nullopt;
  std::vector<std::string> targets(count_assignments(item));
  for (std::size_t at = 0; at < targets.size(); ++at) targets[at] = std::format("&values[{}]", at);
  return join(targets, ", ");
}

/// Adds what every surface needs.
SurfaceHooks with_probe_hooks(SurfaceHooks hooks) {
  if (!hooks.variable) hooks.variable = variable_of;
  hooks.amend = [own = std::move(hooks.amend)](const Case& item, Result& out) {
    if (out.form == Result::Form::unsupported && out.text.starts_with('?'))
      out.set(Result::Form::untested, out.text.substr(1));
    if (own) own(item, out);
  };
  return hooks;
}

/// Gives the probes of the route "comma" their locale.
void add_comma_route(Conversion& conversion) {
  const auto& routes = conversion.surface.routes;
  const auto comma = std::ranges::find(routes, "comma") - routes.begin();
  if (comma == std::ssize(routes)) return;
  conversion.transports = [comma, wiring = std::move(conversion.transports)](
                              const Implementation& implementation, Type type, int route) {
    std::vector<Transport> transports = wiring(implementation, type, route);
    for (Transport& transport : transports) {
      if (route == comma) add_comma_locale(transport.probe);
    }
    return transports;
  };
}

}  // namespace

std::vector<Dialect> dialects() {
  Hooks hooks{.surfaces = {{"printf", float_printf_hooks()},
                           {"strtod", strtod_hooks()},
                           {"literal", float_constant_hooks()},
                           {"sscanf", float_sscanf_hooks()},
                           {"int.printf", integer_printf_hooks()},
                           {"int.strtol", strtol_hooks()},
                           {"int.atoi", atoi_hooks()},
                           {"int.sscanf", integer_sscanf_hooks()},
                           {"int.literal", integer_constant_hooks()},
                           {"int.tofloat", integer_to_float_hooks()},
                           {"int.todouble", integer_to_float_hooks()},
                           {"int.tolongdouble", integer_to_float_hooks()},
                           {"int.fromfloat", float_to_integer_hooks()}},
              .encodings = {{"format", encode_format}},
              .find_oracle = find_oracle};
  for (auto& [name, surface] : hooks.surfaces) surface = with_probe_hooks(std::move(surface));
  hooks.own_surfaces = with_probe_hooks({});
  Dialect dialect = make_dialect(built_in_manifest("c"), std::move(hooks));
  std::ranges::for_each(dialect.conversions, add_comma_route);
  return {dialect};
}

}  // namespace reprdiff::c

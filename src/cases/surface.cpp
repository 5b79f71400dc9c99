#include "cases/surface.hpp"

#include <algorithm>

#include "util/text.hpp"

namespace reprdiff {

Medium medium_of(Type type) {
  if (is_number(type)) return Medium::bits;
  return is_integer(type) ? Medium::integer : is_string(type) ? Medium::text : Medium::bytes;
}

bool is_plain_integer(std::string_view text) {
  if (text == "0") return true;
  consume(text, "-");
  return !text.starts_with('0') && !consume_digits(text).empty() && text.empty();
}

bool has_route(const Surface& surface, Type type, int route) {
  return surface.route_types.empty() || std::ranges::contains(surface.route_types.at(route), type);
}

std::string fault_in(const Case& item) {
  if (item.surface->input == Medium::integer && !is_plain_integer(item.text))
    return "a bigint is written in plain decimal, such as \"-123\"";
  if (item.surface->check) return item.surface->check(item);
  return item.args.empty() ? "" : "it takes no arguments";
}

bool Selection::includes(const Case& item) const {
  return std::ranges::any_of(chosen, [&](const Selected& selected) {
    return selected.surface == item.surface && std::ranges::count(selected.types, item.type) > 0;
  });
}

std::optional<int> route_named(const Surface& surface, std::string_view name) {
  if (equal_ignoring_case(surface.name, name)) return 0;
  const std::string_view dialect =
      std::string_view(surface.name).substr(0, surface.name.find('.') + 1);
  if (!surface.routes_are_aliases || !consume_ignoring_case(name, dialect)) return std::nullopt;
  const auto route = std::ranges::find(surface.routes, to_lower(name));
  if (route == surface.routes.end()) return std::nullopt;
  return static_cast<int>(route - surface.routes.begin());
}

}  // namespace reprdiff

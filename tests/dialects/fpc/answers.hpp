#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "cases/typed_value.hpp"
#include "dialects/dialect.hpp"
#include "dialects/fpc/errors.hpp"

namespace reprdiff::fpc {

std::vector<Dialect> dialects();

/// By its name without "fpc.".
inline const Conversion& conversion(const std::string& name) {
  static const std::vector<Conversion> all = dialects().front().conversions;
  const auto is_named = [&](const Conversion& one) { return one.surface.name == "fpc." + name; };
  return all.at(std::ranges::find_if(all, is_named) - all.begin());
}

/// `input` is the text, or for a printing surface a value as a table would list it.
inline Case make_case(const std::string& name, Type type, std::string_view input, Args args = {}) {
  Case item{.surface = &conversion(name).surface, .type = type, .args = std::move(args)};
  if (item.surface->input == Medium::text) {
    item.text = input;
  } else {
    item.bits = bits_in(item.format(), parse_typed_value(input)).value_or(Bits{});
  }
  return item;
}

inline Case on_route(std::string_view name, Case item) {
  const std::vector<std::string>& routes = item.surface->routes;
  item.route = std::ranges::find(routes, name) - routes.begin();
  return item;
}

/// The reference's text, its bits in hex, or "!" and its error.
inline std::string answer(const std::string& name, Type type, std::string_view input,
                          Args args = {}) {
  const Result result = reference_answer(make_case(name, type, input, std::move(args)));
  if (result.form == Result::Form::bits) return format_bits(format_of(result.type), result.bits);
  return (result.form == Result::Form::error ? "!" : "") + result.text;
}

}  // namespace reprdiff::fpc

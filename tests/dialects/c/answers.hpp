#pragma once

#include <string>
#include <utility>

#include "dialects/registry.hpp"

namespace reprdiff::c {

inline Case on_surface(const std::string& name, Case item) {
  item.surface = find_surface(name);
  return item;
}

inline Result reference_result(const Case& item, Version oracle = {}) {
  Result result;
  item.surface->reference(item, oracle, result);
  return result;
}

/// The text, "!ERROR", or the bits and whatever stands beside them.
inline std::string shown_answer(const Case& item, Version oracle = {}) {
  const Result result = reference_result(item, oracle);
  if (result.form == Result::Form::error) return "!" + result.text;
  if (result.form != Result::Form::bits) return result.text;
  return format_bits(format_of(result.type), result.bits) + (result.text.empty() ? "" : " ") +
         result.text;
}

inline bool is_tolerated(const Case& item, const Result& actual) {
  return conversion_of(*item.surface).rules.tolerates({item, reference_result(item), actual});
}

}  // namespace reprdiff::c

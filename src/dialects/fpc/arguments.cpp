#include "dialects/fpc/arguments.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>

#include "dialects/fpc/format.hpp"
#include "dialects/fpc/picture.hpp"
#include "dialects/fpc/routes.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

/// FormatFloat writes into 1,024 bytes without looking, which a picture of this size cannot fill.
constexpr std::size_t max_pattern_size = 255;

std::string too_large() { return std::format("a width or precision is beyond {}", max_precision); }

/// An answer is one line, so the text that goes into it has no control characters.
std::string check_text(const Case& item, std::string_view noun) {
  const std::string& text = item.text_arg(0);
  if (text.size() > max_pattern_size) {
    return std::format("the {} is longer than {} bytes", noun, max_pattern_size);
  }
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; })) {
    return std::format("the {} has a control character", noun);
  }
  return "";
}

std::size_t float_format_index(const Case& item) {
  const auto is_named = [&](std::string_view name) {
    return equal_ignoring_case(name, item.text_arg(0));
  };
  return std::ranges::find_if(float_format_names, is_named) - float_format_names.begin();
}

}  // namespace

std::string check_counts(const Case& item) {
  for (const Arg& arg : item.args) {
    const auto* number = std::get_if<std::int64_t>(&arg);
    if (number != nullptr && std::abs(*number) > max_precision) return too_large();
  }
  return "";
}

std::string check_float_format(const Case& item) {
  if (float_format_index(item) == float_format_names.size()) {
    return std::format("the format must be one of {:n:}", float_format_names);
  }
  return check_counts(item);
}

FloatFormat float_format_of(const Case& item) {
  return static_cast<FloatFormat>(float_format_index(item));
}

std::string check_pattern(const Case& item) {
  if (std::string fault = check_text(item, "format string"); !fault.empty()) return fault;
  const Demands demands = demands_of(item.text_arg(0));
  if (demands.largest_count > max_precision) return too_large();
  if (is_integer(item.type) && item.text_arg(0).contains('*'))
    return "a * would take the value itself for a width";
  if (has_neighbour_arguments(item) && !demands.one_argument) {
    return "on this route the format string must take one argument, without an index";
  }
  return "";
}

std::string check_picture(const Case& item) {
  if (std::string fault = check_text(item, "picture"); !fault.empty()) return fault;
  if (count_sections(item.text_arg(0)) > max_sections) {
    return std::format("the picture has more than {} sections", max_sections);
  }
  return "";
}

}  // namespace reprdiff::fpc

#pragma once

#include <optional>
#include <string_view>

namespace reprdiff {

/// The symptom of a divergence, worst first. docs/findings.md defines each.
enum class Kind : unsigned char {
  invalid_encoding,
  crash,
  hang,
  no_output,
  flaky,
  wrong_value,
  overflow,
  false_zero,
  false_infinity,
  sign,
  wrong_unit,
  bounds,
  refused,
  accepted,
  malformed,
  wrong_end,
  too_few_digits,
  wrong_digits,
  misrounded,
  special,
  digit_count,
  not_shortest,
  not_closest,
  tie,
  escape,
  threshold,
  exponent_style,
  point_style,
  padding,
  quadratic,
  other,
  unsupported,
  not_delivered,
};

inline constexpr int kind_count = static_cast<int>(Kind::not_delivered) + 1;

/// Whether the kind is a different layout of the same value.
constexpr bool is_layout(Kind kind) { return kind >= Kind::threshold && kind <= Kind::padding; }

/// Whether the subject was never given the case, so that nothing was compared.
constexpr bool is_absence(Kind kind) { return kind >= Kind::unsupported; }

/// "too-few-digits".
std::string_view name_of(Kind kind);
std::optional<Kind> parse_kind(std::string_view name);

}  // namespace reprdiff

#pragma once

#include <array>
#include <bitset>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "cases/case.hpp"
#include "number/decimal.hpp"

// What a condition can ask of a case. docs/conditions.md defines each field and tag.

namespace reprdiff {

enum class CaseField : unsigned char {
  surface,
  type,
  route,
  // Of the input:
  value,
  abs,
  exponent,
  digits,
  length,
  text,
  // Of the arguments:
  conversion,
  flags,
  width,
  precision,
  decimals,
  base,
  size,
  align,
  fill,
  operation,
  target,
  index,
  arg1,
  arg2,
  arg3,
  arg4,
};

inline constexpr auto case_field_names = std::to_array<std::string_view>(
    {"surface", "type", "route",      "value", "abs",       "exponent",  "digits",
     "length",  "text", "conversion", "flags", "width",     "precision", "decimals",
     "base",    "size", "align",      "fill",  "operation", "target",    "index",
     "arg1",    "arg2", "arg3",       "arg4"});

enum class CaseTag : unsigned char {
  zero,
  negative,
  special,
  infinity,
  nan,
  subnormal,
  integer,
  power_of_two,
  power_of_ten,
  hex,
  plain_decimal,
  ascii,
};

inline constexpr auto case_tag_names = std::to_array<std::string_view>(
    {"zero", "negative", "special", "infinity", "nan", "subnormal", "integer", "power-of-two",
     "power-of-ten", "hex", "plain-decimal", "ascii"});

constexpr std::string_view name_of(CaseField field) {
  return case_field_names.at(std::to_underlying(field));
}
constexpr std::string_view name_of(CaseTag tag) {
  return case_tag_names.at(std::to_underlying(tag));
}

/// A decimal, an infinity or a NaN. The sign is that of `digits`.
struct FieldNumber {
  Category category = Category::zero;
  Decimal digits;
};
FieldNumber field_number(Decimal digits);
FieldNumber field_number(std::int64_t integer);

/// Numeric order, made total: the zeros are equal, and NaN is above everything.
std::weak_ordering operator<=>(const FieldNumber& a, const FieldNumber& b);
inline bool operator==(const FieldNumber& a, const FieldNumber& b) { return (a <=> b) == 0; }

/// The first choice is for a case that lacks the field. `flags` has each character once, in order.
using FieldValue = std::variant<std::monostate, FieldNumber, std::string>;
std::string as_flags(std::string characters);

/// Some or all of a case's fields, and its tags.
struct CaseFields {
  std::array<FieldValue, case_field_names.size()> values;
  std::bitset<case_tag_names.size()> tags;

  FieldValue& operator[](CaseField field) { return values.at(std::to_underlying(field)); }
  const FieldValue& operator[](CaseField field) const {
    return values.at(std::to_underlying(field));
  }
  bool has(CaseTag tag) const { return tags[std::to_underlying(tag)]; }
};

/// The part of a case that a field comes from. Tags come from the input.
enum class FieldSource : unsigned char { stream, input, arguments };
constexpr FieldSource source_of(CaseField field) {
  return field <= CaseField::route  ? FieldSource::stream
         : field <= CaseField::text ? FieldSource::input
                                    : FieldSource::arguments;
}

/// Sets the fields of one source, which must not have been set before.
void read_fields(const Case& item, FieldSource source, CaseFields& out);

}  // namespace reprdiff

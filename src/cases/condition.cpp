#include "cases/condition.hpp"

#include <algorithm>
#include <bitset>
#include <format>
#include <nlohmann/json.hpp>

#include "cases/case_line.hpp"
#include "cases/surface.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using Shape = Condition::Form;

/// Reads each source of a case's fields when a term first needs it.
class ConditionMatcher {
 public:
  explicit ConditionMatcher(const Case& item) : item_(item) {}

  bool matches(const Condition& condition) {
    const auto matches_part = [this](const Condition& part) { return matches(part); };
    switch (condition.form) {
      case Shape::all: return std::ranges::all_of(condition.parts, matches_part);
      case Shape::any: return std::ranges::any_of(condition.parts, matches_part);
      case Shape::negation: return !matches(condition.parts.front());
      case Shape::tag: return fields(FieldSource::input).has(condition.tag);
      case Shape::comparison: return compares(condition);
    }
    std::unreachable();
  }

 private:
  const CaseFields& fields(FieldSource source) {
    if (!is_read_[std::to_underlying(source)]) read_fields(item_, source, fields_);
    is_read_.set(std::to_underlying(source));
    return fields_;
  }

  /// A float stands for its shortest digits, but also equals its exact ones: 2^63 is itself.
  bool compares(const Condition& condition) {
    const FieldValue& actual = fields(source_of(condition.field))[condition.field];
    const auto* given = std::get_if<FieldNumber>(&actual);
    const auto* wanted = std::get_if<FieldNumber>(&condition.value);
    const bool is_of_bits =
        item_.surface->input == Medium::bits &&
        (condition.field == CaseField::value || condition.field == CaseField::abs);
    if (!is_of_bits || !given || !wanted || given->category != Category::finite ||
        wanted->digits.size() <= given->digits.size() ||
        std::abs(wanted->digits.point() - given->digits.point()) > 1) {
      return condition.holds_for(actual);
    }
    Decimal exact;
    exact_digits(item_.format(), item_.bits, exact);
    exact.negative = given->digits.negative;
    return condition.holds_for(exact == wanted->digits ? condition.value : actual);
  }

  const Case& item_;
  CaseFields fields_;
  std::bitset<3> is_read_;
};

Condition joined_condition(Shape form, std::vector<Condition> parts) {
  if (parts.size() == 1) return std::move(parts.front());
  return {.form = form, .parts = std::move(parts)};
}

/// "2^53", if the number is a power of two that would take longer to write out.
std::string format_power_of_two(const Decimal& number) {
  constexpr int most_plain_digits = 7;
  if (number.size() <= most_plain_digits) return "";
  const Bits bits = nearest(formats::f128, number);
  const Unpacked value = unpack(formats::f128, bits);
  if (value.category != Category::finite || (value.significand & (value.significand - 1)) != 0)
    return "";
  Decimal exact;
  exact_digits(formats::f128, bits, exact);
  if (exact != number) return "";
  return std::format("{}2^{}", number.negative ? "-" : "",
                     value.exponent + bit_length(value.significand) - 1);
}

std::string format_field_number(const FieldNumber& number) {
  const Decimal& digits = number.digits;
  if (number.category == Category::nan) return "nan";
  std::string text = digits.negative ? "-" : "";
  if (number.category == Category::infinity) return text + "inf";
  if (std::string power = format_power_of_two(digits); !power.empty()) return power;
  if (digits.exponent < 5 && digits.point() > -3) return format_decimal(digits);
  append_scientific(text, digits, 0, false, {'e', 1, false});
  return text;
}

}  // namespace

bool Condition::matches(const Case& item) const {
  return is_empty() || ConditionMatcher(item).matches(*this);
}

bool Condition::holds_for(const FieldValue& actual) const {
  if (relation == Relation::equal) return actual == value;
  if (relation == Relation::unequal) return actual != value;
  if (actual.index() != value.index()) return false;
  if (const auto* text = std::get_if<std::string>(&actual)) {
    const auto& part = std::get<std::string>(value);
    return field == CaseField::flags ? std::ranges::includes(*text, part) : text->contains(part);
  }
  const auto* number = std::get_if<FieldNumber>(&actual);
  if (number == nullptr || number->category == Category::nan) return false;
  const std::weak_ordering order = *number <=> std::get<FieldNumber>(value);
  if (order == 0) return relation == Relation::at_most || relation == Relation::at_least;
  return (order < 0) == (relation == Relation::at_most || relation == Relation::below);
}

Condition tag_condition(CaseTag tag) { return {.form = Shape::tag, .tag = tag}; }

Condition comparison_condition(CaseField field, Relation relation, FieldValue value) {
  return {
      .form = Shape::comparison, .field = field, .relation = relation, .value = std::move(value)};
}

Condition negation_of(Condition condition) {
  return {.form = Shape::negation, .parts = {std::move(condition)}};
}

Condition all_of(std::vector<Condition> parts) {
  return joined_condition(Shape::all, std::move(parts));
}

Condition any_of(std::vector<Condition> parts) {
  return joined_condition(Shape::any, std::move(parts));
}

std::string format_field_value(const FieldValue& value) {
  if (const auto* number = std::get_if<FieldNumber>(&value)) return format_field_number(*number);
  const auto* text = std::get_if<std::string>(&value);
  return text != nullptr ? format_json(Json(*text)) : "none";
}

std::string format_condition(const Condition& condition) {
  if (condition.form == Shape::tag) return std::string(name_of(condition.tag));
  if (condition.form == Shape::comparison) {
    return std::format("{} {} {}", name_of(condition.field),
                       relation_symbols.at(std::to_underlying(condition.relation)),
                       format_field_value(condition.value));
  }
  std::vector<std::string> parts;
  for (const Condition& part : condition.parts) {
    const bool is_joined = part.form == Shape::all || part.form == Shape::any;
    parts.push_back(is_joined ? "(" + format_condition(part) + ")" : format_condition(part));
  }
  if (condition.form == Shape::negation) return "not " + parts.front();
  return join(parts, condition.form == Shape::all ? " and " : " or ");
}

}  // namespace reprdiff

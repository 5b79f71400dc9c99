#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "cases/condition_fields.hpp"

// The language of --where, of by-design rules and of bugs: `abs >= 1e16 and not power-of-two`.

namespace reprdiff {

enum class Relation : unsigned char { equal, unequal, at_most, at_least, below, above, contains };

/// Longer symbols come before those that they start with.
inline constexpr auto relation_symbols =
    std::to_array<std::string_view>({"=", "!=", "<=", ">=", "<", ">", "contains"});

/// A test of a case. The default holds for every case.
struct Condition {
  enum class Form : unsigned char { all, any, negation, tag, comparison };

  Form form = Form::all;
  std::vector<Condition> parts;  ///< for the first three forms; a negation has one
  CaseTag tag = CaseTag::zero;
  CaseField field = CaseField::value;
  Relation relation = Relation::equal;
  FieldValue value;

  /// Whether it has no term, and so holds for every case.
  bool is_empty() const { return form == Form::all && parts.empty(); }
  /// May be called from many threads at once.
  bool matches(const Case& item) const;
  /// For a comparison: whether it holds where its field has this value.
  bool holds_for(const FieldValue& actual) const;

  friend bool operator==(const Condition&, const Condition&) = default;
};

Condition tag_condition(CaseTag tag);
Condition comparison_condition(CaseField field, Relation relation, FieldValue value);
Condition negation_of(Condition condition);
/// These give a lone part as it is.
Condition all_of(std::vector<Condition> parts);
Condition any_of(std::vector<Condition> parts);

/// Throws Error with the cause, the text with a mark under the place, and the fields and tags.
Condition parse_condition(std::string_view text);

/// Text that parse_condition() reads back, or "" for an empty condition.
std::string format_condition(const Condition& condition);
/// `1e16`, `2^53`, `"g"` or `none`.
std::string format_field_value(const FieldValue& value);

}  // namespace reprdiff

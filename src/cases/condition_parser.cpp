#include <algorithm>
#include <format>
#include <optional>
#include <ranges>

#include "cases/case_line.hpp"
#include "cases/condition.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"
#include "util/error.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr int deepest_condition = 32;
constexpr int highest_power_of_two = 16'000;

bool holds_numbers(CaseField field) {
  using enum CaseField;
  return (field >= value && field <= length) || (field >= width && field <= base) || field >= index;
}

bool holds_texts(CaseField field) { return !holds_numbers(field) || field >= CaseField::arg1; }

/// 1.5e3, inf, nan or 2^-24, with any sign.
std::optional<FieldNumber> parse_field_number(std::string_view word) {
  Decimal digits;
  if (parse_decimal(word, digits)) return field_number(std::move(digits));
  const bool negative = consume_sign(word);
  if (equal_ignoring_case(word, "inf")) return {{Category::infinity, {.negative = negative}}};
  if (equal_ignoring_case(word, "nan")) return {{Category::nan}};
  const std::optional<int> exponent = consume(word, "2^") ? parse_integer<int>(word) : std::nullopt;
  if (!exponent || *exponent < -highest_power_of_two || *exponent > highest_power_of_two)
    return std::nullopt;
  exact_digits(formats::f128, nearest(formats::f128, rational_power(2, *exponent)), digits);
  digits.negative = negative;
  return field_number(std::move(digits));
}

std::vector<std::string> as_strings(std::span<const std::string_view> names) {
  return {names.begin(), names.end()};
}

/// By recursive descent. `or` binds least, then `and`, then `not`.
class ConditionParser {
 public:
  explicit ConditionParser(std::string_view text) : text_(text), rest_(text) {}

  Condition parse() {
    Condition condition = parse_any(0);
    if (!next_word().empty()) fail("expected `and`, `or` or the end");
    return condition;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    constexpr std::size_t longest_shown = 80;
    const std::string before =
        printable(text_.substr(0, text_.size() - rest_.size()), longest_shown);
    throw Error("bad condition: {}\n  {}{}\n  {}^\nfields: {}\ntags: {}", cause, before,
                printable(rest_, longest_shown), std::string(count_code_points(before), ' '),
                join(as_strings(case_field_names), ", "), join(as_strings(case_tag_names), ", "));
  }

  /// Skips white space, and gives the word or the lone mark that follows without consuming it.
  std::string_view next_word() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    return rest_.substr(0, std::max<std::size_t>(rest_.find_first_of(" \t\r\n()<>=!\"'"), 1));
  }

  bool consume_word(std::string_view word) {
    return equal_ignoring_case(next_word(), word) && consume_ignoring_case(rest_, word);
  }

  Condition parse_any(int depth) {
    std::vector<Condition> parts = {parse_all(depth)};
    while (consume_word("or")) parts.push_back(parse_all(depth));
    return any_of(std::move(parts));
  }

  Condition parse_all(int depth) {
    std::vector<Condition> parts = {parse_term(depth)};
    while (consume_word("and")) parts.push_back(parse_term(depth));
    return all_of(std::move(parts));
  }

  Condition parse_term(int depth) {
    if (depth > deepest_condition) fail("it is nested too deeply");
    if (consume_word("not")) return negation_of(parse_term(depth + 1));
    if (consume_word("(")) {
      Condition inner = parse_any(depth + 1);
      if (!consume_word(")")) fail("expected `)`");
      return inner;
    }
    for (const auto [at, name] : std::views::enumerate(case_tag_names)) {
      if (consume_word(name)) return tag_condition(static_cast<CaseTag>(at));
    }
    for (const auto [at, name] : std::views::enumerate(case_field_names)) {
      if (consume_word(name)) return parse_comparison(static_cast<CaseField>(at));
    }
    const std::string_view word = next_word();
    if (word.empty() || !is_letter(word.front())) fail("expected a field or a tag");
    std::vector<std::string> names = as_strings(case_field_names);
    names.append_range(as_strings(case_tag_names));
    fail(std::format("'{}' is no field or tag{}", printable(word, 40), suggestion(word, names)));
  }

  Relation parse_relation(CaseField field) {
    next_word();
    if (consume(rest_, "==")) return Relation::equal;
    for (const auto [at, symbol] : std::views::enumerate(relation_symbols)) {
      const auto relation = static_cast<Relation>(at);
      const bool fits = relation <= Relation::unequal ||
                        (relation == Relation::contains ? holds_texts : holds_numbers)(field);
      if (fits && consume_ignoring_case(rest_, symbol)) return relation;
    }
    fail(std::format("expected =, !={}{} after {}", holds_numbers(field) ? ", <, <=, >, >=" : "",
                     holds_texts(field) ? ", contains" : "", name_of(field)));
  }

  /// A JSON string, or anything between single quotes.
  std::string consume_quoted() {
    const char quote = rest_.front();
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != quote)
      end += quote == '"' && rest_[end] == '\\' ? 2 : 1;
    if (end >= rest_.size()) fail("the quote is not closed");
    std::string text(rest_.substr(1, end - 1));
    try {
      if (quote == '"') text = parse_json_string(rest_.substr(0, end + 1));
    } catch (const Error&) {
      fail("this is not a JSON string");
    }
    rest_.remove_prefix(end + 1);
    return text;
  }

  FieldValue consume_value(CaseField field) {
    const std::string_view word = next_word();
    if (word == "\"" || word == "'") return consume_quoted();
    if (word.empty() || std::string_view("()<>=!").contains(word.front())) fail("expected a value");
    rest_.remove_prefix(word.size());
    if (equal_ignoring_case(word, "none")) return {};
    if (const auto number = parse_field_number(word); number && holds_numbers(field))
      return *number;
    return std::string(word);
  }

  Condition parse_comparison(CaseField field) {
    const Relation relation = parse_relation(field);
    next_word();
    const std::string_view start = rest_;
    FieldValue value = consume_value(field);
    const auto refuse = [&](std::string_view cause) {
      rest_ = start;
      fail(cause);
    };
    auto* text = std::get_if<std::string>(&value);
    const auto* number = std::get_if<FieldNumber>(&value);
    const bool is_order = relation > Relation::unequal && relation != Relation::contains;
    if (is_order ? !number || number->category == Category::nan : text && !holds_texts(field))
      refuse("expected a number, such as 17, 1e-5 or 2^53");
    if (relation == Relation::contains && !text) refuse("expected a text in quotes");
    if (text && field == CaseField::flags) *text = as_flags(*text);
    if (text && field == CaseField::type) *text = to_lower(*text);
    return comparison_condition(field, relation, std::move(value));
  }

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace

Condition parse_condition(std::string_view text) { return ConditionParser(text).parse(); }

}  // namespace reprdiff

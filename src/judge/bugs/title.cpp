#include "judge/bugs/title.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// A title takes no more qualifiers once it is this long.
constexpr std::size_t longest_title = 72;
constexpr std::size_t longest_reason = 50;

constexpr auto tag_phrases = std::to_array<std::string_view>(
    {"for zero", "for negative values", "for infinity and NaN", "for infinity", "for NaN",
     "for subnormals", "for whole numbers", "for powers of two", "for powers of ten", "for hex", "",
     "for ASCII"});
constexpr auto negated_tag_phrases = std::to_array<std::string_view>(
    {"", "", "", "", "", "", "for fractions", "", "", "", "for unusual spellings", "beyond ASCII"});
static_assert(tag_phrases.size() == case_tag_names.size());
static_assert(negated_tag_phrases.size() == case_tag_names.size());

std::string plain_value(const FieldValue& value) {
  const auto* text = std::get_if<std::string>(&value);
  const bool is_word = text != nullptr && !text->empty() && std::ranges::all_of(*text, [](char c) {
                         return is_letter(c) || is_digit(c) || c == '-' || c == '.';
                       });
  return is_word ? *text : format_field_value(value);
}

/// "a width", "an index", "decimals".
std::string with_article(CaseField field) {
  const std::string_view name = name_of(field);
  return std::format("{}{}",
                     name.ends_with('s')                              ? ""
                     : std::string_view("aio").contains(name.front()) ? "an "
                                                                      : "a ",
                     name);
}

std::string equality_phrase(CaseField field, const std::string& values) {
  if (field == CaseField::surface) return "";
  if (field == CaseField::route) return "on route " + values;
  if (field == CaseField::type || source_of(field) == FieldSource::input) {
    if (field == CaseField::length && values == "0") return "for an empty text";
    const bool is_count = field == CaseField::digits || field == CaseField::length;
    return is_count ? "" : (field == CaseField::abs ? "at " : "for ") + values;
  }
  if (field >= CaseField::arg1) return "with argument " + values;
  return values == "none" ? std::format("without {}", with_article(field))
                          : std::format("with {} {}", name_of(field), values);
}

std::string comparison_phrase(const Condition& term) {
  const std::string value = format_field_value(term.value);
  if (term.relation == Relation::equal)
    return equality_phrase(term.field,
                           term.field == CaseField::text ? value : plain_value(term.value));
  if (term.relation == Relation::unequal)
    return term.value.index() == 0 ? "with " + with_article(term.field) : "";
  if (term.relation == Relation::contains)
    return term.field == CaseField::flags ? "with flag " + value : "with " + value + " in the text";
  const std::string_view word = term.relation == Relation::at_least  ? "from"
                                : term.relation == Relation::at_most ? "up to"
                                : term.relation == Relation::below   ? "below"
                                                                     : "above";
  if (term.field == CaseField::abs) return std::format("{} {}", word, value);
  if (term.field == CaseField::digits) return std::format("{} {} digits", word, value);
  return std::format("with {} {} {}", name_of(term.field), word, value);
}

/// "" for a term that only makes an exception, or has no short wording.
std::string phrase_of(const Condition& term) {
  using Form = Condition::Form;
  if (term.form == Form::tag) return std::string(tag_phrases.at(std::to_underlying(term.tag)));
  if (term.form == Form::comparison) return comparison_phrase(term);
  const Condition& first = term.parts.front();
  if (term.form == Form::negation)
    return std::string(
        first.form == Form::tag ? negated_tag_phrases.at(std::to_underlying(first.tag)) : "");
  const bool is_choice = std::ranges::all_of(term.parts, [&](const Condition& part) {
    return part.form == Form::comparison && part.relation == Relation::equal &&
           part.field == first.field && part.value.index() != 0;
  });
  std::vector<std::string> parts;
  parts.reserve(term.parts.size());
  for (const Condition& part : term.parts)
    parts.push_back(is_choice ? plain_value(part.value) : phrase_of(part));
  const bool is_of_one_field =
      std::ranges::count(term.parts, first.field, &Condition::field) == std::ssize(term.parts);
  const bool has_none = std::ranges::any_of(term.parts, [](const Condition& part) {
    return part.form == Form::comparison && part.value.index() == 0;
  });
  if (term.form == Form::all || !is_of_one_field || has_none || std::ranges::contains(parts, ""))
    return "";
  return is_choice ? equality_phrase(first.field, join(parts, ", ")) : join(parts, " or ");
}

/// The detail as the group has it: with its numbers, if those are always the same.
std::string shared_detail(const FailureGroup& group, const FailedCase& typical) {
  if (typical.symptom != Symptom::refused && typical.symptom != Symptom::accepted)
    return typical.detail;
  const auto error_of = [&](const FailedCase* failure) -> const std::string& {
    const Divergence& seen = *failure->divergence;
    return (typical.symptom == Symptom::refused ? seen.actual : seen.expected).text;
  };
  const std::string& error = error_of(&typical);
  return std::ranges::count(group, error, error_of) == std::ssize(group) ? error : typical.detail;
}

std::string action_of(Symptom symptom, const Comparison& example, const std::string& cause,
                      std::string_view full_detail) {
  const std::string detail = printable(full_detail, 40);
  std::string action(traits_of(symptom).phrase);
  if (symptom == Symptom::other_error) action = "gives " + detail;
  if (symptom == Symptom::refused) action = "fails with " + detail;
  if (symptom == Symptom::accepted) action = "misses the error " + detail;
  if (symptom == Symptom::unsupported) {
    // A compiler's message ends with its point.
    const std::string& reason =
        (example.actual.is_answer() ? example.expected : example.actual).text;
    const std::size_t start = reason.size() > longest_reason
                                  ? reason.find(": ", reason.size() - longest_reason)
                                  : reason.npos;
    action +=
        ": " + printable(start == reason.npos ? reason : reason.substr(start + 2), longest_reason);
  }
  if (symptom == Symptom::inexact && example.actual.form == Result::Form::bits)
    action = "gets the last bits wrong";
  if (!cause.empty()) action = printable(cause);
  action.front() = to_upper(action.front());
  return action;
}

}  // namespace

std::string title_of(const FailureGroup& group, const Condition& when, bool is_sharp) {
  const FailedCase& typical = typical_of(group);
  std::string title = action_of(typical.symptom, typical.comparison(), typical.cause_text,
                                shared_detail(group, typical));
  std::uint64_t alike = 0;
  for (const FailedCase* failure : group)
    alike += failure->symptom == typical.symptom ? failure->count : 0;
  if (typical.cause == nullptr && alike * 3 < count_of(group) * 2) title += ", and more,";
  // A model says for itself which inputs it spoils, but not where it was found.
  const auto is_told = [&](const Condition& term) {
    const Condition& first = term.parts.empty() ? term : term.parts.front();
    const bool is_of_input =
        first.form != Condition::Form::comparison || source_of(first.field) == FieldSource::input;
    if (typical.cause != nullptr) return !is_of_input && first.field == CaseField::route;
    // A bound that only fences in scattered cases is no part of the fault.
    const bool is_bound = first.form == Condition::Form::comparison &&
                          first.relation > Relation::unequal &&
                          first.relation != Relation::contains;
    if (is_bound && (!is_sharp ||
                     (first.field == CaseField::abs && first.value == FieldValue(field_number(0)))))
      return false;
    const bool is_about_tag =
        typical.symptom == Symptom::special || typical.symptom == Symptom::lost_sign_of_zero ||
        typical.symptom == Symptom::added_sign_of_zero ||
        (typical.symptom == Symptom::lost_sign && first.tag == CaseTag::negative);
    return first.form != Condition::Form::tag || !is_about_tag;
  };
  std::string last_word;
  for (const Condition& term :
       when.form == Condition::Form::all ? std::span(when.parts) : std::span(&when, 1)) {
    std::string phrase = is_told(term) ? phrase_of(term) : "";
    if (phrase.empty()) continue;
    const std::string word = phrase.substr(0, phrase.find(' '));
    if (last_word == "from" && word == "below") phrase.replace(0, word.size(), "to");
    phrase = word == last_word ? "," + phrase.substr(word.size()) : " " + phrase;
    if (title.size() + phrase.size() > longest_title && !last_word.empty()) break;
    title += printable(phrase, longest_title);
    last_word = word;
  }
  if (title.ends_with(',')) title.pop_back();
  return title;
}

std::string bare_title(const Bug& bug) {
  return action_of(bug.symptom, bug.example.comparison(), bug.cause,
                   detail_of(bug.symptom, bug.example.comparison()));
}

}  // namespace reprdiff

#include "dialects/python/text/tables.hpp"

#include <format>
#include <utility>

#include "judge/strings/arguments.hpp"
#include "judge/strings/units.hpp"

namespace reprdiff::python {
namespace {

/// Whether the text is UTF-8, if lone surrogates are allowed.
bool is_string_text(std::string_view text) {
  std::string again;
  append_units(again, units_of(text, Unit::code_point), Unit::code_point);
  return again == text;
}

}  // namespace

CaseRule crossed_text_rule(std::function<std::vector<std::string>()> make_texts,
                           std::vector<Args> all_args) {
  return [make_texts = std::move(make_texts), all_args = std::move(all_args)](
             Case item, const std::function<void(const Case&)>& add) {
    const std::vector<std::string> texts = make_texts();
    for (const Args& args : all_args) {
      item.args = args;
      for (const std::string& text : texts) {
        item.text = text;
        add(item);
      }
    }
  };
}

std::string fault_in_any_text(const Case& item) {
  if (item.text.size() > max_string_bytes)
    return std::format("the text is longer than the limit of {} bytes", max_string_bytes);
  bool is_text = item.surface->input == Medium::bytes || is_string_text(item.text);
  for (const Arg& arg : item.args) {
    if (const auto* text = std::get_if<std::string>(&arg))
      is_text = is_text && is_string_text(*text);
  }
  return is_text ? "" : "a string is not UTF-8, even with surrogates allowed";
}

void classify_texts_as(Kind kind, Rules& rules) {
  rules.classify = [kind](const Comparison& comparison) {
    const bool are_texts = comparison.expected.form == Result::Form::text &&
                           comparison.actual.form == Result::Form::text;
    return are_texts ? std::optional(kind) : std::nullopt;
  };
}

}  // namespace reprdiff::python

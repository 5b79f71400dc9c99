#include "judge/stray_marks.hpp"

#include <algorithm>
#include <ranges>

#include "util/text.hpp"

namespace reprdiff {
namespace {

/// The signs in a text, other than that of an exponent.
struct Signs {
  int count = 0;
  bool trails = false;
  bool is_apart = false;  ///< a space follows a leading one
};

Signs signs_in(std::string_view text) {
  Signs signs;
  bool is_past_start = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    is_past_start |= is_digit(text[at]) || is_letter(text[at]);
    if (text[at] != '+' && text[at] != '-') continue;
    const char next = at + 1 < text.size() ? text[at + 1] : '\0';
    if (at > 1 && is_letter(text[at - 1]) && is_digit(next)) continue;
    ++signs.count;
    signs.trails |= is_past_start;
    signs.is_apart |= !is_past_start && next == ' ';
  }
  return signs;
}

/// As a fill or as literal text. The three marks left out belong to the syntax of formats.
bool is_in_arguments(const Case& item, char mark) {
  return !std::string_view("%#:").contains(mark) && std::ranges::any_of(item.args, [&](auto& arg) {
    const auto* text = std::get_if<std::string>(&arg);
    return text != nullptr && text->contains(mark);
  });
}

/// Without the parts of a special's name that look like marks: `nan(0x1)` and `1.#INF`.
std::string without_special_marks(std::string_view text) {
  std::string bare = fill_in(to_lower(text), {{"1.#", ""}});
  const std::size_t payload = bare.find("nan(");
  const std::size_t end = bare.find(')', payload);
  return end == std::string::npos ? bare : bare.erase(payload + 3, end - payload - 2);
}

}  // namespace

bool has_stray_marks(const Comparison& comparison) {
  const auto [item, expected, actual] = comparison;
  const Signs wanted = signs_in(expected.text);
  const Signs given = signs_in(actual.text);
  const bool fills_with_signs = wanted.count > 1;
  if (!fills_with_signs && (given.count > 1 || (given.trails && !wanted.trails))) return true;
  if (given.is_apart && !wanted.is_apart && item.args.empty()) return true;

  const bool may_be_special = actual.text.find_first_of("(#") != std::string::npos;
  const std::string bare = may_be_special ? without_special_marks(actual.text) : "";
  const std::string_view text = may_be_special ? bare : actual.text;
  return std::ranges::any_of(std::views::enumerate(text), [&](const auto& entry) {
    const auto [at, mark] = entry;
    const bool joins_digits = mark == '_' && at > 0 && is_digit(text[at - 1]) &&
                              at + 1 < std::ssize(text) && is_digit(text[at + 1]);
    return !is_digit(mark) && !is_letter(mark) && !std::string_view(" .,+-").contains(mark) &&
           !joins_digits && !expected.text.contains(mark) && !is_in_arguments(item, mark);
  });
}

}  // namespace reprdiff

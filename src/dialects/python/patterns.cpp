#include "dialects/python/patterns.hpp"

#include <algorithm>
#include <format>
#include <optional>
#include <tuple>

#include "cases/pairwise.hpp"
#include "dialects/python/draws.hpp"
#include "dialects/python/surfaces.hpp"
#include "number/printf.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

constexpr std::string_view stars = "*.*";

/// Only a spec's fill may be past ASCII, since CPython would read other scripts' digits as a width.
std::string fault_in_argument(std::string_view text, bool is_spec) {
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; }))
    return "the argument has a control character";
  if (text.size() > 200) return "the argument is longer than the limit of 200 bytes";
  for (const std::size_t size = text.size(); !text.empty();) {
    if (consume_count(text) > max_precision)
      return std::format("a width or precision is past the limit of {}", max_precision);
    if (text.empty()) break;
    const bool is_fill = text.size() == size;
    const std::optional<char32_t> code_point = consume_code_point(text);
    if (!code_point ||
        (is_spec && *code_point >= 0x80 && (!is_fill || text.find_first_of("<>=^") != 0))) {
      return "only the fill of a spec may be other than ASCII";
    }
  }
  return "";
}

Choices each_letter(std::string_view letters) {
  Choices choices;
  for (const char letter : letters) choices.emplace_back(1, letter);
  return choices;
}

std::vector<Args> as_arguments(const std::vector<std::string>& texts) {
  std::vector<Args> all;
  all.reserve(texts.size());
  for (const std::string& text : texts) all.push_back({text});
  return all;
}

}  // namespace

std::string fault_in_pattern(const Case& item) {
  const std::string& pattern = item.text_arg(0);
  if (item.args.size() > 1) {
    const std::size_t star = pattern.find_first_not_of("-+ #0", 1);
    if (!pattern.starts_with('%') || star == std::string::npos ||
        pattern.size() != star + stars.size() + 1 || pattern.substr(star, stars.size()) != stars ||
        !is_letter(pattern.back())) {
      return "with a width and a precision, the pattern must be like \"%-*.*f\"";
    }
  }
  return fault_in_argument(pattern_of(item), false);
}

std::string fault_in_spec(const Case& item) { return fault_in_argument(item.text_arg(0), true); }

bool pattern_fits_route(const Case& item) {
  if (!is_on_route(item, "mapping")) return is_accepted_if_constant(item);
  return item.text_arg(0).rfind('%') == 0 && !is_refused(item);
}

bool spec_fits_route(const Case& item) {
  if (is_on_route(item, "locale")) return item.text_arg(0).find_first_of("{}") == std::string::npos;
  return !has_constants(item) ||
         (item.text_arg(0).find_first_of("{}\"\\\x7F") == std::string::npos &&
          is_accepted_if_constant(item));
}

const std::string& pattern_of(const Case& item) {
  if (item.args.size() == 1) return item.text_arg(0);
  thread_local std::string pattern;
  // A negative width means the flag "-", and a negative precision means zero.
  pattern = fill_in(
      item.text_arg(0),
      {{stars,
        std::format("{}.{}", item.integer_arg(1) == 0 ? "" : std::to_string(item.integer_arg(1)),
                    std::max(item.integer_arg(2), 0))}});
  return pattern;
}

std::vector<Args> covering_patterns(std::string_view conversions) {
  std::vector<Args> all = as_arguments(covering_texts({{"%"},
                                                       {"", "-"},
                                                       {"", "+", " ", "+ "},
                                                       {"", "#"},
                                                       {"", "0"},
                                                       {"", "1", "9", "30"},
                                                       {"", ".", ".0", ".1", ".7", ".25"},
                                                       each_letter(conversions)},
                                                      3));
  for (const char conversion : conversions) {
    for (const auto& [flags, width, precision] :
         {std::tuple("", 12, 3), {"0", -12, 0}, {"+0", 12, -1}, {"-#", 0, 20}}) {
      all.push_back({std::format("%{}{}{}", flags, stars, conversion), width, precision});
    }
  }
  return all;
}

std::vector<Args> covering_specs(std::string_view types,
                                 const std::function<bool(const std::string&)>& is_valid) {
  Choices type_choices = each_letter(types);
  type_choices.emplace_back();
  const auto specs = [&](const Choices& aligns, const Choices& signs, const Choices& widths,
                         const Choices& precisions, int strength) {
    return as_arguments(covering_texts(
        {aligns, signs, {"", "#"}, {"", "0"}, widths, {"", ",", "_"}, precisions, type_choices},
        strength, is_valid));
  };
  std::vector<Args> all =
      specs({"", "<", ">", "^", "=", "*<", "*>", "*^", "*=", "0<", "0=", "é^", "<<"},
            {"", "+", "-", " ", "z", "+z"}, {"", "1", "8", "9", "10", "11", "30"},
            {"", ".0", ".1", ".7", ".25"}, 2);
  all.append_range(specs({"", "<", "*="}, {"", "+"}, {"", "12"}, {"", ".0", ".3"}, 3));
  // The sign, the prefix and the zeros share the front of a field, so every mix of them is tried.
  for (const char* front : {"0", "#", "#0", "+0", "+#", "+#0", " 0", " #", " #0"}) {
    for (const std::string& type : type_choices)
      all.push_back({std::format("{}12{}", front, type)});
  }
  // Zeros that pad are grouped too, and what is left over depends on the width.
  for (const std::string& spec : covering_texts(
           {{"", "+"}, {"", "#"}, {"0"}, {"8", "9", "10", "11", "12"}, {",", "_"}, type_choices}, 3,
           is_valid)) {
    if (is_valid(spec)) all.push_back({spec});
  }
  return all;
}

void append_drawn_pattern_flags(std::string& pattern, Random& random) {
  append_run(random, pattern, "-+ #0", random.between(0, 3));
  if (random.one_in(2)) append_integer(pattern, random.between(1, 30));
}

void append_drawn_spec_flags(std::string& spec, Random& random) {
  if (random.one_in(2)) {
    maybe_append(spec, random, 2, {"*", "0", "_", " ", "<", "é", "日"});
    spec += random.pick(std::string_view("<>=^"));
  }
  maybe_append(spec, random, 3, {"+", "-", " "});
  maybe_append(spec, random, 16, {"z"});
  maybe_append(spec, random, 4, {"#"});
  maybe_append(spec, random, 4, {"0"});
  if (!random.one_in(4)) append_integer(spec, random.between(1, 30));
  maybe_append(spec, random, 3, {",", "_"});
}

}  // namespace reprdiff::python

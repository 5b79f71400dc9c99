#include "cases/unicode.hpp"

#include <algorithm>
#include <vector>

#include "util/embedded.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

std::vector<CharacterRun> read_character_runs() {
  std::vector<CharacterRun> runs;
  for (const std::string_view line : split(trim(embedded_file("tables/unicode.txt")), '\n')) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string_view> words = split(line, ' ');
    const std::vector<std::string_view> version = split(words.size() > 2 ? words[2] : "0.0", '.');
    const char32_t first = parse_integer<unsigned>(words[0], 16).value_or(0);
    if (!runs.empty()) runs.back().last = first - 1;
    runs.push_back(
        {first,
         U'\U0010FFFF',
         words[1],
         {parse_integer<int>(version[0]).value_or(0), parse_integer<int>(version[1]).value_or(0)}});
  }
  return runs;
}

const CharacterRun& run_of(char32_t code_point) {
  return *std::ranges::lower_bound(character_runs(), code_point, {}, &CharacterRun::last);
}

}  // namespace

std::span<const CharacterRun> character_runs() {
  static const std::vector<CharacterRun> runs = read_character_runs();
  return runs;
}

std::string_view general_category(char32_t code_point, Version unicode) {
  const CharacterRun& run = run_of(code_point);
  return run.since > unicode ? "Cn" : run.category;
}

int decimal_digit_value(char32_t code_point, Version unicode) {
  if (general_category(code_point, unicode) != "Nd") return -1;
  // Unicode keeps each script's digits together, from zero to nine.
  return static_cast<int>(code_point - run_of(code_point).first) % 10;
}

}  // namespace reprdiff

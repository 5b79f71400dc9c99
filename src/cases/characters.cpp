#include "cases/characters.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <ranges>
#include <set>
#include <string_view>
#include <utility>

#include "cases/unicode.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::string_view astral_character = "\U0001D518";
constexpr char32_t plane_size = 0x10000;

template <typename Item>
std::vector<Item> without_repeats(std::vector<Item> items) {
  std::set<Item> seen;
  std::erase_if(items, [&](const Item& item) { return !seen.insert(item).second; });
  return items;
}

std::string string_of(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) append_utf8(text, character);
  return text;
}

void draw_characters(Random& random, char32_t (*draw)(Random&), bool has_surrogates, Case& item) {
  item.text.clear();
  for (int left = random.between(1, random.one_in(2) ? 2 : 8); left > 0; --left) {
    const char32_t character = random.one_in(4) ? U'a' : draw(random);
    const bool is_fit = has_surrogates || general_category(character) != "Cs";
    append_utf8(item.text, is_fit ? character : U'\uFFFD');
  }
}

char32_t draw_escaped_character(Random& random) {
  static const std::vector<char32_t> escaped = escaped_characters();
  static const std::vector<char32_t> spaces = space_characters();
  if (random.one_in(4)) return random.pick(std::u32string_view(U"'\"\\\n"));
  if (random.one_in(8)) return random.between(0xD800, 0xDFFF);
  return random.pick(random.one_in(4) ? spaces : escaped);
}

void draw_malformed_bytes(std::uint64_t, Random& random, Case& item) {
  static const std::vector<std::string> shapes = malformed_utf8();
  std::string& bytes = item.text;
  bytes.clear();
  for (int left = random.between(1, 4); left > 0; --left) {
    if (random.one_in(3)) {
      bytes += random.pick(shapes);
    } else {
      append_utf8(bytes, draw_categorised_character(random));
    }
    if (random.one_in(6)) bytes.pop_back();
  }
  if (!bytes.empty() && random.one_in(3)) {
    char& changed = bytes[random.below(bytes.size())];
    changed = static_cast<char>(changed ^ (1 << random.between(3, 7)));
  }
}

void draw_any_bytes(std::uint64_t, Random& random, Case& item) {
  item.text.clear();
  const int highest = random.pick({0x7F, 0xFF, 0xFF});
  for (int left = random.between(0, 12); left > 0; --left)
    item.text += static_cast<char>(random.between(0, highest));
}

}  // namespace

std::vector<char32_t> characters_of_each_category() {
  std::map<std::pair<char32_t, std::string_view>, std::pair<char32_t, char32_t>> ends;
  std::map<std::pair<Version, std::string_view>, char32_t> added;
  for (const CharacterRun& run : character_runs()) {
    added.try_emplace({run.since, run.category}, run.first);
    if (run.since != Version{0, 0}) continue;
    for (char32_t plane = run.first / plane_size; plane <= run.last / plane_size; ++plane) {
      const char32_t first = std::max<char32_t>(run.first, plane * plane_size);
      ends.try_emplace({plane, run.category}, first, first).first->second.second =
          std::min<char32_t>(run.last, plane * plane_size + plane_size - 1);
    }
  }
  std::vector<char32_t> characters;
  for (const auto& [first, last] : ends | std::views::values)
    characters.insert(characters.end(), {first, last});
  characters.append_range(added | std::views::values);
  return without_repeats(characters);
}

std::vector<char32_t> escaped_characters() {
  auto characters = std::views::iota(U'\0', U'\x100') | std::ranges::to<std::vector>();
  characters.insert(characters.end(),
                    {0x100,  0x7FF,   0x800,   0xFFF,   0x1000,   0x2028,  0x2029, 0xD7FF,
                     0xD800, 0xDBFF,  0xDC00,  0xDFFF,  0xE000,   0xFEFF,  0xFFFD, 0xFFFE,
                     0xFFFF, 0x10000, 0x1F600, 0xFFFFF, 0x100000, 0x10FFFF});
  return characters;
}

std::vector<char32_t> space_characters() {
  std::vector<char32_t> characters = {'\t', '\n', '\v',  '\f',   '\r',   0x1C,   0x1D,
                                      0x1E, 0x1F, 0x85,  0x00,   0x08,   0x0E,   0x1B,
                                      0x7F, 0xAD, 0x120, 0x180E, 0x200B, 0x2060, 0xFEFF};
  for (const CharacterRun& run : character_runs()) {
    if (run.category.starts_with('Z'))
      characters.append_range(std::views::iota(run.first, char32_t{run.last + 1}));
  }
  return characters;
}

std::vector<char32_t> digit_characters_of_each_script() {
  std::vector<char32_t> characters = {U'²', U'½', U'Ⅷ', U'①', U'五'};
  for (const CharacterRun& run : character_runs()) {
    for (char32_t zero = run.first; run.category == "Nd" && zero < run.last; zero += 10)
      characters.insert(characters.end(), {zero, zero + 9});
  }
  return characters;
}

std::vector<std::string> as_strings(const std::vector<char32_t>& characters) {
  std::vector<std::string> strings;
  for (const char32_t character : characters) append_utf8(strings.emplace_back(), character);
  return strings;
}

std::vector<std::string> surrogate_strings() {
  std::vector<std::string> strings;
  for (const std::string& lone :
       as_strings({0xD800, 0xDBFF, 0xDC00, 0xDC7F, 0xDC80, 0xDCFF, 0xDD00, 0xDFFF})) {
    strings.insert(strings.end(), {lone, lone + std::string(astral_character),
                                   std::string(astral_character) + lone});
  }
  const std::u32string parts = {0xD83D, 0xDCA9, U'a'};
  for (const auto [a, b, c] : std::views::cartesian_product(parts, parts, parts)) {
    strings.push_back(string_of(std::u32string{a, b}));
    strings.push_back(string_of(std::u32string{a, b, c}));
  }
  return without_repeats(strings);
}

std::vector<std::string> malformed_utf8() {
  // Each range of the Unicode standard's table of well-formed sequences, and each gap in it.
  constexpr std::string_view leads =
      "\x80\xBF\xC0\xC1\xC2\xDF\xE0\xE1\xED\xEF\xF0\xF1\xF4\xF5\xF8\xFC\xFE\xFF";
  std::vector<std::string> shapes;
  for (const char lead : leads) {
    const auto length = std::clamp(std::countl_one(static_cast<unsigned char>(lead)), 1, 6);
    const std::string_view seconds = lead == '\xE0' || lead == '\xED'   ? "\x80\x9F\xA0\xBF"
                                     : lead == '\xF0' || lead == '\xF4' ? "\x80\x8F\x90\xBF"
                                                                        : "\x80\xBF";
    for (const char second : seconds) {
      const std::string whole = lead + std::string(length - 1, second);
      for (int kept = 1; kept <= length; ++kept) shapes.push_back(whole.substr(0, kept));
      if (length <= 4) shapes.push_back(whole + second);
    }
  }
  shapes = without_repeats(shapes);
  std::vector<std::string> sequences = shapes;
  for (const std::string& shape : shapes)
    sequences.insert(sequences.end(), {"a" + shape + "z", shape + "é"});
  return sequences;
}

std::vector<std::string> escape_sequences() {
  std::vector<std::string> escapes;
  for (char c = ' '; c <= '~'; ++c) escapes.push_back({'\\', c});
  escapes.emplace_back("\\é");
  for (const std::string_view whole :
       {"\\000",       "\\101",       "\\177",       "\\200",       "\\377",       "\\400",
        "\\777",       "\\x00",       "\\x41",       "\\x7f",       "\\x80",       "\\xE9",
        "\\xff",       "\\u0000",     "\\u0041",     "\\u00e9",     "\\u07FF",     "\\u0800",
        "\\u20aC",     "\\ud800",     "\\uDFFF",     "\\uffff",     "\\U00000041", "\\U0000d800",
        "\\U0001F600", "\\U0010ffff", "\\U00110000", "\\UFFFFFFFF", "\\u{41}",     "\\u{1F600}",
        "\\u{10FFFF}", "\\u{110000}"}) {
    escapes.insert(escapes.end(), {std::string(whole), std::string(whole) + "1"});
  }
  for (const std::string_view whole : {"\\101", "\\xe9", "\\u20ac", "\\U0001f600", "\\u{e9}"}) {
    for (std::size_t kept = 2; kept < whole.size(); ++kept) {
      const std::string start(whole.substr(0, kept));
      escapes.insert(escapes.end(), {start, start + "8g"});
    }
  }
  escapes.insert(escapes.end(), {"\\ud83d\\ude00", "\\ude00\\ud83d", "\\\\n", "\\\\\\n"});
  escapes = without_repeats(escapes);
  for (const std::size_t at : std::views::iota(0UZ, escapes.size())) {
    escapes.push_back(
        std::string(astral_character).append(escapes[at]).append(astral_character).append(">"));
  }
  return escapes;
}

char32_t draw_categorised_character(Random& random) {
  const CharacterRun& run = random.pick(character_runs());
  if (random.one_in(8)) return random.below(0x110000);
  return random.one_in(2) ? random.pick({run.first, run.last})
                          : run.first + random.below(run.last - run.first + 1);
}

std::vector<Generator> character_generators(bool has_surrogates) {
  const auto family = [=](const char* name, char32_t (*draw)(Random&)) {
    return Generator{name, [=](std::uint64_t, Random& random, Case& item) {
                       draw_characters(random, draw, has_surrogates, item);
                     }};
  };
  return {family("categories", draw_categorised_character),
          family("escaped", draw_escaped_character)};
}

std::vector<Generator> byte_generators() {
  return {{"malformed", draw_malformed_bytes}, {"bytes", draw_any_bytes}};
}

}  // namespace reprdiff

#include "dialects/fpc/integer_cases.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <utility>

#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "cases/pairwise.hpp"
#include "dialects/fpc/case_rules.hpp"
#include "dialects/fpc/generators.hpp"
#include "dialects/fpc/integers.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

using CaseSink = std::function<void(const Case&)>;

struct Prefix {
  std::string_view text;
  int base;
};
/// Those of literals come first.
constexpr std::array<Prefix, 7> prefixes = {
    {{"", 10}, {"$", 16}, {"&", 8}, {"%", 2}, {"0x", 16}, {"X", 16}, {"0X", 16}}};
constexpr int literal_prefixes = 4;

std::string spelt(const Integer& value, const Prefix& prefix, bool upper_case = true,
                  int zeros = 0) {
  std::string text = value < 0 ? "-" : "";
  text.append(prefix.text).append(zeros, '0');
  append_digits(text, value, prefix.base, upper_case);
  return text;
}

/// Adds each value that the type holds, with each of the usual arguments.
void add_held(Case item, const std::vector<Integer>& values, const CaseSink& add) {
  const std::vector<Args>& usual = item.surface->table_args;
  for (const Integer& value : values) {
    if (!can_hold(item.type, value)) continue;
    set_integer(item, value);
    for (std::size_t at = 0; at < std::max<std::size_t>(usual.size(), 1); ++at) {
      if (!usual.empty()) item.args = usual[at];
      add(item);
    }
  }
}

/// The ends of the words in every base, and for the widest types every boundary in decimal and
/// every power of two in hex.
std::vector<std::string> integer_texts(Type type, int prefix_count) {
  std::vector<std::string> texts;
  const int width = format_of(type).width;
  for (const Integer& value : word_edge_integers()) {
    const bool is_near_end = std::abs(bit_length(value) - width) <= 1 || bit_length(value) < 7;
    for (int at = 0; at < (is_near_end ? prefix_count : 1); ++at)
      texts.push_back(spelt(value, prefixes[at], at % 2 == 1));
  }
  for (int at = 0; at < prefix_count; ++at) {
    const Prefix& prefix = prefixes[at];
    const Integer each_digit =
        integer_from_digits(digit_characters.substr(0, prefix.base), prefix.base);
    texts.insert(texts.end(), {spelt(each_digit, prefix), spelt(each_digit, prefix, false),
                               spelt(10, prefix, true, 1), spelt(10, prefix, true, 70)});
  }
  if (width < 64) return texts;
  for (const Integer& value : boundary_integers()) texts.push_back(value.get_str());
  for (int bits = 0; bits <= 68; ++bits) texts.push_back(spelt(Integer(1) << bits, prefixes[1]));
  for (const Integer& value : long_integers()) texts.push_back(value.get_str());
  return texts;
}

CaseRule integer_text_rule(int prefix_count, int most_refused) {
  return [=](const Case& item, const CaseSink& add) {
    text_rule([&] { return integer_texts(item.type, prefix_count); }, most_refused)(item, add);
  };
}

void draw_integer_text(Random& random, Case& item, int prefix_count, int extra_bits) {
  const int width = random.one_in(4) ? 64 : item.format().width;
  const Integer value = draw_integer(random, width + extra_bits);
  const Prefix& prefix = prefixes[random.one_in(2) ? 0 : random.below(prefix_count)];
  const bool upper_case = random.one_in(2);
  item.text = spelt(value, prefix, upper_case, random.one_in(8) ? random.between(1, 30) : 0);
}

void draw_damaged_integer(std::uint64_t, Random& random, Case& item) {
  draw_integer_text(random, item, prefixes.size(), 2);
  damage_text(random, item.text, " \t+-.,_$&%0x8aGe");
  if (trim(item.text, " \t").empty()) item.text.clear();  // Val has no steady answer to blanks
}

void draw_integer_literal(std::uint64_t, Random& random, Case& item) {
  draw_integer_text(random, item, literal_prefixes, 0);
  // A literal that the compiler refuses takes a run of its own.
  if (!integer_literal(item.text, item.type)) item.text.erase(0, 1);
}

int draw_count(Random& random) {
  if (!random.one_in(16)) return random.between(0, 24);
  return random.one_in(2) ? random.between(-3, -1) : random.between(25, 300);
}

}  // namespace

void add_integer_cases(Surface& surface, std::vector<Args> (*make_arguments)()) {
  surface.only_own_generators = true;
  surface.generators = integer_generators();
  surface.case_rules.emplace_back(
      [](const Case& item, const CaseSink& add) { add_held(item, boundary_integers(), add); });
  if (make_arguments != nullptr)
    surface.case_rules.push_back(argument_rule([=](Type) { return make_arguments(); }));
}

void add_integer_text_cases(Surface& surface) {
  surface.only_own_generators = true;
  surface.generators = {
      {"bases", [](std::uint64_t, Random& random,
                   Case& item) { draw_integer_text(random, item, prefixes.size(), 2); }},
      {"spellings", draw_damaged_integer}};
  surface.case_rules = {integer_text_rule(prefixes.size(), INT_MAX),
                        text_rule(integer_grammar_texts)};
}

void add_integer_literal_cases(Surface& surface) {
  surface.only_own_generators = true;
  surface.generators = {{"bases", draw_integer_literal}};
  surface.case_rules = {integer_text_rule(literal_prefixes, 0)};
}

void add_rounding_cases(Surface& surface) {
  surface.case_rules.emplace_back([](Case item, const CaseSink& add) {
    for (const Bits bits : floats_near_integers(item.format())) {
      item.bits = bits;
      add(item);
    }
  });
}

void add_integer_to_real_cases(Surface& surface) {
  add_integer_cases(surface);
  surface.case_rules.emplace_back([](const Case& item, const CaseSink& add) {
    add_held(item, integers_hard_for(format_of(result_type_of(item))), add);
  });
}

std::vector<Args> integer_patterns() {
  return as_arguments(covering_texts({{"%", "%0:", "<%"},
                                      {"", "-"},
                                      {"", "1", "08", "30"},
                                      {"", ".", ".0", ".1", ".5", ".17", ".32"},
                                      {"d", "u", "x", "D", "X"},
                                      {"", "%%", ">"}}));
}

void draw_integer_field(Random& random, Case& item) {
  item.args.resize(random.one_in(3) ? 0 : 1);
  if (!item.args.empty()) item.args[0] = draw_count(random);
}

void draw_hex_digits(Random& random, Case& item) { item.args = {draw_count(random)}; }

void draw_radix(Random& random, Case& item) {
  const int base = random.pick({2, 8, 16});
  item.args = {base, random.between(0, random.one_in(16) ? 255 : 70)};
}

void draw_integer_pattern(Random& random, Case& item) {
  item.args.resize(1);
  std::string& pattern = item.reset_text_arg(0) = "%";
  if (random.one_in(2)) {
    if (random.one_in(2)) pattern += random.pick(std::string_view("--0"));
    append_integer(pattern, std::abs(draw_count(random)));
  }
  if (random.one_in(2)) append_integer(pattern += '.', std::abs(draw_count(random)));
  pattern += random.pick(std::string_view(random.one_in(32) ? "DUXsgf" : "dux"));
}

}  // namespace reprdiff::fpc

#include "dialects/c/integers/texts.hpp"

#include "cases/grammar.hpp"
#include "cases/integers.hpp"
#include "dialects/c/integers/numeral.hpp"

namespace reprdiff::c {
namespace {

std::string spelt_in_base(const Integer& value, int base, bool upper_case = false) {
  std::string text = value < 0 ? "-" : "";
  append_digits(text, value, base, upper_case);
  return text;
}

}  // namespace

std::vector<std::string> texts_in_base(int base) {
  if (base == 0) base = 10;
  std::vector<std::string> texts;
  for (const int digit : {base - 1, base / 2}) {
    texts.push_back(spelt_in_base(digit * (base + 1), base, true));
    texts.push_back(spelt_in_base(-digit * (base + 1), base));
  }
  for (const char beside : std::string_view("/:@[`{")) texts.push_back({'1', beside});
  if (base < max_base) texts.push_back({'1', digit_characters[base], '1'});

  for (const int bits : {31, 32, 63, 64}) {
    const Integer end = power(2, bits);
    // Readers compare with end / base, and then look at the last digit.
    const Integer last_run = end / base * base;
    for (const Integer& value :
         std::vector<Integer>{end - 1, end, end + 1, last_run - 1, last_run + base}) {
      texts.push_back(spelt_in_base(value, base));
      texts.push_back(spelt_in_base(-value, base, true));
    }
    for (const Integer& value : std::vector<Integer>{end * 3 / 2, end * 2 - 3, end * base + 7})
      texts.push_back(spelt_in_base(value, base));
    texts.push_back(spelt_in_base(end * end * base, base) + "!");
  }
  return texts;
}

std::vector<std::string> integer_shapes() {
  std::vector<std::string> texts = integer_grammar_texts();
  for (const char space : white_space) texts.push_back({space, space, '-', '1', '0'});
  texts.append_range(Choices{"\b10", "\03410", "\u00A010", "1\u00B2", "\uFF11", "0x0x1", "0b0b1"});
  for (const int length : {20, 70, 300, 5000}) {
    texts.push_back(std::string(length, '0') + "101");
    texts.push_back("0x" + std::string(length, '0') + "101");
    texts.push_back(std::string(length, ' ') + "101");
  }
  return texts;
}

std::vector<std::string> decimal_boundaries() {
  std::vector<std::string> texts;
  for (const Integer& value : boundary_integers()) texts.push_back(value.get_str());
  for (const Integer& value : long_integers()) texts.push_back(value.get_str());
  return texts;
}

void append_integer_spelling(Random& random, int base, int max_bits, std::string& out) {
  const Integer value = draw_integer(random, max_bits);
  append_run(random, out, white_space, random.pick({0, 0, 0, 0, 1, 3}));
  out += value < 0 ? "-" : random.pick({"", "", "", "+"});
  const bool needs_prefix = base == 0;
  if (needs_prefix) base = random.pick({10, 10, 16, 16, 8, 2});
  if (needs_prefix || random.one_in(2)) {
    if (base == 16) out += random.pick({"0x", "0X"});
    if (base == 2) out += random.pick({"0b", "0B"});
    if (base == 8) out += '0';
  }
  append_run(random, out, "0", random.pick({0, 0, 0, 0, 0, 0, 1, 30}));
  append_digits(out, value, base, random.one_in(3));
}

void damage_text(Random& random, std::string& text) {
  const std::size_t at = random.below(text.size() + 1);
  switch (random.below(4)) {
    case 0: text.resize(at); break;
    case 1: text.insert(at, 1, random.pick(std::string_view(" +-.,_'()edfpxL"))); break;
    default: break;
  }
}

}  // namespace reprdiff::c

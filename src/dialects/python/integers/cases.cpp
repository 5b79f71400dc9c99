#include "dialects/python/integers/cases.hpp"

#include <string>
#include <utility>

#include "cases/grammar.hpp"
#include "cases/integer_value.hpp"
#include "cases/integers.hpp"
#include "dialects/python/characters.hpp"
#include "dialects/python/draws.hpp"
#include "dialects/python/patterns.hpp"
#include "dialects/python/printing.hpp"
#include "judge/strings/samples.hpp"
#include "util/text.hpp"

namespace reprdiff::python {
namespace {

using AddIntegerCase = std::function<void(const Case&)>;

constexpr int longest_drawn_integer = 1400;

void cross_integers(Case& item, const std::vector<Args>& all_args,
                    const std::vector<Integer>& values, const AddIntegerCase& add) {
  for (const Args& args : all_args) {
    item.args = args;
    for (const Integer& value : values) {
      set_integer(item, value);
      add(item);
    }
  }
}

std::string spelt_in_base(const Integer& value, int base, std::string_view prefix = "",
                          bool upper_case = false) {
  std::string text = value < 0 ? "-" : "";
  append_digits(text += prefix, value, base, upper_case);
  return text;
}

std::string spelt_with_prefix(const Integer& value, char letter) {
  return spelt_in_base(value, base_of_letter(letter), prefix_of_letter(letter), letter == 'X');
}

/// Numbers on both sides of each word's end, with underscores between groups of digits.
std::vector<std::string> grouped_integers() {
  std::vector<std::string> texts;
  Result grouped;
  for (const char* spec : {"_", "#_x"}) {
    for (const int bits : {29, 31, 32, 62, 63, 64, 65, 200}) {
      print_formatted(power(2, bits), spec, {}, grouped);
      texts.push_back(grouped.text);
    }
  }
  return texts;
}

/// Chooses a character too if `type` is c.
char draw_integer_type(Random& random, Case& item, std::string_view types) {
  const char type = random.pick(types);
  if (type == 'c')
    set_integer(item,
                random.one_in(16) ? random.pick({-1, 0x110000}) : int(draw_character(random)));
  return type;
}

void insert_underscores(std::string& text, Random& random) {
  for (std::size_t at = text.size(); at-- > 1;) {
    const bool is_in_prefix = at <= 2 && text[at - 1] == '0' && is_letter(text[at]);
    if (random.one_in(5) && digit_value(text[at - 1]) < max_base && !is_in_prefix)
      text.insert(at, 1, '_');
  }
}

}  // namespace

CaseRule integer_rule(std::vector<Integer> (*make_values)()) {
  return [make_values](Case item, const AddIntegerCase& add) {
    const std::vector<Args>& usual = item.surface->table_args;
    cross_integers(item, usual.empty() ? std::vector<Args>(1) : usual, make_values(), add);
  };
}

CaseRule integer_argument_rule(std::function<std::vector<Args>()> make_args) {
  return [make_args = std::move(make_args)](Case item, const AddIntegerCase& add) {
    cross_integers(item, make_args(), {0, -1234, 171, Integer(power(2, 64) + 0xABCDEF)}, add);
  };
}

CaseRule crossing_rule(std::vector<Args> all_args, std::vector<Integer> (*make_values)()) {
  return [all_args = std::move(all_args), make_values](Case item, const AddIntegerCase& add) {
    cross_integers(item, all_args, make_values(), add);
  };
}

std::vector<Integer> character_integers() {
  return {'A',   0x7F,   0x80,    0xE9,     0xFF,     0x100, 0x7FF,
          0x800, 0xFFFF, 0x10000, 0x10FFFF, 0x110000, -1,    Integer(power(2, 32) + 'A')};
}

std::vector<Integer> integers_at_digit_limit() {
  return {power(10, max_integer_digits) - 1, power(10, max_integer_digits)};
}

void add_rounded_integers(Case item, const AddIntegerCase& add) {
  cross_integers(item, item.surface->table_args, word_edge_integers(), add);
  for (int places = 1; places < 40; ++places) {
    std::vector<Integer> values;
    for (const int tenths : {5, 15, 25, -25, 995}) {
      for (const int step : {0, -1, 1}) values.emplace_back(tenths * power(10, places - 1) + step);
    }
    cross_integers(item, {{-places}}, values, add);
  }
}

void draw_integer_decimals(Random& random, Case& item) {
  item.args.assign(random.one_in(8) ? 0 : 1,
                   random.between(-1 - static_cast<int>(item.text.size()), 1));
}

void add_integer_texts(Case item, const AddIntegerCase& add) {
  const auto add_text = [&](std::string text, Args args) {
    item.text = std::move(text);
    item.args = std::move(args);
    add(item);
  };
  for (const auto values : {boundary_integers, long_integers}) {
    for (const Integer& value : values()) add_text(value.get_str(), {});
  }
  for (const std::string& text : integer_grammar_texts()) {
    for (const Args& args : {Args{}, {0}, {16}, {2}, {8}, {36}}) add_text(text, args);
  }
  for (const char letter : {'x', 'o', 'b'}) {
    for (const Integer& value : word_edge_integers())
      add_text(spelt_with_prefix(value, letter), {0});
  }
  for (const std::string& text : grouped_integers()) {
    add_text(text, {0});
    add_text(text, text.starts_with("0x") ? Args{16} : Args{});
  }
  for (const Integer& value : integers_at_digit_limit()) {
    for (const Args& args : {Args{}, {16}, {12}}) add_text(value.get_str(), args);
  }
  for (const Integer& value : boundary_integers()) add_text(spelt_in_base(value, 16), {16});
  for (int base = 2; base <= max_base; ++base) {
    const Integer each_digit = integer_from_digits(digit_characters.substr(0, base), base);
    for (const bool upper_case : {false, true})
      add_text(spelt_in_base(each_digit, base, "", upper_case), {base});
    // The first digit that the base lacks, or the character after the last letter.
    add_text(base < max_base ? std::string{'1', digit_characters[base]} : "1{", {base});
    for (const int bits : {31, 32, 63, 64, 130}) {
      add_text(spelt_in_base(power(2, bits), base), {base});
      add_text(spelt_in_base(1 - power(2, bits), base), {base});
    }
  }
  for (const int base : {1, 37, -1, -16, 256 + 10}) add_text("0", {base});
  for (const char* text : {"1/", "1:", "1@", "1[", "1`", "1.0", "1e3", "\r\n1\r\n", "0b1", "0b_1"})
    for (const Args& args : {Args{}, {12}, {36}}) add_text(text, args);
  for (const std::string& text : {std::string("1\0", 2),
                                  std::string("1\0"
                                              "2",
                                              3),
                                  std::string(300, '0') + '7'})
    add_text(text, {});
  for (const std::string& text : with_other_spaces_and_digits("17")) add_text(text, {});
}

std::vector<std::string> integer_literals() {
  std::vector<std::string> texts;
  for (const char letter : {'d', 'x', 'X', 'o', 'b'}) {
    for (const Integer& value : letter == 'd' ? boundary_integers() : word_edge_integers())
      texts.push_back(spelt_with_prefix(value, letter));
  }
  for (const Integer& value : long_integers()) {
    if (value > 0) texts.insert(texts.end(), {value.get_str(), spelt_with_prefix(value, 'x')});
  }
  texts.append_range(grouped_integers());
  texts.append_range(integer_grammar_texts());
  return texts;
}

void draw_integer_pattern(Random& random, Case& item) {
  item.args.resize(1);
  const char type = draw_integer_type(random, item, "dddiuxxXoocsrfeg");
  std::string& pattern = item.reset_text_arg(0) += '%';
  if (!random.one_in(4)) append_drawn_pattern_flags(pattern, random);
  if (random.one_in(3)) append_integer(pattern += '.', random.between(0, 30));
  maybe_append(pattern, random, 32, {"l", "h", "L", "%", "b"});
  pattern += type;
}

void draw_integer_spec(Random& random, Case& item) {
  item.args.resize(1);
  const char type = draw_integer_type(random, item, "  dddxxXobbcnfeg%");
  std::string& spec = item.reset_text_arg(0);
  if (!random.one_in(4)) append_drawn_spec_flags(spec, random);
  if (random.one_in(std::string_view("feg%").contains(type) ? 2 : 32))
    append_integer(spec += '.', random.between(0, 20));
  maybe_append(spec, random, 64, {",", "_", "._", ".", "s", "+"});
  if (type != ' ') spec += type;
}

void draw_integer_digits(std::uint64_t, Random& random, Case& item) {
  const int base = random.one_in(2) ? random.pick({10, 10, 16, 2, 8}) : random.between(2, max_base);
  const Integer value = draw_integer(random, longest_drawn_integer);
  item.text = spelt_in_base(value, base, "", random.one_in(4));
  item.args.assign(base == 10 && !random.one_in(4) ? 0 : 1, base);
}

void draw_integer_spelling(std::uint64_t, Random& random, Case& item) {
  const char letter = random.pick(std::string_view("ddxXob"));
  item.text = spelt_with_prefix(draw_integer(random, 70), letter);
  if (random.one_in(3)) insert_underscores(item.text, random);
  if (random.one_in(6)) item.text.insert(0, random.pick({"+", "0", "00", "0_"}));
  if (random.one_in(3)) {
    insert_somewhere(
        item.text, random,
        {"_", "__", " ", ".", "-", "+", ",", "0x", "0b", "8", "g", "L", "٣", "７", "²"});
  }
  surround_with_spaces(item.text, random);
  const int base = random.pick({0, 0, base_of_letter(letter), base_of_letter(letter), 10, 16, 36});
  item.args.assign(base == 10 && random.one_in(2) ? 0 : 1, base);
}

void draw_integer_literal(std::uint64_t, Random& random, Case& item) {
  const char letter = random.pick(std::string_view("dddxXob"));
  item.text = spelt_with_prefix(draw_integer(random, longest_drawn_integer), letter);
  if (random.one_in(4)) insert_underscores(item.text, random);
}

}  // namespace reprdiff::python

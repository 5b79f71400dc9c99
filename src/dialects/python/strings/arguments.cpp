#include "dialects/python/strings/arguments.hpp"

#include <algorithm>
#include <format>

#include "dialects/python/strings/models.hpp"
#include "judge/strings/samples.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python::strings {
namespace {

constexpr int max_width = 1000;
/// Past both ends of every short string in the table, in any unit.
constexpr int farthest_index = 12;

constexpr std::monostate none;

/// An ASCII string keeps its whole case ASCII.
const char* draw_fill(Random& random, const Case& item) {
  const bool is_ascii = count_code_points(item.text) == item.text.size();
  return is_ascii ? random.pick({"*", "0"}) : random.pick({"*", "0", "é", "日", "😀"});
}

/// The text's first character, or a letter if it has none.
char32_t first_character(std::string_view text) {
  return text.empty() ? U'l' : consume_code_point(text).value_or(U'l');
}

int draw_width(Random& random, const Case& item) {
  const int length = count_units(item.text, random.one_in(2) ? Unit::byte : Unit::code_point);
  return std::clamp(length + random.between(-2, 5), 1, max_width);
}

void append_field_size(Random& random, const Case& item, std::string& out) {
  if (!random.one_in(8)) append_integer(out, draw_width(random, item));
  if (random.one_in(3)) append_integer(out += '.', std::abs(draw_position(random, item.text)));
}

std::string fault_in_width(int width) {
  return width > max_width ? std::format("the width is past the limit of {}", max_width) : "";
}

}  // namespace

StringArguments index_arguments() {
  std::vector<Args> listed = integer_args(-farthest_index, farthest_index);
  listed.insert(listed.end(), {{70}, {-70}, {INT32_MAX}, {INT32_MIN}});
  const auto draw = [](Random& random, Case& item) {
    item.args = {draw_position(random, item.text)};
  };
  return {.listed = listed, .draw = draw, .are_positions = true};
}

StringArguments slice_arguments() {
  const auto draw = [](Random& random, Case& item) {
    item.args.assign(2, none);
    for (Arg& bound : item.args) {
      if (!random.one_in(4)) bound = draw_position(random, item.text);
    }
    if (random.one_in(2)) item.args.emplace_back(random.pick({1, 2, 3, 7, -1, -1, -2, -3, 0}));
  };
  return {
      .listed = {{1, 3},           {0, 1},          {1, 2},       {2, 4},          {3, 1},
                 {1, -1},          {-3, -1},        {-99, 99},    {65, 70},        {1, none},
                 {2, none},        {-1, none},      {-2, none},   {99, none},      {none, 2},
                 {none, -1},       {none, -99},     {none, none}, {none, none, 2}, {none, none, -1},
                 {none, none, -2}, {none, none, 0}, {1, none, 2}, {-2, none, -1},  {99, none, -3},
                 {none, 1, -1},    {none, -99, -1}, {0, 4, 3},    {3, 0, -1},      {1, 3, -1}},
      .draw = draw,
      .are_positions = true};
}

StringArguments search_arguments() {
  std::vector<Args> listed = needle_arguments().listed;
  listed.insert(listed.end(), {{"l", 3},
                               {"l", -2},
                               {"l", -99},
                               {"", 3},
                               {"", 6},
                               {"l", 0, 3},
                               {"語", 1, -1},
                               {"l", 2, 99}});
  const auto draw = [](Random& random, Case& item) {
    start_with_needle(random, random.pick({1, 1, 2, 3}), item);
    for (std::size_t at = 1; at < item.args.size(); ++at)
      item.args[at] = draw_position(random, item.text);
  };
  return {.listed = listed, .draw = draw, .are_positions = true};
}

StringArguments part_test_arguments() {
  StringArguments arguments = search_arguments();
  arguments.listed = needle_arguments().listed;
  return arguments;
}

std::vector<Args> rarer_search_arguments() {
  std::vector<Args> all = search_arguments().listed;
  std::erase_if(all, [](const Args& args) { return args.size() == 1; });
  all.insert(all.end(), {{"l", 2}, {"o", 4}, {"", 3, 2}});
  return all;
}

StringArguments pair_arguments() {
  const auto draw = [](Random& random, Case& item) {
    start_with_needle(random, 2, item);
    item.reset_text_arg(1) = random.one_in(4) ? "" : draw_fill(random, item);
  };
  return {{{"l", "€"}, {"é", "e"}, {"😀", ""}, {"日本", "x"}, {"", "-"}}, draw};
}

StringArguments code_point_arguments() {
  const auto draw = [](Random& random, Case& item) {
    item.args = {random.one_in(16) ? random.pick({-1, 0x110000, INT32_MAX})
                                   : static_cast<int>(first_character(item.text))};
    item.text.clear();
  };
  const auto check = [](const Case& item) -> std::string {
    if (!item.text.empty()) return "the text must be empty; the code point is the argument";
    const auto code_point = static_cast<char32_t>(item.integer_arg(0));
    return code_point < U' ' || is_surrogate(code_point)
               ? "a control character or a surrogate cannot be printed on a line"
               : "";
  };
  return {{{0x41},
           {0x7F},
           {0x80},
           {0xE9},
           {0xFF},
           {0x100},
           {0x7FF},
           {0x800},
           {0x20AC},
           {0xD7FF},
           {0xE000},
           {0xFFFF},
           {0x10000},
           {0x1F600},
           {0x10FFFF},
           {0x110000},
           {-1}},
          draw,
          check};
}

StringArguments character_arguments() {
  const auto draw = [](Random& random, Case& item) {
    if (random.one_in(8)) return;
    const char32_t character = first_character(item.text);
    item.text.clear();
    append_utf8(item.text, character);
  };
  return {.draw = draw};
}

StringArguments width_arguments() {
  return {{{8}, {-1}, {0}, {2}, {5}},
          [](Random& random, Case& item) { item.args = {draw_width(random, item)}; },
          [](const Case& item) { return fault_in_width(item.integer_arg(0)); }};
}

StringArguments justify_arguments() {
  StringArguments arguments = width_arguments();
  arguments.listed.insert(arguments.listed.end(), {{7, "*"}, {6, "é"}, {4, "😀"}, {4, "ab"}});
  arguments.draw = [](Random& random, Case& item) {
    item.args = {draw_width(random, item)};
    if (random.one_in(2))
      item.args.emplace_back(random.one_in(16) ? random.pick({"", "ab"}) : draw_fill(random, item));
  };
  return arguments;
}

StringArguments percent_arguments() {
  const auto draw = [](Random& random, Case& item) {
    item.args.resize(1);
    std::string& pattern = item.reset_text_arg(0) += random.pick({"%", "%-"});
    append_field_size(random, item, pattern);
    pattern += 's';
  };
  const auto check = [](const Case& item) {
    const std::optional<Field> field = parse_percent_field(item.text_arg(0));
    return field ? fault_in_width(std::max(field->width, field->precision.value_or(0)))
                 : "the pattern must be %[-][width][.precision] and then s or c";
  };
  return {{{"%8s"}, {"%s"}, {"%-8s"}, {"%2s"}, {"%.2s"}, {"%5.3s"}}, draw, check};
}

StringArguments format_arguments() {
  const auto draw = [](Random& random, Case& item) {
    item.args.resize(1);
    std::string& spec = item.reset_text_arg(0);
    if (random.one_in(2)) spec += draw_fill(random, item);
    if (!spec.empty() || !random.one_in(4)) spec += random.pick({'<', '>', '^'});
    append_field_size(random, item, spec);
  };
  const auto check = [](const Case& item) {
    const std::optional<Field> field = parse_format_field(item.text_arg(0));
    return field ? fault_in_width(std::max(field->width, field->precision.value_or(0)))
                 : "the spec must be [[fill]align][width][.precision][s], and the fill no brace";
  };
  return {{{">8"}, {""}, {"8"}, {"<2"}, {"*^7"}, {"é>6"}, {".2"}, {"^5.3"}}, draw, check};
}

}  // namespace reprdiff::python::strings

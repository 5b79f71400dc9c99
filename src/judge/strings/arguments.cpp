#include "judge/strings/arguments.hpp"

#include <algorithm>
#include <format>

#include "judge/strings/units.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

std::string fault_in_string(std::string_view text, bool may_be_malformed) {
  if (text.size() > max_string_bytes)
    return std::format("a string is longer than the limit of {} bytes", max_string_bytes);
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' '; }))
    return "a string has a control character";
  return may_be_malformed || is_utf8(text) ? "" : "a string is not UTF-8";
}

std::vector<Args> listed_needles() {
  return {{"l"}, {""}, {"é"}, {"e"}, {"語"}, {"😀"}, {"lo"}, {"日本"}, {"héllo"}, {"è"}};
}

/// Overwrites `out` with a run of the text's own characters, which may be empty.
void draw_part(Random& random, std::string_view text, std::string& out) {
  thread_local Units characters;
  split_units(text, Unit::code_point, characters);
  const std::size_t start = random.below(characters.size());
  const std::size_t length = random.pick({0, 1, 1, 1, 1, 2, 2, 3});
  out.clear();
  append_units(out, UnitsView(characters).substr(start, length), Unit::code_point);
}

}  // namespace

std::string fault_in_strings(const Case& item, const StringArguments& arguments,
                             bool may_be_malformed) {
  std::string fault = fault_in_string(item.text, may_be_malformed);
  for (const Arg& arg : item.args) {
    const auto* text = std::get_if<std::string>(&arg);
    if (fault.empty() && text != nullptr) fault = fault_in_string(*text, false);
  }
  return fault.empty() && arguments.check != nullptr ? arguments.check(item) : fault;
}

std::string describe_shape(std::string_view shape) {
  const std::string names =
      fill_in(shape, {{"s", "string, "}, {"i", "integer, "}, {"-", "null, "}});
  return std::format("[{}]", trim(names, ", "));
}

StringArguments needle_arguments() {
  return {listed_needles(), [](Random& random, Case& item) { start_with_needle(random, 1, item); }};
}

StringArguments part_arguments() {
  const auto draw = [](Random& random, Case& item) {
    item.args.resize(1);
    draw_part(random, item.text, item.reset_text_arg(0));
  };
  const auto check = [](const Case& item) -> std::string {
    return item.text.contains(item.text_arg(0)) ? "" : "the needle must be in the text";
  };
  return {listed_needles(), draw, check};
}

std::vector<Args> integer_args(int first, int last) {
  std::vector<Args> all;
  for (int value = first; value <= last; ++value) all.push_back({value});
  return all;
}

void start_with_needle(Random& random, std::size_t count, Case& item) {
  item.args.resize(count);
  std::string& needle = item.reset_text_arg(0);
  draw_part(random, item.text, needle);
  if (random.one_in(8)) needle = item.text;
  if (!needle.empty() && random.one_in(4)) needle.back() ^= 1;
}

}  // namespace reprdiff

#include <cstdint>
#include <functional>

#include "dialects/fpc/hooks.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/strings/models.hpp"
#include "dialects/fpc/strings/source.hpp"
#include "dialects/fpc/strings/types.hpp"
#include "judge/strings/arguments.hpp"
#include "judge/strings/loop.hpp"
#include "judge/strings/samples.hpp"
#include "util/utf8.hpp"

namespace reprdiff::fpc::strings {
namespace {

/// What an operation's text may be.
enum class Input {
  utf8,
  any_bytes,
  surrogates,  ///< UTF-8 in which a lone surrogate may have three bytes
};

struct Operation {
  StringModel model;
  StringArguments arguments;
  Input input = Input::utf8;
  /// What the result counts, if not the unit of the case's type.
  std::optional<Unit> unit;
};

/// Never far outside the string, where a subject without range checks would only crash.
int draw_index(Random& random, const Case& item) {
  return random.between(-2, static_cast<int>(elements_of(item.text, item.type).size()) + 2);
}

StringArguments index_arguments() {
  const auto draw = [](Random& random, Case& item) { item.args = {draw_index(random, item)}; };
  return {.listed = integer_args(-1, 11), .draw = draw};
}

StringArguments copy_arguments() {
  const auto draw = [](Random& random, Case& item) {
    item.args = {draw_index(random, item), draw_index(random, item)};
    if (random.one_in(64)) item.args[random.below(2)] = random.pick({INT32_MAX, INT32_MIN});
  };
  std::vector<Args> listed = {{2, 2}, {1, 1}, {1, 0}, {2, -1}, {-1, -1}, {65, 5}, {2, 999}};
  for (int index = -1; index <= 11; ++index) listed.push_back({index, 3});
  return {.listed = listed, .draw = draw, .are_positions = true};
}

StringArguments first_element_arguments() {
  const auto draw = [](Random&, Case& item) {
    if (item.text.empty()) item.text = "é";
  };
  const auto check = [](const Case& item) -> std::string {
    return item.text.empty() ? "the text must not be empty" : "";
  };
  return {.draw = draw, .check = check};
}

StringArguments code_point_arguments() {
  const auto draw = [](Random& random, Case& item) {
    item.text.clear();
    item.args = {static_cast<int>(draw_character(random))};
  };
  const auto check = [](const Case& item) -> std::string {
    if (!item.text.empty()) return "the text must be empty; the code point is the argument";
    return static_cast<char32_t>(item.integer_arg(0)) > last_code_point
               ? "the code point must be from 0 to 1114111"
               : "";
  };
  return {{{0x41}, {0}, {0xFF}, {0x100}, {0x20AC}, {0xD800}, {0xFFFF}, {0x10000}, {0x10FFFF}},
          draw,
          check};
}

/// Whether the text is what some UTF-16 units come to, lone surrogates included.
bool is_utf16(std::string_view text) {
  std::string again;
  append_units(again, units_of(text, Unit::utf16), Unit::utf16);
  return again == text;
}

std::string fault_in_case(const Operation& operation, const Case& item) {
  if (operation.input == Input::surrogates && !is_utf16(item.text))
    return "the text must be UTF-8, in which a lone surrogate may have three bytes";
  return fault_in_strings(item, operation.arguments, operation.input != Input::utf8);
}

/// Lead bytes of every length, each with any number of continuation bytes.
void draw_malformed(std::uint64_t, Random& random, Case& item) {
  item.text.clear();
  for (int left = random.between(1, 3); left > 0; --left) {
    append_run(random, item.text, "l\x80\xC0\xC1\xC2\xDF\xE0\xE6\xED\xEF\xF0\xF4\xF5\xF8\xFC\xFF",
               1);
    append_run(random, item.text, "\x80\x8F\x90\x9F\xA0\xBE\xBF",
               random.between(0, random.one_in(8) ? 8 : 3));
  }
}

void draw_surrogates(std::uint64_t, Random& random, Case& item) {
  Units units;
  for (int left = random.between(1, 5); left > 0; --left)
    units += random.pick<char32_t>({U'l', U'é', 0xD800, 0xDBFF, 0xDC00, 0xDFFF, 0xFFFF});
  item.text.clear();
  append_units(item.text, units, Unit::utf16);
}

std::vector<Generator> generators_for(Input input) {
  std::vector<Generator> generators = string_generators();
  if (input == Input::any_bytes) generators.push_back({"malformed", draw_malformed});
  if (input == Input::surrogates) generators.push_back({"surrogates", draw_surrogates});
  return generators;
}

/// Whether Copy has to clamp its index or its count.
bool reaches_outside(const Case& item) {
  const std::int64_t start =
      std::int64_t{item.integer_arg(0)} - string_type(item.type).first_index();
  return start < 0 || item.integer_arg(1) < 0 ||
         start + item.integer_arg(1) > std::ssize(elements_of(item.text, item.type));
}

SurfaceHooks hooks_for(const Operation& operation) {
  const StringSemantics semantics{
      .model = operation.model,
      .native_unit =
          [unit = operation.unit](Type type) { return unit.value_or(string_type(type).unit); },
      .bounds_error = range_error,
      .tests_bounds = operation.arguments.are_positions ? reaches_outside : nullptr,
      .indexes_by_find = operation.model == model_poscopy};
  const auto complete = [=](Conversion& conversion) {
    conversion.surface.check = std::bind_front(fault_in_case, operation);
    conversion.surface.table_args = operation.arguments.listed;
    conversion.surface.draw_args = operation.arguments.draw;
    conversion.surface.generators = generators_for(operation.input);
    conversion.rules = unit_rules(semantics);
  };
  return {
      .reference = string_reference(semantics), .complete = complete, .variable = string_variable};
}

}  // namespace

void add_hooks(Hooks& hooks) {
  const auto add = [&](const std::string& name, const Operation& operation) {
    hooks.surfaces["string." + name] = hooks_for(operation);
  };
  add("length", {model_length});
  add("index", {model_index, index_arguments()});
  add("ord", {model_ord, first_element_arguments()});
  add("copy", {model_copy, copy_arguments()});
  add("pos", {model_pos, needle_arguments()});
  add("poscopy", {model_poscopy, part_arguments()});
  add("loop", {model_loop, loop_arguments()});
  add("encode", {model_encode, {}, Input::surrogates});
  add("decode", {model_decode, {}, Input::any_bytes, Unit::utf16});
  add("toucs4", {model_toucs4, {}, Input::surrogates, Unit::code_point});
  add("ucs4char", {model_ucs4char, code_point_arguments()});
  hooks.surfaces["string.index"].amend = notice_late_error;
  hooks.surfaces["string.ucs4char"].variable = nullptr;  // it takes no string
  add_encodings(hooks);
}

}  // namespace reprdiff::fpc::strings

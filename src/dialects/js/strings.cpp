#include "dialects/js/strings.hpp"

#include <algorithm>
#include <cstdint>
#include <format>
#include <functional>
#include <tuple>

#include "cases/characters.hpp"
#include "cases/common_rules.hpp"
#include "dialects/js/reading.hpp"
#include "judge/strings/arguments.hpp"
#include "judge/strings/samples.hpp"
#include "judge/strings/unit_rules.hpp"
#include "manifest/inputs.hpp"
#include "util/text.hpp"

// Each model counts in the unit that it is given. JavaScript's own is the UTF-16 unit.

namespace reprdiff::js {
namespace {

constexpr int widest_padding = 10'000;

/// A case's string and its arguments, in some unit.
class Operands {
 public:
  Operands(const Case& item, Counting counting)
      : item_(item), unit_(counting.index), units_(units_of(item.text, unit_)) {}

  UnitsView units() const { return units_; }
  std::int64_t size() const { return std::ssize(units_); }
  Units text(std::size_t index) const { return units_of(item_.text_arg(index), unit_); }
  std::int64_t number(std::size_t index, std::int64_t absent = 0) const {
    return index < item_.args.size() ? item_.integer_arg(index) : absent;
  }
  /// A position that is held to the string.
  std::int64_t clamped(std::size_t index, std::int64_t absent) const {
    return std::clamp<std::int64_t>(number(index, absent), 0, size());
  }
  /// The same, where a negative one counts from the end.
  std::int64_t relative(std::size_t index, std::int64_t absent) const {
    const std::int64_t at = number(index, absent);
    return std::clamp<std::int64_t>(at < 0 ? at + size() : at, 0, size());
  }
  bool has(std::int64_t at) const { return at >= 0 && at < size(); }

  void give(Result& out, UnitsView units) const { append_units(out.start_text(), units, unit_); }
  void give_range(Result& out, std::int64_t first, std::int64_t end) const {
    give(out, units().substr(first, std::max(first, end) - first));
  }
  void give_unit(Result& out, std::int64_t at, std::string_view outside) const {
    has(at) ? give_range(out, at, at + 1) : out.set(Result::Form::text, outside);
  }

 private:
  const Case& item_;
  Unit unit_;
  Units units_;
};

void give_number(Result& out, std::int64_t number) { append_integer(out.start_text(), number); }
void give_truth(Result& out, bool holds) { out.set(Result::Form::text, holds ? "true" : "false"); }

void model_length(const Case& item, Counting counting, Result& out) {
  give_number(out, count_units(item.text, counting.index));
}

void model_char_at(const Case& item, Counting counting, Result& out) {
  Operands(item, counting).give_unit(out, item.integer_arg(0), "");
}

void model_element(const Case& item, Counting counting, Result& out) {
  Operands(item, counting).give_unit(out, item.integer_arg(0), "undefined");
}

void model_at(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  s.give_unit(out, s.number(0) + (s.number(0) < 0 ? s.size() : 0), "undefined");
}

void model_char_code_at(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  s.has(s.number(0)) ? give_number(out, s.units()[s.number(0)])
                     : out.set(Result::Form::text, "NaN");
}

void model_code_point_at(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  if (!s.has(s.number(0))) return out.set(Result::Form::text, "undefined");
  s.give(out, s.units().substr(s.number(0), 4));
  give_number(out, units_of(out.text, Unit::code_point).front());
}

void model_index_of(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  give_number(out, static_cast<std::int64_t>(s.units().find(s.text(0), s.clamped(1, 0))));
}

void model_last_index_of(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  give_number(out, static_cast<std::int64_t>(s.units().rfind(s.text(0), s.clamped(1, s.size()))));
}

void model_includes(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  give_truth(out, s.units().substr(s.clamped(1, 0)).contains(s.text(0)));
}

void model_starts_with(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  give_truth(out, s.units().substr(s.clamped(1, 0)).starts_with(s.text(0)));
}

void model_ends_with(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  give_truth(out, s.units().substr(0, s.clamped(1, s.size())).ends_with(s.text(0)));
}

void model_slice(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  s.give_range(out, s.relative(0, 0), s.relative(1, s.size()));
}

void model_substring(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  const auto [first, end] = std::minmax({s.clamped(0, 0), s.clamped(1, s.size())});
  s.give_range(out, first, end);
}

void model_substr(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  s.give_range(out, s.relative(0, 0), s.relative(0, 0) + s.clamped(1, s.size()));
}

template <bool at_start>
void model_pad(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  const Units fill = item.args.size() > 1 ? s.text(1) : U" ";
  Units padding;
  while (!fill.empty() && s.size() + std::ssize(padding) < s.number(0))
    padding += fill[padding.size() % fill.size()];
  s.give(out, at_start ? padding.append(s.units()) : padding.insert(0, s.units()));
}

void model_trim(const Case& item, Counting counting, Result& out) {
  const Operands s(item, counting);
  UnitsView kept = s.units();
  while (!kept.empty() && is_space(kept.front())) kept.remove_prefix(1);
  while (!kept.empty() && is_space(kept.back())) kept.remove_suffix(1);
  s.give(out, kept);
}

/// What an operation's arguments are.
enum class Takes { nothing, position, range, needle, padding };

bool is_out_of_range(const Case& item) {
  const int size = count_units(item.text, Unit::utf16);
  return std::ranges::any_of(item.args, [&](const Arg& arg) {
    const auto* at = std::get_if<std::int64_t>(&arg);
    return at != nullptr && (*at < 0 || *at >= size);
  });
}

/// Some units of the text, which may hold half of a pair.
std::string part_of(const Units& units, std::size_t first, std::size_t count) {
  std::string part;
  append_units(part, UnitsView(units).substr(std::min(first, units.size()), count), Unit::utf16);
  return part;
}

std::vector<Args> args_for(Takes takes, const std::string& text) {
  const Units units = units_of(text, Unit::utf16);
  const std::int64_t size = std::ssize(units);
  const std::vector<std::int64_t> places = {0,    1,        2,     -1,       size - 1,
                                            size, size + 1, -size, -size - 1};
  std::vector<Args> all(takes == Takes::nothing ? 1 : 0);
  if (takes == Takes::position || takes == Takes::range) {
    for (const std::int64_t at : places) all.push_back({at});
    for (const std::int64_t at : {3, -2, 65536, INT32_MAX, INT32_MIN}) all.push_back({at});
  }
  if (takes == Takes::range) {
    for (const std::int64_t first : {0L, 1L, 3L, -2L, size, -size - 1}) {
      for (const std::int64_t second : {0L, 2L, -1L, size + 1, 0L + INT32_MAX, 0L + INT32_MIN})
        all.push_back({first, second});
    }
  }
  if (takes == Takes::needle) {
    for (const std::string& needle :
         {std::string(), std::string("l"), part_of(units, 0, 1), part_of(units, 1, 2),
          part_of(units, units.size() - 1, 1), text + "l"}) {
      all.push_back({needle});
      for (const std::int64_t at : {1L, 2L, 3L, -1L, size - 1, size + 1})
        all.push_back({needle, at});
    }
  }
  if (takes == Takes::padding) {
    for (const std::int64_t width : {-1L, size, size + 1, size + 3}) {
      all.push_back({width});
      for (const char* fill : {"", "0", "ab", "\u00E9", "\U0001F600"}) all.push_back({width, fill});
    }
  }
  return all;
}

CaseRule rule_for(Takes takes) {
  return [takes](Case item, const std::function<void(const Case&)>& add) {
    std::vector<std::string> texts = table_strings();
    texts.insert(texts.end(),
                 {"\xED\xA0\x80", "a\xED\xB0\x80\xED\xA0\x80l", std::string("l\0l", 3)});
    for (const std::string& text : texts) {
      item.text = text;
      for (const Args& args : args_for(takes, text)) {
        item.args = args;
        add(item);
      }
    }
  };
}

void draw_operands(Takes takes, Random& random, Case& item) {
  const Units units = units_of(item.text, Unit::utf16);
  const auto place = [&] { return std::int64_t{draw_position(random, item.text)}; };
  const auto part = [&] {
    const std::size_t first = random.below(units.size() + 1);
    return part_of(units, first, random.below(4));
  };
  item.args.clear();
  if (takes == Takes::nothing) return;
  item.args.push_back(takes == Takes::needle    ? Arg(part())
                      : takes == Takes::padding ? Arg(std::ssize(units) + random.between(-1, 7))
                                                : Arg(place()));
  if (takes == Takes::position || random.one_in(3)) return;
  item.args.push_back(takes == Takes::padding ? Arg(part()) : Arg(place()));
}

std::vector<std::string> spaced_texts() {
  std::vector<std::string> texts;
  for (const std::string& space : as_strings(space_characters()))
    texts.insert(texts.end(), {space, space + "a" + space + "\U0001F600" + space});
  return texts;
}

SurfaceHooks string_hooks(StringModel model, Takes takes) {
  const StringSemantics semantics{
      .model = model,
      .native_unit = [](Type) { return Unit::utf16; },
      .tests_bounds = takes == Takes::padding ? nullptr : is_out_of_range};
  return {string_reference(semantics), [=](Conversion& conversion) {
            conversion.rules = unit_rules(semantics);
            Surface& surface = conversion.surface;
            surface.case_rules = {rule_for(takes)};
            if (model == model_trim) surface.case_rules.push_back(text_rule(spaced_texts));
            surface.generators = plain_generators();
            surface.draw_args = std::bind_front(draw_operands, takes);
            surface.check = [takes](const Case& item) {
              if (takes == Takes::padding && item.integer_arg(0) > widest_padding)
                return std::format("the width is over {}", format_count(widest_padding));
              return check_strings(item);
            };
          }};
}

}  // namespace

std::vector<Generator> plain_generators() {
  std::vector<Generator> generators = string_generators();
  for (Generator& generator : character_generators(true)) {
    // Two surrogates that happen to meet are one character here.
    generator.draw = [draw = generator.draw](std::uint64_t index, Random& random, Case& item) {
      draw(index, random, item);
      const Units units = units_of(item.text, Unit::utf16);
      item.text = part_of(units, 0, units.size());
    };
    generators.push_back(generator);
  }
  return generators;
}

std::string check_strings(const Case& item) {
  const auto fault_of = [](const std::string& text) -> std::string {
    if (text.size() > max_string_bytes)
      return std::format("a string is longer than {}", format_count(max_string_bytes, "byte"));
    return manifest::checked_units(text, Unit::utf16) ? "" : "a string is not UTF-8";
  };
  std::string fault = fault_of(item.text);
  for (const Arg& arg : item.args) {
    if (const auto* text = std::get_if<std::string>(&arg); text != nullptr && fault.empty())
      fault = fault_of(*text);
  }
  return fault;
}

void add_string_hooks(Hooks& hooks) {
  const std::tuple<const char*, StringModel, Takes> operations[] = {
      {"length", model_length, Takes::nothing},
      {"index", model_element, Takes::position},
      {"at", model_at, Takes::position},
      {"charat", model_char_at, Takes::position},
      {"charcodeat", model_char_code_at, Takes::position},
      {"codepointat", model_code_point_at, Takes::position},
      {"indexof", model_index_of, Takes::needle},
      {"lastindexof", model_last_index_of, Takes::needle},
      {"includes", model_includes, Takes::needle},
      {"startswith", model_starts_with, Takes::needle},
      {"endswith", model_ends_with, Takes::needle},
      {"slice", model_slice, Takes::range},
      {"substring", model_substring, Takes::range},
      {"substr", model_substr, Takes::range},
      {"padstart", model_pad<true>, Takes::padding},
      {"padend", model_pad<false>, Takes::padding},
      {"trim", model_trim, Takes::nothing}};
  for (const auto& [name, model, takes] : operations)
    hooks.surfaces[std::format("str.{}", name)] = string_hooks(model, takes);
}

}  // namespace reprdiff::js

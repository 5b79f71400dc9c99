#include "commands/explain.hpp"

#include <algorithm>
#include <format>
#include <set>

#include "cases/case_line.hpp"
#include "cases/typed_value.hpp"
#include "dialects/registry.hpp"
#include "judge/tags.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/layout.hpp"
#include "number/ulp.hpp"
#include "report/describe.hpp"
#include "util/error.hpp"
#include "util/steps.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t longest_step = 400;

Type natural_type(const TypedValue& value) {
  for (const Type type : {Type::f16, Type::f32, Type::f80, Type::f128}) {
    if (value.form == TypedValue::Form::raw_bits && bits_in(format_of(type), value)) return type;
  }
  return Type::f64;
}

std::string value_and_bits(Type type, Bits bits) {
  Result result;
  result.set_bits(type, bits);
  return describe_result(result);
}

std::vector<Explanation> explain_encoding(Type type, Bits bits) {
  const Format& format = format_of(type);
  const Unpacked fields = unpack(format, bits);
  std::vector<Explanation> lines = {{std::string(format.name), value_and_bits(type, bits)}};
  if (fields.category == Category::nan)
    lines.push_back({"fraction", "0x" + to_integer(fields.significand).get_str(-16)});
  if (fields.is_special()) return lines;

  Decimal exact;
  exact_digits(format, bits, exact);
  lines.push_back({"exact", format_decimal(exact)});
  if (fields.category == Category::finite && format.encoding != Encoding::integer) {
    lines.push_back(
        {"binary", std::format("{}{} * 2^{}", fields.negative ? "-" : "",
                               to_integer(fields.significand).get_str(), fields.exponent)});
  }
  const Bits outer = step_outward(format, bits, 1);
  const Bits inner = fields.category == Category::zero ? with_sign(format, outer, !fields.negative)
                                                       : step_outward(format, bits, -1);
  for (const bool is_above : {false, true}) {
    const Bits neighbour = is_above != fields.negative ? outer : inner;
    lines.push_back({is_above ? "above" : "below",
                     neighbour == bits ? "no other number" : value_and_bits(type, neighbour)});
  }
  std::vector<std::string> tags;
  for (std::size_t tag = 0; tag < tag_names.size(); ++tag) {
    if (tags_of({&format, fields}, false)[tag]) tags.emplace_back(tag_names.at(tag));
  }
  if (!tags.empty()) lines.push_back({"tags", join(tags, ", ")});
  return lines;
}

/// A value as typed, and its bits in the type that it is explained in.
struct ExplainedNumber {
  TypedValue value;
  Type type;
  Bits bits;
};

/// Throws Error unless the text is a value that the type can hold.
ExplainedNumber read_number(const std::string& text, std::optional<Type> type) {
  const TypedValue value = parse_typed_value(trim(text));
  const Type chosen = type.value_or(natural_type(value));
  const std::optional<Bits> bits =
      is_number(chosen) ? bits_in(format_of(chosen), value) : std::nullopt;
  if (!bits) throw Error("{} cannot hold '{}'", name_of(chosen), text);
  return {value, chosen, *bits};
}

/// `wanted` if the surface has it, and otherwise its most precise type up to a double's width.
Type type_on(const Surface& surface, Type wanted) {
  if (std::ranges::contains(surface.types, wanted)) return wanted;
  return std::ranges::max(surface.types, {}, [](Type type) {
    if (!is_number(type) || format_of(type).width > 64) return std::pair(false, 0);
    return std::pair(format_of(type).encoding != Encoding::integer, format_of(type).precision);
  });
}

/// Nothing if the type cannot hold the number.
std::optional<Bits> bits_as(Type type, const ExplainedNumber& number) {
  if (type == number.type) return number.bits;
  if (!is_number(type)) return std::nullopt;
  const Format& from = format_of(number.type);
  const Format& to = format_of(type);
  if (unpack(from, number.bits).is_special() && !to.has_specials()) return std::nullopt;
  if (number.value.form != TypedValue::Form::raw_bits) return bits_in(to, number.value);
  if (!bits_in(to, parse_typed_value(format_value(from, number.bits)))) return std::nullopt;
  return convert(from, number.bits, to);
}

Case case_without_input(const Surface& surface, Type wanted) {
  Case item{.surface = &surface, .type = type_on(surface, wanted)};
  if (!surface.table_args.empty()) item.args = surface.table_args.front();
  return item;
}

/// The surface, with its type if that is not `usual`, and its arguments.
std::string describe_call(const Case& item, std::optional<Type> usual) {
  return item.surface->name + (item.type == usual ? "" : std::format(" {}", name_of(item.type))) +
         (item.args.empty() ? "" : " " + printable(format_args(item.args)));
}

/// The reference's steps for a sound case. The last line is its result.
ExplainSection explain_steps(const Case& item) {
  Result result;
  ExplainSection section{describe_call(item, std::nullopt)};
  for (const Step& step : record_steps([&] { item.surface->reference(item, {}, result); }))
    section.lines.push_back({step.label, printable(step.text, longest_step)});
  section.lines.push_back({"result", describe_result(result)});
  return section;
}

/// Floats are shown on every surface that prints floats, and integers on those of their own type.
bool is_in_overview(const Surface& surface, Type type) {
  if (!surface.reference || surface.input != Medium::bits || surface.output != Medium::text)
    return false;
  return is_real(type) ? std::ranges::any_of(surface.types, is_real)
                       : std::ranges::contains(surface.types, type);
}

/// What each surface prints, and then the steps of each dialect's first surface, if it notes any.
std::vector<ExplainSection> explain_printing(const ExplainedNumber& number) {
  std::vector<ExplainSection> sections(1);
  std::set<const Dialect*> dialects;
  for (const Surface* surface : select_surfaces().known) {
    if (!is_in_overview(*surface, number.type)) continue;
    Case item = case_without_input(*surface, number.type);
    const std::optional<Bits> bits = bits_as(item.type, number);
    item.bits = bits.value_or(Bits());
    if (!bits || !fault_in(item).empty()) continue;
    ExplainSection steps = explain_steps(item);
    sections.front().lines.push_back({describe_call(item, number.type), steps.lines.back().text});
    if (dialects.insert(&dialect_of(*surface)).second && steps.lines.size() > 1)
      sections.push_back(std::move(steps));
  }
  return sections;
}

/// Throws Error if the surface cannot take the value.
ExplainSection explain_on(const Surface& surface, const std::string& text, std::optional<Type> type,
                          const std::optional<Args>& args) {
  Case item = case_without_input(surface, type.value_or(Type::f64));
  if (args) item.args = *args;
  if (surface.input == Medium::bits) {
    const ExplainedNumber number = read_number(text, type);
    item.type = type_on(surface, number.type);
    const std::optional<Bits> bits = bits_as(item.type, number);
    if (!bits) throw Error("{} cannot hold '{}'", name_of(item.type), text);
    item.bits = *bits;
  } else if (surface.input == Medium::integer) {
    Integer value;
    if (value.set_str(text, 10) != 0) throw Error("'{}' is not a decimal integer", text);
    item.text = value.get_str();
  } else {
    item.text = text;
  }
  if (const std::string fault = fault_in(item); !fault.empty()) throw Error("{}", fault);
  if (surface.reference) return explain_steps(item);
  return {
      describe_call(item, std::nullopt),
      {{"result", "unknown without a reference; `reprdiff eval --via oracle` asks the oracle"}}};
}

std::vector<Explanation> explain_by_dialects(const std::string& text, Type type) {
  std::vector<Explanation> lines;
  for (const Dialect& dialect : all_dialects()) {
    if (!dialect.explain) continue;
    for (const Explanation& line : dialect.explain(text, type))
      lines.push_back({line.label, printable(line.text)});
  }
  return lines;
}

}  // namespace

std::vector<ExplainSection> explain_value(const std::string& text, std::optional<Type> type) {
  try {
    const ExplainedNumber number = read_number(text, type);
    std::vector<ExplainSection> sections = explain_printing(number);
    sections.insert(sections.begin(), {"", explain_encoding(number.type, number.bits)});
    sections.insert(sections.begin() + 2, {"", explain_by_dialects(text, number.type)});
    return sections;
  } catch (const Error&) {
    const std::vector<Explanation> lines = explain_by_dialects(text, type.value_or(Type::f64));
    if (lines.empty()) throw;
    return {{"", lines}};
  }
}

std::vector<ExplainSection> explain_on_surfaces(const std::string& text, std::optional<Type> type,
                                                const Selection& selection,
                                                const std::optional<Args>& args) {
  std::vector<ExplainSection> sections;
  for (const Selected& selected : selection.chosen) {
    try {
      sections.push_back(explain_on(*selected.surface, text, type, args));
    } catch (const Error& error) {
      if (sections.empty() && &selected == &selection.chosen.back())
        throw Error("{}: {}", selected.surface->name, error.what());
    }
  }
  return sections;
}

}  // namespace reprdiff

#include "commands/explain.hpp"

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
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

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
                     neighbour == bits ? "nothing finite" : value_and_bits(type, neighbour)});
  }
  std::vector<std::string> tags;
  for (std::size_t tag = 0; tag < tag_names.size(); ++tag) {
    if (tags_of({&format, fields}, false)[tag]) tags.emplace_back(tag_names.at(tag));
  }
  if (!tags.empty()) lines.push_back({"tags", join(tags, ", ")});
  return lines;
}

/// A surface without the type gets the value in its own most precise type up to a double's width.
std::optional<Case> case_for(const Surface& surface, const TypedValue& value, Type type,
                             Bits bits) {
  Case item{.surface = &surface, .type = type, .bits = bits};
  if (!surface.table_args.empty()) item.args = surface.table_args.front();
  if (std::ranges::count(surface.types, type) > 0) return item;
  item.type = std::ranges::max(surface.types, {}, [](Type other) {
    const Format& format = format_of(other);
    return format.width <= 64 && format.encoding != Encoding::integer ? format.precision : 0;
  });
  const bool is_raw = value.form == TypedValue::Form::raw_bits;
  if (unpack(format_of(type), bits).is_special() && !item.format().has_specials())
    return std::nullopt;
  const std::optional<Bits> own = bits_in(
      item.format(), is_raw ? parse_typed_value(format_value(format_of(type), bits)) : value);
  if (!own) return std::nullopt;
  item.bits = is_raw ? convert(format_of(type), bits, item.format()) : *own;
  return item;
}

std::vector<Explanation> explain_printing(const TypedValue& value, Type type, Bits bits) {
  std::vector<Explanation> lines;
  for (const Surface* surface : select_surfaces().known) {
    const std::optional<Case> item =
        surface->input == Medium::bits ? case_for(*surface, value, type, bits) : std::nullopt;
    if (!item || !fault_in(*item).empty()) continue;
    Result result;
    surface->reference(*item, {}, result);
    lines.push_back({surface->name +
                         (item->type == type ? "" : std::format(" {}", name_of(item->type))) +
                         (item->args.empty() ? "" : " " + format_args(item->args)),
                     describe_result(result)});
  }
  return lines;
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

std::vector<std::vector<Explanation>> explain_value(const std::string& text,
                                                    std::optional<Type> type) {
  try {
    const TypedValue value = parse_typed_value(trim(text));
    const Type chosen = type.value_or(natural_type(value));
    const std::optional<Bits> bits = bits_in(format_of(chosen), value);
    if (!bits) throw Error("{} cannot hold '{}'", name_of(chosen), text);
    return {explain_encoding(chosen, *bits), explain_printing(value, chosen, *bits),
            explain_by_dialects(text, chosen)};
  } catch (const Error&) {
    const std::vector<Explanation> lines = explain_by_dialects(text, type.value_or(Type::f64));
    if (lines.empty()) throw;
    return {lines};
  }
}

}  // namespace reprdiff

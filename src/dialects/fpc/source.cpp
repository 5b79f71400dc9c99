#include "dialects/fpc/source.hpp"

#include <format>

#include "cases/surface.hpp"
#include "dialects/fpc/errors.hpp"
#include "dialects/fpc/real.hpp"
#include "dialects/fpc/val.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"

namespace reprdiff::fpc {
namespace {

std::string filling_of(const Case& item) {
  if (item.type == Type::f32)
    return std::format("bits := LongInt(${:08X});\nMove(bits, x, 4);", item.bits.low());
  std::string statements = std::format("bits[0] := Int64(${:016X});\n", item.bits.low());
  if (item.type == Type::f80) statements += std::format("bits[1] := ${:04X};\n", item.bits.high());
  return statements + std::format("Move(bits, x, {});", byte_size(item.type));
}

bool raises_unmasked(const Case& item) {
  const Surface& surface = *item.surface;
  if (surface.input == Medium::bits && is_real(item.type) &&
      unpack_real({item.type, item.bits}).category == Category::nan) {
    return true;
  }
  if (!surface.reference) return true;
  const Result answer = reference_answer(item);
  return answer.form == Result::Form::bits &&
         (answer.bits == out_of_range || unpack(format_of(answer.type), answer.bits).is_special());
}

}  // namespace

std::optional<std::string> real_literal(const Case& item) {
  if (unpack_real({item.type, item.bits}).is_special()) return std::nullopt;
  const auto reads_back = [&](const std::string& text) {
    return is_literal(text) && literal(text, item.type) == item.bits;
  };
  std::string text = format_value(item.format(), item.bits);
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  if (reads_back(text)) return text;
  // FPC rounds twice, so it may misread the shortest digits.
  Decimal digits;
  significant_digits(item.format(), item.bits, formats::f80.max_digits(), digits);
  text = digits.negative ? "-" : "";
  append_scientific(text, digits);
  return reads_back(text) ? std::optional(text) : std::nullopt;
}

std::optional<std::string> real_variable(const Case& item, std::string_view name) {
  if (name == "masks") return raises_unmasked(item) ? "true" : "";
  if (name == "conversion.literal") return item.text_arg(0);
  if (item.surface->input != Medium::bits || !is_real(item.type)) return std::nullopt;
  if (name == "x.literal" || name == "x.spelt") return real_literal(item);
  if (name == "x.filling") return filling_of(item);
  if (name != "x.filler") return std::nullopt;
  return item.type == Type::f32 ? "bits: LongInt" : "bits: array[0..1] of Int64";
}

}  // namespace reprdiff::fpc

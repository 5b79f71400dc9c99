#include "cases/value_field.hpp"

#include <algorithm>
#include <optional>

#include "cases/integer_value.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// What Case::text or Result::text holds for a field that is not bits.
std::optional<std::string> text_of_field(std::string_view field, Medium medium) {
  if (medium == Medium::text) return std::string(field);
  field = trim(field);
  if (medium == Medium::bytes) return parse_hex(field);
  const bool negative = consume_sign(field);
  consume_ignoring_case(field, "0x");
  if (field.empty() || field.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
    return std::nullopt;
  return Integer(Integer(std::string(field), 16) * (negative ? -1 : 1)).get_str();
}

void append_text_field(std::string& out, const std::string& text, Medium medium) {
  if (medium == Medium::bytes) {
    out += format_hex(text);
  } else if (medium == Medium::integer && is_plain_integer(text)) {
    out += Integer(text, 10).get_str(-16);
  } else {
    out += text;
  }
}

}  // namespace

void append_input_field(std::string& out, const Case& item) {
  if (item.surface->input == Medium::bits) return append_bits(out, item.format(), item.bits);
  append_text_field(out, item.text, item.surface->input);
}

void parse_input_field(std::string_view field, Case& item) {
  if (item.surface->input == Medium::bits) {
    const std::optional<Bits> bits = parse_bits(item.format(), trim(field));
    if (!bits) {
      throw Error("expected {} hex digits, the bits of an {}", item.format().width / 4,
                  name_of(item.type));
    }
    item.bits = *bits;
    return;
  }
  const std::optional<std::string> text = text_of_field(field, item.surface->input);
  if (!text) {
    throw Error("expected {}", item.surface->input == Medium::bytes
                                   ? "bytes, as pairs of hex digits"
                                   : "an integer in hex, such as -1F");
  }
  item.text = *text;
}

void append_result_field(std::string& out, const Case& item, const Result& result) {
  if (result.form != Result::Form::bits)
    return append_text_field(out, result.text, item.surface->output);
  const Type usual = result_type_of(item);
  if (result.type != usual && is_number(usual) &&
      format_of(usual).width == format_of(result.type).width) {
    out.append(name_of(result.type)) += ':';
  }
  append_bits(out, format_of(result.type), result.bits);
  if (!result.text.empty()) out.append(" ").append(result.text);
}

bool parse_result_field(std::string_view field, const Case& item, Result& out) {
  if (item.surface->output == Medium::bits) return parse_bits_field(field, item, out);
  const std::optional<std::string> text = text_of_field(field, item.surface->output);
  if (text) out.set(Result::Form::text, *text);
  return text.has_value();
}

bool parse_bits_field(std::string_view field, const Case& item, Result& out) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  std::string_view digits(field.begin(), std::ranges::find_if(field, is_blank));
  const std::string_view detail = trim(field.substr(digits.size()));
  const auto read_as = [&](Type type) {
    const auto bits = is_number(type) ? parse_bits(format_of(type), digits) : std::nullopt;
    if (bits) out.set_bits(type, *bits, detail);
    return bits.has_value();
  };
  if (read_as(result_type_of(item))) return true;
  if (const std::size_t colon = digits.find(':'); colon != std::string_view::npos) {
    const std::optional<Type> named = parse_type(digits.substr(0, colon));
    digits.remove_prefix(colon + 1);
    return named && read_as(*named);
  }
  if (consume_ignoring_case(digits, "0x") && read_as(result_type_of(item))) return true;
  return item.surface != nullptr && std::ranges::any_of(item.surface->result_types, read_as);
}

}  // namespace reprdiff

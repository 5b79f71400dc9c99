#include "manifest/literals.hpp"

#include <algorithm>
#include <format>

#include "cases/integer_value.hpp"
#include "manifest/parts.hpp"
#include "number/layout.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::manifest {
namespace {

Unit unit_of_style(std::string_view style) {
  if (style == "utf8" || style == "code-points") return Unit::code_point;
  return style == "utf16" ? Unit::utf16 : Unit::byte;
}

void append_escaped(std::string& out, std::uint32_t unit, std::string_view style) {
  const bool is_plain = unit >= ' ' && unit <= '~';
  if (style == "pascal") {
    out += unit == '\'' ? "''"
           : is_plain   ? std::string(1, static_cast<char>(unit))
                        : std::format("'#{}'", unit);
  } else if (unit == '"' || unit == '\\') {
    (out += '\\') += static_cast<char>(unit);
  } else if (is_plain && (unit != '?' || style != "octal")) {  // ?? may start a trigraph
    out += static_cast<char>(unit);
  } else if (style == "octal") {
    out += std::format("\\{:03o}", unit);
  } else if (style == "decimal") {
    out += std::format("\\{:03}", unit);
  } else if (style != "utf16" && unit < 0x80) {
    out += std::format("\\x{:02x}", unit);
  } else if (style == "utf8" && !is_surrogate(unit)) {
    append_utf8(out, unit);
  } else {
    out += unit > 0xFFFF ? std::format("\\U{:08X}", unit) : std::format("\\u{:04X}", unit);
  }
}

/// An integer or a real in decimal. That of a real has a point or an exponent.
std::string decimal_of(const Input& input, const Case& item) {
  if (input.type.kind == ValueType::Kind::bigint) return input.text_in(item);
  const Format& format = format_of(input.type.type);
  if (!input.type.is_real()) return integer_of(format, input.bits_in(item)).get_str();
  const std::string text = format_value(format, input.bits_in(item));
  return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
}

std::optional<std::string> literal_of(const Manifest& manifest, const TransportSpec* transport,
                                      const Input& input, const Case& item) {
  Scope scope = scope_of_type(manifest, transport, input.type);
  std::optional<std::string> value;
  bool is_negative = false;
  if (input.type.is_text()) {
    value = text_literal(input.text_in(item), literal_style(manifest, transport, input.type.name));
  } else {
    value = decimal_of(input, item);
    is_negative = value->starts_with('-');
    value->erase(0, is_negative ? 1 : 0);
  }
  if (const std::string special = special_name(input, item); !special.empty()) {
    const bool has_payload =
        special == "nan" && item.bits != pack(format_of(input.type.type), {Category::nan});
    value = has_payload ? std::nullopt : manifest.evaluate(special, scope);
  } else if (value) {
    add_values(scope, {{"value", *value}});
    value = manifest.evaluate("constant", scope).value_or(*value);
  }
  return value && is_negative ? std::format("(-{})", *value) : value;
}

}  // namespace

const std::vector<std::string>& literal_styles() {
  static const std::vector<std::string> styles = {"octal", "decimal",     "utf16",
                                                  "utf8",  "code-points", "pascal"};
  return styles;
}

std::optional<std::string> escaped_text(std::string_view text, std::string_view style) {
  const std::optional<Units> units = checked_units(text, unit_of_style(style));
  if (!units || style.empty()) return std::nullopt;
  std::string escaped;
  for (const char32_t unit : *units) append_escaped(escaped, unit, style);
  return style == "pascal" && !text.contains('\'') ? fill_in(escaped, {{"''", ""}}) : escaped;
}

std::optional<std::string> text_literal(std::string_view text, std::string_view style) {
  return escaped_text(text, style).transform([&](const std::string& inside) {
    return std::format("{0}{1}{0}", style == "pascal" ? '\'' : '"', inside);
  });
}

bool looks_like_a_number(std::string_view text) {
  if (text.empty() || (!is_digit(text[0]) && text[0] != '.')) return false;
  const bool is_hex = to_lower(text).starts_with("0x");
  for (std::size_t at = 1; at < text.size(); ++at) {
    const char c = text[at];
    const bool is_sign = (c == '+' || c == '-') && to_lower(text[at - 1]) == (is_hex ? 'p' : 'e');
    if (!is_sign && !is_letter(c) && !is_digit(c) && c != '_' && c != '.') return false;
  }
  return std::ranges::count(text, '.') <= 1;
}

std::string special_name(const Input& input, const Case& item) {
  if (!input.type.is_real()) return "";
  const Category category = unpack(format_of(input.type.type), item.bits).category;
  return category == Category::nan ? "nan" : category == Category::infinity ? "inf" : "";
}

Scope scope_of_type(const Manifest& manifest, const TransportSpec* transport,
                    const ValueType& type) {
  Scope scope;
  if (transport != nullptr && transport->types.contains(type.name))
    add_variables(scope, transport->types.at(type.name).variables);
  if (manifest.types.contains(type.name))
    add_variables(scope, manifest.types.at(type.name).variables);
  const int width = is_number(type.type) ? format_of(type.type).width : 0;
  add_values(
      scope,
      {{"type", type.name}, {"bits", std::to_string(width)}, {"bytes", std::to_string(width / 8)}});
  return scope;
}

std::string_view literal_style(const Manifest& manifest, const TransportSpec* transport,
                               const std::string& type) {
  for (const std::string_view name : {std::string_view(type), std::string_view("text")}) {
    for (const TypeSpecs* types :
         {transport != nullptr ? &transport->types : nullptr, &manifest.types}) {
      if (types == nullptr) continue;
      const auto found = types->find(name);
      if (found != types->end() && !found->second.literal.empty()) return found->second.literal;
    }
  }
  return "";
}

std::optional<std::string> spell_input(const Manifest& manifest, const TransportSpec* transport,
                                       const Input& input, const Case& item,
                                       std::string_view spelling) {
  const bool is_bigint = input.type.kind == ValueType::Kind::bigint;
  if (spelling == "literal") return literal_of(manifest, transport, input, item);
  if (spelling == "escaped") {
    if (!input.type.is_text()) return decimal_of(input, item);
    return escaped_text(input.text_in(item), literal_style(manifest, transport, input.type.name));
  }
  if (spelling == "hex") {
    if (input.type.is_text()) return format_hex(input.text_in(item));
    if (is_bigint) return Integer(input.text_in(item), 10).get_str(-16);
    return format_bits(format_of(input.type.type), input.bits_in(item));
  }
  if (spelling != "parts" || input.type.is_text()) return std::nullopt;
  std::vector<std::string> parts;
  for (const std::int64_t part : is_bigint
                                     ? parts_of(input.text_in(item))
                                     : parts_of(format_of(input.type.type), input.bits_in(item))) {
    parts.push_back(std::to_string(part));
  }
  return join(parts, ", ");
}

}  // namespace reprdiff::manifest

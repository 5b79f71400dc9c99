#include "dialects/fpc/strings/source.hpp"

#include <cstdint>
#include <format>

#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/strings/types.hpp"
#include "judge/strings/routes.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::fpc::strings {
namespace {

/// An array's elements go between the two `brackets`.
std::optional<std::string> constant_of(std::string_view text, const StringType& type,
                                       std::string_view brackets) {
  if (!is_utf8(text)) return std::nullopt;
  if (!type.is_array) return "'" + fill_in(text, {{"'", "''"}}) + "'";
  std::vector<std::string> elements;
  for (const std::uint32_t element : elements_of(text, type.type))
    elements.push_back(std::format("${:X}", element));
  return brackets[0] + join(elements, ", ") + brackets[1];
}

std::string filling_of(std::string_view name, std::string_view text, const StringType& type) {
  const Units elements = elements_of(text, type.type);
  std::string statements = std::format("SetLength({}, {});", name, elements.size());
  int index = type.first_index();
  for (const std::uint32_t element : elements)
    statements += std::format("\n{}[{}] := {}(${:X});", name, index++, type.element, element);
  return statements;
}

/// The string in one part, or in two on the route built.
std::vector<std::string_view> parts_of(const Case& item, std::size_t input) {
  if (input > 0) return {item.text_arg(input - 1)};
  const std::string_view text = item.text;
  if (other_route(item) != "built") return {text};
  return {text.substr(0, middle_of(text)), text.substr(middle_of(text))};
}

/// Calls `send` with each number that NextInteger is to read.
void send_elements(const Case& item, std::size_t input, const auto& send) {
  const std::vector<std::string_view> parts = parts_of(item, input);
  send(parts.size());
  for (const std::string_view part : parts) {
    const Units elements = elements_of(part, item.type);
    send(elements.size());
    for (const char32_t element : elements) send(element);
  }
}

bool append_element_bytes(const Case& item, std::size_t input, std::string& out) {
  send_elements(item, input, [&](std::uint32_t number) {
    for (int shift = 0; shift < 32; shift += 8) out += static_cast<char>(number >> shift);
  });
  return true;
}

bool append_element_lines(const Case& item, std::size_t input, std::string& out) {
  send_elements(item, input, [&](std::uint32_t number) {
    append_integer(out, number);
    out += '\n';
  });
  out.pop_back();
  return true;
}

bool append_string_lines(const Case& item, std::size_t input, std::string& out) {
  const std::vector<std::string_view> parts = parts_of(item, input);
  append_integer(out, std::ssize(parts));
  bool survives_decoding = true;  // UTF8Decode turns anything else into question marks
  for (const std::string_view part : parts) {
    out.append("\n").append(part);
    survives_decoding &= is_utf8(part) && !part.contains("\uFFFE") && !part.contains("\uFFFF");
  }
  return survives_decoding || string_type(item.type).unit == Unit::byte;
}

}  // namespace

std::optional<std::string> string_variable(const Case& item, std::string_view name) {
  const std::string_view variable = name.substr(0, 1);
  if (!consume(name, "x.") && !consume(name, "t.")) return std::nullopt;
  const StringType& type = string_type(item.type);
  const std::string_view text = variable == "x" ? item.text : item.text_arg(0);
  if (name == "literal") return constant_of(text, type, "()");
  if (name == "spelt") return constant_of(text, type, "[]");
  if (name == "filling") return filling_of(variable, text, type);
  if (name == "head") return constant_of(text.substr(0, middle_of(text)), type, "[]");
  if (name == "tail") return constant_of(text.substr(middle_of(text)), type, "[]");
  return std::nullopt;
}

void add_encodings(Hooks& hooks) {
  hooks.encodings.insert({{"element-bytes", append_element_bytes},
                          {"element-lines", append_element_lines},
                          {"string-lines", append_string_lines}});
}

}  // namespace reprdiff::fpc::strings

#include "util/utf8.hpp"

#include <utf8proc.h>

#include <array>
#include <format>

#include "util/text.hpp"

namespace reprdiff {
namespace {

bool is_invisible(char32_t code_point) {
  switch (utf8proc_category(static_cast<utf8proc_int32_t>(code_point))) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return true;
    case UTF8PROC_CATEGORY_ZS: return code_point != U' ';
    default: return false;
  }
}

std::string_view skip_code_points(std::string_view text, std::size_t count) {
  for (; count > 0; --count) consume_code_point(text);
  return text;
}

}  // namespace

std::optional<char32_t> consume_code_point(std::string_view& text) {
  utf8proc_int32_t code_point = 0;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &code_point);
  text.remove_prefix(length > 0 ? length : 1);
  if (length <= 0) return std::nullopt;
  return code_point;
}

void append_utf8(std::string& out, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  out.append(reinterpret_cast<const char*>(bytes.data()), length);
}

bool is_utf8(std::string_view text) {
  while (text.size() >= 8 && (first_word(text) & 0x8080808080808080) == 0) text.remove_prefix(8);
  while (!text.empty()) {
    if (static_cast<unsigned char>(text.front()) < 0x80) {
      text.remove_prefix(1);
    } else if (!consume_code_point(text)) {
      return false;
    }
  }
  return true;
}

std::size_t count_code_points(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) consume_code_point(text);
  return count;
}

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text.front());
    const std::optional<char32_t> code_point = consume_code_point(text);
    if (code_point && !is_invisible(*code_point)) {
      append_utf8(out, *code_point);
    } else if (byte == '\n' || byte == '\t' || byte == '\r') {
      out += byte == '\n' ? "\\n" : byte == '\t' ? "\\t" : "\\r";
    } else if (code_point && byte >= 0x80) {
      out += std::format("\\u{{{:04X}}}", static_cast<unsigned>(*code_point));
    } else {
      out += std::format("\\x{:02X}", byte);
    }
  }
  return out;
}

std::string printable(std::string_view text, std::size_t limit) {
  const std::size_t length = count_code_points(text);
  if (length <= limit) return printable(text);
  const std::string_view rest = skip_code_points(text, limit / 2);
  return printable(text.substr(0, text.size() - rest.size())) + "…" +
         printable(skip_code_points(text, length - limit / 2));
}

}  // namespace reprdiff

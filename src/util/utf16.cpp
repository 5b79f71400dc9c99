#include "util/utf16.hpp"

#include "util/utf8.hpp"

namespace reprdiff {

std::optional<std::u32string> to_code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) {
    if (text.size() >= 3 && text[0] == '\xED' && is_continuation(text[1]) &&
        is_continuation(text[2])) {
      points += static_cast<char32_t>(0xD000 | (text[1] & 0x3F) << 6 | (text[2] & 0x3F));
      text.remove_prefix(3);
    } else if (const std::optional<char32_t> point = consume_code_point(text)) {
      points += *point;
    } else {
      return std::nullopt;
    }
  }
  return points;
}

std::optional<std::u16string> to_utf16(std::string_view text) {
  return to_code_points(text).transform([](const std::u32string& points) {
    std::u16string units;
    for (const char32_t point : points) append_units(units, point);
    return units;
  });
}

void append_utf16(std::string& out, std::u16string_view units) {
  for (std::size_t at = 0; at < units.size(); ++at) {
    const char32_t point = code_point_at(units, at);
    append_utf8(out, point);
    if (point > 0xFFFF) ++at;
  }
}

void append_units(std::u16string& out, char32_t code_point) {
  if (code_point > 0xFFFF) out += static_cast<char16_t>(0xD7C0 + (code_point >> 10));
  out += static_cast<char16_t>(code_point > 0xFFFF ? 0xDC00 + code_point % 0x400 : code_point);
}

char32_t code_point_at(std::u16string_view units, std::size_t at) {
  const bool is_pair =
      is_high_surrogate(units[at]) && at + 1 < units.size() && is_low_surrogate(units[at + 1]);
  return is_pair ? (units[at] - 0xD7C0) * 0x400 + units[at + 1] % 0x400 : units[at];
}

}  // namespace reprdiff

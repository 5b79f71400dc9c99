#include "dialects/c/format_string.hpp"

#include <algorithm>
#include <format>

#include "util/text.hpp"

namespace reprdiff::c {

std::string_view consume_length(std::string_view& format) {
  for (const std::string_view length : {"hh", "h", "ll", "l", "L", "j", "z", "t"}) {
    if (consume(format, length)) return length;
  }
  return "";
}

std::string with_length(std::string_view format, std::string_view length) {
  std::string whole;
  while (!format.empty()) {
    std::size_t size = 1;
    if (format.starts_with("%%")) {
      size = 2;
    } else if (format.starts_with('%')) {
      size = std::min(format.find_first_not_of("-+ #*.0123456789", 1), format.size());
    }
    const bool is_conversion = format.starts_with('%') && !format.starts_with("%%");
    whole += format.substr(0, size);
    format.remove_prefix(size);
    if (!is_conversion) continue;
    const std::string_view given = consume_length(format);
    whole += given.empty() ? length : given;
  }
  return whole;
}

std::string_view printf_length(Type type) { return type == Type::f64 ? "" : scanf_length(type); }

std::string_view scanf_length(Type type) {
  if (is_real(type)) return type == Type::f32 ? "" : type == Type::f64 ? "l" : "L";
  const int width = format_of(type).width;
  return width == 8 ? "hh" : width == 16 ? "h" : width == 32 ? "" : "ll";
}

bool fits_length(Type type, std::string_view length) {
  if (length.empty() || length == scanf_length(type)) return true;
  return scanf_length(type) == "ll" && std::string_view("ljzt").contains(length.front());
}

std::vector<std::string> unusual_formats(std::string_view conversion) {
  std::vector<std::string> formats;
  for (const char* start : {"0-9", " +9", "0+9", "0 9", "--9", "009", "++", ".007", "010.08"})
    formats.push_back(std::format("%{}{}", start, conversion));
  for (const int size : {10, 33, 66, 130, 260, 520, 1100, 4095}) {
    for (const char* start : {"", "0", "-", "."})
      formats.push_back(std::format("%{}{}{}", start, size, conversion));
  }
  return formats;
}

std::vector<Args> as_argument_lists(const std::vector<std::string>& formats) {
  std::vector<Args> lists;
  lists.reserve(formats.size());
  for (const std::string& format : formats) lists.push_back({format});
  return lists;
}

}  // namespace reprdiff::c

#include "dialects/fpc/strings/models.hpp"

#include <algorithm>
#include <bit>
#include <format>
#include <iterator>

#include "dialects/fpc/strings/types.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::fpc::strings {
namespace {

void write_hex(UnitsView units, Result& out) {
  std::string& text = out.start_text();
  for (const std::uint32_t unit : units)
    std::format_to(std::back_inserter(text), "{}{:04X}", text.empty() ? "" : " ", unit);
}

void write_elements(UnitsView elements, Type type, Unit unit, Result& out) {
  if (string_type(type).unit != Unit::byte) return write_hex(elements, out);
  append_units(out.start_text(), elements, unit);
}

/// An index before the start is moved up to it. For an array that shortens the copy; for a string
/// it does not.
void write_copy(const Case& item, Unit unit, std::int64_t index, std::int64_t count, Result& out) {
  const StringType& type = string_type(item.type);
  const Units elements = elements_of(item.text, item.type, unit);
  const std::int64_t start = index - type.first_index();
  if (type.is_array && start < 0) count += start;
  const UnitsView part = UnitsView(elements).substr(
      std::clamp<std::int64_t>(start, 0, std::ssize(elements)), std::max<std::int64_t>(count, 0));
  write_elements(part, item.type, unit, out);
}

/// The empty string is found nowhere.
std::int64_t position_of_needle(const Case& item, Unit unit) {
  const std::size_t found = item.text.find(item.text_arg(0));
  if (item.text_arg(0).empty() || found == std::string::npos) return 0;
  return count_units(std::string_view(item.text).substr(0, found), unit) + 1;
}

/// One step of UTF8Decode. A sequence that is cut short is decoded as a whole one of that length,
/// unless it would end two or more bytes past the string. What is then invalid becomes '?'.
char32_t consume_sequence(std::string_view& bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  const std::size_t announced = std::countl_one(lead);
  const std::size_t limit = announced > bytes.size() + 1 ? 1 : std::min(announced, bytes.size());
  std::size_t length = 1;
  while (length < limit && is_continuation(bytes[length])) ++length;
  char32_t value = lead & (0x7F >> length);
  for (const char byte : bytes.substr(1, length - 1)) value = value << 6 | (byte & 0x3F);
  bytes.remove_prefix(length);
  switch (length) {
    case 1: return announced == 0 ? lead : U'?';
    case 2: return value >= 0x80 ? value : U'?';
    case 3: return value >= 0x800 && value < 0xFFFE && !is_surrogate(value) ? value : U'?';
    case 4: return value >= 0x10000 && value <= last_code_point ? value : U'?';
    case 8: return 0xFFFF;
    default: return U'?';
  }
}

}  // namespace

void model_length(const Case& item, Counting counting, Result& out) {
  append_integer(out.start_text(), std::ssize(elements_of(item.text, item.type, counting.index)));
}

void model_index(const Case& item, Counting counting, Result& out) {
  const Units elements = elements_of(item.text, item.type, counting.index);
  const std::int64_t at = std::int64_t{item.integer_arg(0)} - string_type(item.type).first_index();
  if (at < 0 || at >= std::ssize(elements)) return out.set_error(range_error);
  write_elements(UnitsView(elements).substr(at, 1), item.type, counting.index, out);
}

void model_ord(const Case& item, Counting counting, Result& out) {
  append_integer(out.start_text(), units_of(item.text, counting.index).front());
}

void model_copy(const Case& item, Counting counting, Result& out) {
  write_copy(item, counting.index, item.integer_arg(0), item.integer_arg(1), out);
}

void model_pos(const Case& item, Counting counting, Result& out) {
  append_integer(out.start_text(), position_of_needle(item, counting.find));
}

void model_poscopy(const Case& item, Counting counting, Result& out) {
  write_copy(item, counting.index, position_of_needle(item, counting.find), 9999, out);
}

void model_encode(const Case& item, Counting, Result& out) {
  out.start_text() = replace_broken_units(item.text, Unit::utf16, "");
}

void model_decode(const Case& item, Counting counting, Result& out) {
  if (counting.index == Unit::byte) return write_hex(units_of(item.text, Unit::byte), out);
  std::string decoded;
  for (std::string_view bytes = item.text; !bytes.empty();)
    append_utf8(decoded, consume_sequence(bytes));
  write_hex(units_of(decoded, counting.index), out);
}

void model_toucs4(const Case& item, Counting counting, Result& out) {
  write_hex(elements_of(item.text, Type::ucs4string, counting.index), out);
}

void model_ucs4char(const Case& item, Counting counting, Result& out) {
  const int size = counting.index == Unit::byte ? 1 : counting.index == Unit::utf16 ? 2 : 4;
  const std::int64_t code = item.integer_arg(0) % (std::int64_t{1} << 8 * size);
  out.start_text() = std::format("size {}, ord {}", size, code);
}

}  // namespace reprdiff::fpc::strings

#include "dialects/python/text/codecs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <format>
#include <string>

#include "dialects/python/characters.hpp"
#include "judge/strings/units.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t escaped_zero_byte = 0xDC00;

/// Without a mark, CPython reads and writes the machine's own order.
constexpr bool is_machine_big_endian = std::endian::native == std::endian::big;
constexpr auto all_codecs = std::to_array<Codec>({
    {"utf-8"},
    {"ascii", 1, 0x7F},
    {"latin-1", 1, 0xFF},
    {"utf-16-le", 2},
    {"utf-16-be", 2, last_code_point, true},
    {"utf-16", 2, last_code_point, is_machine_big_endian, true},
    {"utf-32-le", 4},
    {"utf-32-be", 4, last_code_point, true},
    {"utf-32", 4, last_code_point, is_machine_big_endian, true},
    {"utf-8-sig", 1, last_code_point, false, true},
});

constexpr auto all_handler_names =
    std::to_array<std::string_view>({"strict", "ignore", "replace", "backslashreplace",
                                     "surrogateescape", "surrogatepass", "xmlcharrefreplace"});

bool is_unicode(const Codec& codec) { return codec.highest == last_code_point; }

void append_encoded(std::string& out, char32_t character, const Codec& codec) {
  if (codec.unit_size == 1 && is_unicode(codec)) return append_utf8(out, character);
  if (codec.unit_size == 2 && character > 0xFFFF) {
    append_encoded(out, 0xD800 + ((character - 0x10000) >> 10), codec);
    return append_encoded(out, 0xDC00 + (character & 0x3FF), codec);
  }
  for (int at = 0; at < codec.unit_size; ++at)
    out +=
        static_cast<char>(character >> 8 * (codec.is_big_endian ? codec.unit_size - 1 - at : at));
}

/// Appends what stands for a character that the codec lacks, or returns false.
bool append_stand_in(std::string& out, char32_t character, const Codec& codec, Handler handler) {
  std::string ascii;
  switch (handler) {
    case Handler::strict: return false;
    case Handler::ignore: break;
    case Handler::replace: ascii = "?"; break;
    case Handler::backslashreplace: append_hex_escape(ascii, character); break;
    case Handler::xmlcharrefreplace: ascii = std::format("&#{};", unsigned{character}); break;
    case Handler::surrogateescape:
      out += static_cast<char>(character);
      return codec.unit_size == 1 && character >> 7 == (escaped_zero_byte + 0x80) >> 7;
    case Handler::surrogatepass: append_encoded(out, character, codec); return is_unicode(codec);
  }
  for (const char c : ascii) append_encoded(out, c, codec);
  return true;
}

/// A character, or the bytes of one error.
struct Decoded {
  std::size_t size;
  std::optional<char32_t> character;
};

/// An error is the longest start of a well-formed sequence, or else one byte.
Decoded first_of_utf8(std::string_view bytes, bool takes_surrogates) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return {1, lead};
  if (lead < 0xC2 || lead > 0xF4) return {1};
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  unsigned high = lead == 0xED && !takes_surrogates ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  char32_t character = lead & (0x7F >> size);
  for (std::size_t at = 1; at < size; ++at, low = 0x80, high = 0xBF) {
    const unsigned byte = at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
    if (byte < low || byte > high) return {at};
    character = character << 6 | (byte & 0x3F);
  }
  return {size, character};
}

char32_t first_unit(std::string_view bytes, const Codec& codec) {
  char32_t unit = 0;
  for (int at = 0; at < codec.unit_size; ++at) {
    unit = unit << 8 |
           static_cast<unsigned char>(bytes[codec.is_big_endian ? at : codec.unit_size - 1 - at]);
  }
  return unit;
}

Decoded first_character_of(std::string_view bytes, const Codec& codec, bool takes_surrogates) {
  const auto size = static_cast<std::size_t>(codec.unit_size);
  if (size == 1 && is_unicode(codec)) return first_of_utf8(bytes, takes_surrogates);
  if (bytes.size() < size) return {bytes.size()};
  const char32_t unit = first_unit(bytes, codec);
  const bool is_high = size == 2 && unit >> 10 == 0xD800 >> 10;
  if (is_high && bytes.size() >= 4) {
    const char32_t next = first_unit(bytes.substr(2), codec);
    if (next >> 10 == 0xDC00 >> 10) return {4, 0x10000 + ((unit & 0x3FF) << 10 | (next & 0x3FF))};
  }
  if (unit <= codec.highest && (takes_surrogates || !is_surrogate(unit))) return {size, unit};
  return {is_high && bytes.size() < 4 ? bytes.size() : size};
}

/// Appends what stands for the bytes of an error, and says how many of them that was for.
std::size_t append_stand_in(std::string& out, std::string_view error, Handler handler) {
  switch (handler) {
    case Handler::ignore: break;
    case Handler::replace: out += "\uFFFD"; break;
    case Handler::backslashreplace:
      for (const unsigned char byte : error) append_hex_escape(out, byte);
      break;
    case Handler::surrogateescape:
      error = {error.begin(),
               std::ranges::find_if(error, [](unsigned char c) { return c < 0x80; })};
      for (const unsigned char byte : error) append_utf8(out, escaped_zero_byte + byte);
      break;
    default: return 0;
  }
  return error.size();
}

void consume_mark(std::string_view& bytes, Codec& codec) {
  for (const bool is_big_endian : {false, true}) {
    Codec marked = codec;
    marked.is_big_endian = is_big_endian;
    std::string mark;
    append_encoded(mark, byte_order_mark, marked);
    if (consume(bytes, mark)) {
      codec = marked;
      return;
    }
  }
}

}  // namespace

std::span<const Codec> codecs() { return all_codecs; }

const Codec* codec_named(std::string_view name) {
  static constexpr auto aliases = std::to_array<Replacement>({{"utf8", "utf-8"},
                                                              {"utf_8", "utf-8"},
                                                              {"us-ascii", "ascii"},
                                                              {"latin1", "latin-1"},
                                                              {"iso-8859-1", "latin-1"},
                                                              {"utf-16le", "utf-16-le"},
                                                              {"utf-16be", "utf-16-be"}});
  const std::string lower = to_lower(name);
  const auto* alias = std::ranges::find(aliases, lower, &Replacement::first);
  const auto* found = std::ranges::find(
      all_codecs, alias == aliases.end() ? std::string_view(lower) : alias->second, &Codec::name);
  return found == all_codecs.end() ? nullptr : found;
}

std::span<const std::string_view> handler_names() { return all_handler_names; }

std::optional<Handler> handler_named(std::string_view name) {
  const auto* found = std::ranges::find(all_handler_names, name);
  if (found == all_handler_names.end()) return std::nullopt;
  return static_cast<Handler>(found - all_handler_names.begin());
}

void encode_string(std::string_view text, const Codec& codec, Handler handler, Result& out) {
  std::string& bytes = out.start_text();
  if (codec.has_mark) append_encoded(bytes, byte_order_mark, codec);
  for (const char32_t character : units_of(text, Unit::code_point)) {
    if (character <= codec.highest && !is_surrogate(character)) {
      append_encoded(bytes, character, codec);
    } else if (!append_stand_in(bytes, character, codec, handler)) {
      return out.set_error("UnicodeEncodeError");
    }
  }
}

void decode_bytes(std::string_view bytes, Codec codec, Handler handler, Result& out,
                  bool errs_by_byte) {
  std::string& text = out.start_text();
  if (codec.has_mark) consume_mark(bytes, codec);
  while (!bytes.empty()) {
    auto [size, character] = first_character_of(bytes, codec, handler == Handler::surrogatepass);
    if (character) {
      append_utf8(text, *character);
    } else {
      const bool is_one_byte = errs_by_byte && codec.unit_size == 1;
      size = append_stand_in(text, bytes.substr(0, is_one_byte ? 1 : size), handler);
      if (size == 0) return out.set_error("UnicodeDecodeError");
    }
    bytes.remove_prefix(size);
  }
}

}  // namespace reprdiff::python

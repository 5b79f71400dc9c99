#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "cases/case.hpp"

// str.encode and bytes.decode. A surrogate in a string is the three bytes of append_utf8().

namespace reprdiff::python {

struct Codec {
  std::string_view name;
  int unit_size = 1;            ///< 2 for UTF-16, and 4 for UTF-32
  char32_t highest = 0x10FFFF;  ///< lower for ASCII and Latin-1
  bool is_big_endian = false;
  bool has_mark = false;  ///< it writes a byte order mark, and skips one in reading
};

std::span<const Codec> codecs();

/// Takes the usual other spellings too, such as "UTF8" and "iso-8859-1". Null for any other name.
const Codec* codec_named(std::string_view name);

enum class Handler {
  strict,
  ignore,
  replace,
  backslashreplace,
  surrogateescape,
  surrogatepass,
  xmlcharrefreplace,  ///< only for encoding
};

std::span<const std::string_view> handler_names();
std::optional<Handler> handler_named(std::string_view name);

void encode_string(std::string_view text, const Codec& codec, Handler handler, Result& out);

/// `errs_by_byte` is a fault: each byte of a sequence that is cut short is an error of its own.
void decode_bytes(std::string_view bytes, Codec codec, Handler handler, Result& out,
                  bool errs_by_byte = false);

}  // namespace reprdiff::python

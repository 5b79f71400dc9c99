#include "manifest/protocol.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <format>
#include <utility>

#include "cases/integer_value.hpp"
#include "cases/value_field.hpp"
#include "manifest/parts.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::manifest {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr char record_separator = '\x1E';

bool is_binary(Wire wire) { return wire == Wire::binary || wire == Wire::columns; }

void append_word(std::string& out, Uint128 value, std::size_t size = 4) {
  out.append(reinterpret_cast<const char*>(&value), size);
}

/// Writes the numbers of one field.
struct NumberWriter {
  bool is_binary;
  std::string separator;

  void operator()(std::string& out, std::int64_t number, bool is_first,
                  std::size_t size = 4) const {
    if (is_binary) return append_word(out, static_cast<Uint128>(number), size);
    append_integer(is_first ? out : out += separator, number);
  }

  bool counted(std::string& out, const std::optional<Units>& units) const {
    if (!units) return false;
    (*this)(out, std::ssize(*units), true);
    for (const char32_t unit : *units) (*this)(out, unit, false);
    return true;
  }
};

using Append = decltype(Field::append);

/// Turns a text into its field, or says that it cannot.
using AppendText = std::function<bool(const std::string& text, std::string& out)>;

AppendText text_encoder(std::string_view encoding, Wire wire, const NumberWriter& write) {
  if (encoding == "bytes" && wire == Wire::binary) {
    return [](const std::string& text, std::string& out) {
      append_word(out, text.size());
      out += text;
      return true;
    };
  }
  if (encoding == "utf8" || encoding == "utf16" || encoding == "code-points") {
    const Unit unit = encoding == "utf8"    ? Unit::byte
                      : encoding == "utf16" ? Unit::utf16
                                            : Unit::code_point;
    return [write, unit](const std::string& text, std::string& out) {
      return write.counted(out, checked_units(text, unit));
    };
  }
  if (wire == Wire::binary) return {};
  if (encoding == "hex") {
    return [](const std::string& text, std::string& out) {
      out += format_hex(text);
      return true;
    };
  }
  const bool is_column = wire == Wire::columns;
  if (is_column ? encoding != "bytes" : encoding != "line" && encoding != "bars") return {};
  return [bar = encoding == "bars" ? "|" : "", wire,
          unfit = is_column ? std::string{record_separator} : std::string("\n\r\0", 3)](
             const std::string& text, std::string& out) {
    out.append(bar).append(text).append(bar);
    if (wire == Wire::source) return checked_units(text, Unit::utf16).has_value();
    return text.find_first_of(unfit) == std::string::npos;
  };
}

Append bits_encoder(const Input& input, std::string_view encoding, const NumberWriter& write) {
  const Format& format = format_of(input.type.type);
  const std::size_t size = static_cast<std::size_t>(format.width + 31) / 32 * 4;
  const auto always = [input](const auto& append) -> Append {
    return [input, append](const Case& item, std::string& out) {
      append(input.bits_in(item), out);
      return true;
    };
  };
  if (encoding == "parts") {
    return always([&format, write](Bits bits, std::string& out) {
      bool is_first = true;
      for (const std::int64_t part : parts_of(format, bits))
        write(out, part, std::exchange(is_first, false));
    });
  }
  if (write.is_binary) {
    if (encoding == "hex") return {};
    return always([size](Bits bits, std::string& out) { append_word(out, bits.value, size); });
  }
  if (encoding == "hex")
    return always([&format](Bits bits, std::string& out) { append_bits(out, format, bits); });
  if (encoding == "integers") {
    return always([size, write](Bits bits, std::string& out) {
      for (std::size_t at = 0; at < size; at += 8) {
        const auto word = static_cast<std::int64_t>(bits.value >> (8 * at));
        write(out, size - at == 4 ? static_cast<std::int32_t>(word) : word, at == 0);
      }
    });
  }
  if (encoding != "decimal" || format.encoding != Encoding::integer) return {};
  return always([&format](Bits bits, std::string& out) {
    const int spare = 64 - format.width;
    if (format.is_unsigned()) {
      out += std::to_string(bits.low());
    } else {
      append_integer(out, static_cast<std::int64_t>(bits.low() << spare) >> spare);
    }
  });
}

AppendText bigint_encoder(std::string_view encoding, Wire wire, const NumberWriter& write) {
  if (encoding == "parts") {
    return [write](const std::string& text, std::string& out) {
      bool is_first = true;
      for (const std::int64_t part : parts_of(text))
        write(out, part, std::exchange(is_first, false));
      return true;
    };
  }
  AppendText plain = text_encoder(is_binary(wire) ? "bytes" : "line", wire, write);
  if (encoding == "decimal") return plain;
  if (encoding != "hex" && encoding != "bytes") return {};
  return [plain](const std::string& text, std::string& out) {
    return plain(Integer(text, 10).get_str(-16), out);
  };
}

void encode_columns(std::span<const Case> cases, std::span<const Request> requests,
                    std::string& out) {
  thread_local std::string columns;
  for (std::size_t first = 0, end = 0; first < cases.size(); first = end) {
    while (end < cases.size() && requests[end].routine == requests[first].routine) ++end;
    columns.clear();
    for (const bool is_text : {false, true}) {
      for (const Field& field : *requests[first].fields) {
        for (std::size_t at = first; at < end && field.is_text == is_text; ++at) {
          field.append(cases[at], columns);
          if (is_text) columns += record_separator;
        }
      }
    }
    out += std::format("{} {} {}\n", end - first, requests[first].routine, columns.size());
    out += columns;
  }
  out += "0 0 0\n";
}

bool parse_units(std::string_view list, bool is_utf16, std::string& out) {
  Units units;
  while (!(list = trim(list)).empty()) {
    const std::optional<std::uint32_t> unit = parse_integer<std::uint32_t>(consume_digits(list));
    if (!unit || *unit > (is_utf16 ? 0xFFFF : last_code_point)) return false;
    units += static_cast<char32_t>(*unit);
  }
  append_units(out, units, is_utf16 ? Unit::utf16 : Unit::code_point);
  return true;
}

bool parse_value(std::string_view field, const ValueType& type, const Case& item, Result& out) {
  static const Surface of_bigints{.output = Medium::integer};
  if (type.kind == ValueType::Kind::bigint)
    return parse_result_field(field, {.surface = &of_bigints, .type = Type::bigint}, out);
  return parse_bits_field(field, item, out);
}

}  // namespace

Field make_field(const TransportSpec& transport, const Input& input, const std::string& encoding,
                 const Hooks& hooks) {
  using Kind = ValueType::Kind;
  const TypeSpec& spec = transport.types.at(input.type.name);
  std::string name = encoding.empty() ? spec.encoding : encoding;
  if (name.empty())
    name = is_binary(transport.wire)           ? "bytes"
           : input.type.kind == Kind::argument ? "decimal"
                                               : "hex";

  Field field{.is_text = input.type.is_text() || input.type.kind == Kind::bigint};
  const NumberWriter write{
      transport.wire == Wire::binary || (transport.wire == Wire::columns && !field.is_text),
      transport.separator};
  if (const auto own = hooks.encodings.find(name); own != hooks.encodings.end()) {
    field.can_fail = true;
    field.append = [encode = own->second, index = input.index](const Case& item, std::string& out) {
      return encode(item, index, out);
    };
  } else if (!field.is_text) {
    if (std::ranges::contains(std::array{"bytes", "hex", "decimal", "integers", "parts"}, name))
      field.append = bits_encoder(input, name, write);
  } else if (const AppendText append = (input.type.is_text() ? text_encoder : bigint_encoder)(
                 name, transport.wire, write)) {
    field.can_fail = input.type.is_text() && name != "hex" && name != "utf8" &&
                     (name != "bytes" || transport.wire != Wire::binary);
    field.append = [append, input](const Case& item, std::string& out) {
      return append(input.text_in(item), out);
    };
  }
  if (!field.append) {
    throw Error("{}: \"encoding\": this wire cannot send {} as \"{}\"", spec.place, input.type.name,
                printable(name, 40));
  }
  return field;
}

void encode_batch(Wire wire, std::span<const Case> cases, std::span<const Request> requests,
                  std::string& out) {
  if (wire == Wire::columns) return encode_columns(cases, requests, out);
  const bool has_lines = wire != Wire::binary;
  const char line_end = wire == Wire::source ? source_line_end : '\n';
  const NumberWriter write{!has_lines};
  write(out, std::ssize(cases), true);
  out.append(has_lines ? 1 : 4, line_end);
  const std::size_t start = out.size();
  for (std::size_t at = 0; at < cases.size(); ++at) {
    write(out, static_cast<std::int64_t>(requests[at].routine), true);
    if (has_lines) out += line_end;
    for (const Field& field : *requests[at].fields) {
      field.append(cases[at], out);
      if (has_lines) out += line_end;
    }
  }
  if (has_lines) return;
  const auto size = static_cast<std::uint32_t>(out.size() - start);
  std::memcpy(&out[start - sizeof size], &size, sizeof size);
}

std::string end_of_input(Wire wire) {
  if (wire == Wire::binary) return {"\xFF\xFF\xFF\xFF\0\0\0\0", 8};
  if (wire == Wire::source) return std::string("-1") + source_line_end;
  return wire == Wire::columns ? "-1 0 0\n" : "-1\n";
}

void decode_line(std::string_view line, const ValueType& type, const Case& item, Result& out) {
  const char mark = line.empty() ? '\0' : line.front();
  if (mark != '#' && mark != '~' && mark != '&' && mark != '%') {
    decode_answer(line, item, out);
    return;
  }
  const std::string_view rest = line.substr(1);
  const bool is_read =
      mark == '#'   ? parse_value(rest, type, item, out)
      : mark == '~' ? parse_parts(rest, type.is_text() ? value_type("", item.type) : type, out)
                    : parse_units(rest, mark == '%', out.start_text());
  if (!is_read) out.set(Result::Form::text, line);
}

}  // namespace reprdiff::manifest

#include "dialects/c/repros.hpp"

#include <format>

#include "dialects/c/printf.hpp"
#include "dialects/c/probes.hpp"
#include "dialects/c/strtod.hpp"
#include "number/layout.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

/// Octal escapes have at most three digits, so the text after one cannot join it. An escaped
/// question mark cannot start a trigraph.
std::string quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) {
    const bool is_plain = c >= ' ' && c <= '~' && !std::string_view("\"\\?").contains(c);
    quoted += is_plain ? std::string(1, c) : std::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return quoted + '"';
}

Repro program(std::string_view headers, std::string_view body, std::string_view output) {
  return {{"repro.c", std::format("{}#include <stdio.h>\n\nint main(void) {{\n{}  return 0;\n}}\n",
                                  headers, body)},
          std::format("{}\n", output)};
}

/// Declares `u`, whose bytes are those of a little-endian machine.
std::string declare_image(const Case& item, std::string_view initialiser) {
  return std::format("  union {{ unsigned char bytes[16]; {} value; }} u{};\n",
                     c_type_of(item.type).name, initialiser);
}

/// Statements that print the bits of an expression.
std::string print_bits(const Case& item, std::string_view expression) {
  return declare_image(item, "") +
         std::format(
             "  int at;\n  u.value = {};\n"
             "  for (at = {}; at >= 0; at--) printf(\"%02X\", u.bytes[at]);\n",
             expression, item.format().width / 8 - 1);
}

}  // namespace

std::vector<Repro> printf_repros(const Case& item, const Result& expected) {
  std::string format;
  append_format_string(format, item);
  const std::string output = std::format("[{}] {}", expected.text, expected.text.size());
  const auto printing = [&](const std::string& declaration, const std::string& value) {
    return program("",
                   std::format("{}  static char text[{}];\n"
                               "  int length = snprintf(text, sizeof text, {}, {});\n"
                               "  printf(\"[%s] %d\\n\", text, length);\n",
                               declaration, expected.text.size() + 1000, quote(format), value),
                   output);
  };

  std::vector<Repro> repros;
  if (!unpack(item.format(), item.bits).is_special()) {
    std::string constant = format_value(item.format(), item.bits);
    if (constant.find_first_of(".e") == std::string::npos) constant += ".0";
    repros.push_back(printing("", constant.append(c_type_of(item.type).suffix)));
  }
  std::vector<std::string> bytes;
  for (int at = 0; at < item.format().width; at += 8) {
    bytes.push_back(std::format("0x{:02X}", item.bits.value >> at & 0xFF));
  }
  repros.push_back(printing(declare_image(item, " = {{" + join(bytes, ", ") + "}}"), "u.value"));
  return repros;
}

std::vector<Repro> strtod_repros(const Case& item, const Result& expected) {
  const StrtodStatus status = status_of(item, expected);
  const std::string call = std::format("{}(text, &end)", c_type_of(item.type).parser);
  const std::string start =
      std::format("  const char *text = {};\n  char *end;\n", quote(item.text));
  const std::string bits = format_bits(item.format(), expected.bits);
  // The first leaves errno out, where a conforming library may differ.
  return {program("#include <stdlib.h>\n",
                  start + print_bits(item, call) + "  printf(\" end=%d\\n\", (int)(end - text));\n",
                  std::format("{} end={}", bits, status.end)),
          program("#include <errno.h>\n#include <stdlib.h>\n",
                  std::format("{}  errno = 0;\n  {};\n"
                              "  puts(errno == ERANGE ? \"ERANGE\" : \"no ERANGE\");\n",
                              start, call),
                  status.is_out_of_range ? "ERANGE" : "no ERANGE")};
}

std::vector<Repro> literal_repros(const Case& item, const Result& expected) {
  // A program that should not compile has no output to expect.
  if (expected.form != Result::Form::bits) return {};
  const std::string constant = std::format("{}{}", item.text, c_type_of(item.type).suffix);
  return {program("", print_bits(item, constant) + "  printf(\"\\n\");\n",
                  format_bits(item.format(), expected.bits))};
}

}  // namespace reprdiff::c

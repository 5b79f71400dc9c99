#include "dialects/c/probes.hpp"

#include <format>
#include <iterator>

#include "dialects/c/literal.hpp"
#include "dialects/c/numeral.hpp"
#include "dialects/c/printf.hpp"
#include "dialects/c/strtod.hpp"
#include "number/exact.hpp"
#include "util/embedded.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

constexpr std::size_t literals_per_file = 4000;

/// The size of a probe's buffers for a line and for an answer: enough for any case, or for most.
constexpr std::size_t ample_buffer = 3 * max_text_size + 100;
constexpr std::size_t small_buffer = 400;

std::vector<SourceFile> probe_files(Type type, std::initializer_list<std::string_view> parts,
                                    std::size_t buffer, std::string_view literals = {}) {
  std::string source(embedded_file("oracles/c/common.c"));
  for (const std::string_view part : parts) {
    (source += '\n') += embedded_file(std::format("oracles/c/{}", part));
  }
  const Format& format = format_of(type);
  return {{"probe.c",
           fill_in(source, {{"REAL_TYPE", c_type_of(type).name},
                            {"REAL_PARSER", c_type_of(type).parser},
                            {"REAL_FORMAT", format.name},
                            {"REAL_BYTES", std::to_string(format.width / 8)},
                            {"REAL_THREE", format_bits(format, nearest(format, Rational(3)))},
                            {"BUFFER_SIZE", std::to_string(buffer)},
                            {"LITERALS", literals}})}};
}

/// A probe that hands each line that `write` makes to the answer() in the file `part`.
template <typename Write>
Probe line_probe(Type type, std::string_view part, Write write, std::size_t buffer = small_buffer) {
  return {
      .files = [=](std::span<const Case>) { return probe_files(type, {"stream.c", part}, buffer); },
      .encode =
          [write](std::span<const Case> cases, std::string& input) {
            for (const Case& item : cases) {
              write(item, input);
              input += '\n';
            }
            input += '\n';
          },
      .decode = decode_answer,
      .can_carry =
          [=](const Case& item) {
            if (buffer == ample_buffer) return true;
            Result answer;
            write(item, answer.text);
            if (answer.text.size() + 2 > buffer) return false;
            if (part == "printf.c") model_printf(item, {}, answer);
            return answer.text.size() + 20 < buffer || part != "printf.c";
          }};
}

/// With ample buffers, and then for a target that has no room for those.
template <typename Write>
std::vector<Transport> line_transports(Type type, std::string_view part, Write write,
                                       const std::vector<Proof>& proofs) {
  return {{"bytes", line_probe(type, part, write, ample_buffer), proofs},
          {"short lines", line_probe(type, part, write), proofs,
           std::format("texts of over {} bytes, which the subject has no room for", small_buffer)}};
}

void write_bits(const Case& item, std::string& line) {
  append_bits(line, item.format(), item.bits);
}

void write_text(const Case& item, std::string& line) {
  line += '"';
  for (const char& c : item.text) {
    if (c >= ' ' && c <= '~' && c != '\\') {
      line += c;
    } else {
      (line += '\\') += format_hex({&c, 1});
    }
  }
}

void write_arithmetic(const Case& item, std::string& line) {
  const Unpacked value = unpack(item.format(), item.bits);
  line += value.negative ? '-' : '+';
  if (value.is_special()) {
    line += value.category == Category::nan ? "nan" : "inf";
  } else {
    std::format_to(std::back_inserter(line), "{:X}p{}", value.significand, value.exponent);
  }
}

/// Arithmetic can neither make nor read the sign and payload of a NaN.
bool decode_echoed_bits(std::string_view line, const Case& item, Result& out) {
  const Numeral& numeral = scan_numeral(line);
  if (numeral.form != Numeral::Form::none && numeral.end == line.size()) {
    out.set_bits(item.type, nearest_value(item.format(), numeral));
  } else {
    decode_answer(line, item, out);
  }
  out.coarse = unpack(item.format(), out.bits).category == Category::nan;
  return true;
}

Proof argument_proof(Type type) {
  Probe echo = line_probe(type, "echo_argument.c", write_bits);
  echo.decode = decode_echoed_bits;
  return {"c.argument", Proof::Leg::input, false, echo, bit_samples(type)};
}

Proof result_proof(Type type) {
  Probe echo = line_probe(type, "echo_result.c", write_arithmetic);
  echo.decode = decode_echoed_bits;
  return {"c.result", Proof::Leg::output, false, echo, bit_samples(type)};
}

Proof text_proof() {
  Probe echo = line_probe(Type::f64, "echo_text.c", write_text);
  echo.decode = [](std::string_view line, const Case&, Result& out) {
    out.set(Result::Form::text, parse_hex(line).value_or(std::string(line)));
    return true;
  };
  std::vector<Case> samples;
  for (const char* text : {"", "-1.5e+3", " \t\n\v\f\r1 ", "\\41\"", "\xC2\xA0\xFF"}) {
    samples.push_back({.text = text});
  }
  return {"c.text", Proof::Leg::input, true, echo, samples};
}

}  // namespace

CType c_type_of(Type type) {
  if (type == Type::f32) return {"float", "strtof", "f"};
  if (type == Type::f80) return {"long double", "strtold", "L"};
  return {"double", "strtod", ""};
}

std::vector<Transport> printf_transports(const Implementation& /*implementation*/, Type type,
                                         int /*route*/) {
  const auto write = [](const Case& item, std::string& line) {
    write_bits(item, line);
    append_format_string(line, item);
  };
  return line_transports(type, "printf.c", write, {argument_proof(type)});
}

std::vector<Transport> strtod_transports(const Implementation& /*implementation*/, Type type,
                                         int /*route*/) {
  return line_transports(type, "strtod.c", write_text, {text_proof(), result_proof(type)});
}

std::vector<Transport> literal_transports(const Implementation& /*implementation*/, Type type,
                                          int /*route*/) {
  const Probe probe{
      .files =
          [type](std::span<const Case> cases) {
            std::string literals = "\n";
            for (const Case& item : cases) {
              literals.append(item.text).append(c_type_of(type).suffix).append(",\n");
            }
            return probe_files(type, {"literal.c"}, 0, literals);
          },
      .embeds = literals_per_file,
      .decode =
          [](std::string_view line, const Case& item, Result& out) {
            decode_answer(line, item, out);
            finish_literal_answer(item, out);
            return true;
          },
      .goes_alone = [](const Case& item) { return !is_floating_constant(item.text); },
      // A compiler that is also the runner, as with `tcc -run`, fails before the probe begins.
      .interpret_failure =
          [](const Failure& failure, const Case&, Result& out) {
            const bool refused = !failure.began && failure.ending.how == Ending::How::exited &&
                                 !failure.ending.succeeded();
            if (refused) out.set_error(compile_error);
            return refused;
          }};
  return {{"source", probe, {result_proof(type)}}};
}

}  // namespace reprdiff::c

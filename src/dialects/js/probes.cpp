#include "dialects/js/probes.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "dialects/js/reading.hpp"
#include "util/embedded.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::js {
namespace {

/// Small engines limit the constants and the code in one script, often to 65,535.
constexpr std::size_t cases_per_script = 4000;

/// What a probe does with each case.
struct Task {
  Medium input;
  std::string conversion;
};

std::vector<SourceFile> probe_files(const Task& task, std::string_view driver,
                                    std::string_view cases = {}) {
  const std::string source =
      std::format("{}\n{}", embedded_file("oracles/js/common.js"), embedded_file(driver));
  return {{"probe.js",
           fill_in(source, {{"CONVERSION", task.conversion},
                            {"WITHOUT_DIGITS", fill_in(task.conversion, {{"digits", ""}})},
                            {"TAKES_BITS", task.input == Medium::bits ? "true" : "false"},
                            {"NEEDS_EVAL", task.conversion.contains("eval") ? "true" : "false"},
                            {"CASES", cases}})}};
}

void append_little_endian(std::string& out, std::uint64_t value, int bytes) {
  for (; bytes > 0; --bytes, value >>= 8) out += static_cast<char>(value);
}

void encode_batch(Medium medium, std::span<const Case> cases, std::string& input) {
  constexpr std::size_t number_size = 13;
  std::size_t size = 0;
  for (const Case& item : cases)
    size += medium == Medium::bits ? number_size : 4 + item.text.size();
  append_little_endian(input, size, 4);
  for (const Case& item : cases) {
    if (medium == Medium::bits) {
      append_little_endian(input, item.bits.low(), 8);
      append_little_endian(input, item.args.size(), 1);
      append_little_endian(input, item.args.empty() ? 0 : item.integer_arg(0), 4);
    } else {
      append_little_endian(input, item.text.size(), 4);
      input += item.text;
    }
  }
}

Probe buffer_probe(const Task& task) {
  return {
      .files = [task](auto) { return probe_files(task, "oracles/js/buffers.js"); },
      .encode = [medium = task.input](std::span<const Case> cases,
                                      std::string& input) { encode_batch(medium, cases, input); },
      .decode = decode_answer};
}

/// A probe that holds its cases, each written as the expression that `write` gives.
template <typename Write>
Probe script_probe(const Task& task, Write write) {
  return {.files =
              [task, write](std::span<const Case> cases) {
                std::vector<std::string> lines;
                for (const Case& item : cases) {
                  lines.push_back(std::format(
                      "{} , {}", write(item),
                      item.args.empty() ? "undefined" : std::to_string(item.integer_arg(0))));
                }
                return probe_files(task, "oracles/js/arithmetic.js", join(lines, ",\n"));
              },
          .embeds = cases_per_script,
          .decode = decode_answer};
}

Probe arithmetic_probe(const Task& task) {
  return script_probe(task, [medium = task.input](const Case& item) {
    return quote(medium == Medium::bits ? format_bits(formats::f64, item.bits) : item.text);
  });
}

using MakeProbe = Probe (*)(const Task&);

/// The echo's bits come as "=HEX" or "#HEX". The language has one NaN.
bool decode_echoed_bits(std::string_view line, const Case& item, Result& out) {
  decode_answer(consume(line, "=") ? std::format("#{}", line) : std::string(line), item, out);
  out.coarse = std::isnan(as_double(out.bits));
  return true;
}

bool decode_code_points(std::string_view line, const Case& item, Result& out) {
  decode_answer(line, item, out);
  if (out.form != Result::Form::text) return true;
  out.text.clear();
  for (const std::string_view hex : split(line.substr(1), ' ')) {
    if (const auto code = parse_integer<std::uint32_t>(hex, 16)) append_utf8(out.text, *code);
  }
  return true;
}

Proof number_proof(std::string_view transport, MakeProbe make) {
  Probe echo = make({Medium::bits, "toBits(x)"});
  echo.decode = decode_echoed_bits;
  return {std::format("js.{}.number", transport), Proof::Leg::input, false, echo,
          bit_samples(Type::f64)};
}

/// The value that goes back is built by arithmetic, however the input came.
Proof result_proof(std::string_view transport, MakeProbe make) {
  Probe echo = make({Medium::bits, "fromBits(toBits(x))"});
  echo.decode = decode_echoed_bits;
  return {std::format("js.{}.result", transport), Proof::Leg::output, false, echo,
          bit_samples(Type::f64)};
}

Proof text_proof(std::string_view transport, MakeProbe make) {
  Probe echo = make({Medium::text, "codePoints(x)"});
  echo.decode = decode_code_points;
  std::vector<Case> samples;
  for (const char* text : {"", "-1.5e+3", " \t\n\v\f\r1 ", "\\u0041\"'", "\uFEFF\u00A0\u2028"}) {
    samples.push_back({.text = text});
  }
  return {std::format("js.{}.text", transport), Proof::Leg::input, true, echo, samples};
}

std::vector<Transport> transports_for(const Task& task) {
  const auto transport = [&](const char* name, MakeProbe make) -> Transport {
    if (task.input == Medium::bits) return {name, make(task), {number_proof(name, make)}};
    return {name, make(task), {text_proof(name, make), result_proof(name, make)}};
  };
  return {transport("buffers", buffer_probe), transport("arithmetic", arithmetic_probe)};
}

/// Whether every edition since the third reads the literal, so that it will not stop a script.
bool is_portable_literal(const Case& item) {
  Numeral numeral;
  scan_literal(item.text, numeral);
  const bool has_prefix = item.text.size() > 1 && item.text[0] == '0' &&
                          !std::string_view(".eExX").contains(item.text[1]);
  return numeral.form != Numeral::Form::syntax_error && !has_prefix && !item.text.contains('_');
}

Transport source_transport() {
  Probe probe = script_probe({Medium::text, "x"}, [](const Case& item) { return item.text; });
  probe.goes_alone = [](const Case& item) { return !is_portable_literal(item); };
  probe.interpret_failure = [](const Failure& failure, const Case&, Result& out) {
    const bool refused =
        !failure.began && failure.ending.how == Ending::How::exited && !failure.ending.succeeded();
    if (refused) out.set_error("SyntaxError");
    return refused;
  };
  return {"source", probe, {result_proof("arithmetic", arithmetic_probe)}};
}

}  // namespace

Wiring wire(Medium input, std::vector<std::string> conversions) {
  return [input, conversions = std::move(conversions)](const Implementation&, Type, int route) {
    return transports_for({input, conversions.at(route)});
  };
}

Wiring wire_literals() {
  return [](const Implementation&, Type, int) {
    std::vector<Transport> transports = transports_for({Medium::text, "eval(x)"});
    transports.push_back(source_transport());
    return transports;
  };
}

std::string quote(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto code = static_cast<std::uint32_t>(consume_code_point(text).value_or(U'\uFFFD'));
    if (code >= ' ' && code <= '~' && code != '"' && code != '\\') {
      quoted += static_cast<char>(code);
    } else if (code < 0x10000) {
      quoted += std::format("\\u{:04X}", code);
    } else {
      quoted += std::format("\\u{:04X}\\u{:04X}", 0xD7C0 + (code >> 10), 0xDC00 + code % 0x400);
    }
  }
  return quoted + '"';
}

}  // namespace reprdiff::js

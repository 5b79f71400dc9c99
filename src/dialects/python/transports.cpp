#include "dialects/python/transports.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <format>

#include "dialects/python/printing.hpp"
#include "dialects/python/reading.hpp"
#include "dialects/python/source.hpp"
#include "number/parse.hpp"
#include "util/utf8.hpp"

namespace reprdiff::python {
namespace {

/// How values travel: as bytes through `struct`, or as integers, with or without math.copysign.
enum class Carrier { bytes, integers, blind_integers };

constexpr std::size_t literals_per_file = 1000;
constexpr int half_significand = 27;
constexpr char record_separator = '\x1E';
constexpr std::string_view blind_limits =
    "the sign of a zero result, and the bits of a NaN: the subject has neither struct nor "
    "math.copysign";
/// Finds a missing name by calling it, since a young compiler may refuse the bare name.
constexpr const char* name_trial = R"(trial = answer(compose(0, 0, 0, 0), "")
    if trial == "!NameError" or trial == "!AttributeError":
        print("a name that the probe needs is not defined")
        return)";
constexpr std::string_view integer_limits = "the bits of a NaN: the subject has no struct module";

std::string_view carrier_name(Carrier carrier) {
  return carrier == Carrier::bytes      ? "bytes"
         : carrier == Carrier::integers ? "integers"
                                        : "unsigned-zero integers";
}

void append_text_field(std::string& out, const Case& item) {
  if (item.args.empty()) {
    out += item.text;
  } else if (const auto* number = std::get_if<std::int64_t>(&item.args.front())) {
    append_integer(out, *number);
  } else {
    out += item.text_arg(0);
  }
}

bool text_field_avoids(const Case& item, std::string_view characters) {
  const auto* argument =
      item.args.empty() ? &item.text : std::get_if<std::string>(&item.args.front());
  return argument == nullptr || argument->find_first_of(characters) == std::string::npos;
}

void encode_bytes(std::span<const Case> cases, std::string& input) {
  thread_local std::string texts;
  texts.clear();
  const bool has_texts = std::ranges::any_of(
      cases, [](const Case& item) { return !item.args.empty() || !item.text.empty(); });
  for (std::size_t at = 0; has_texts && at < cases.size(); ++at) {
    append_text_field(texts, cases[at]);
    texts += record_separator;
  }
  input += std::format("{} {}\n", cases.size(), texts.size());
  std::size_t end = input.size();
  input.resize(end + cases.size() * sizeof(double));
  for (const Case& item : cases) {
    std::memcpy(&input[end], &item.bits, sizeof(double));
    end += sizeof(double);
  }
  input += texts;
}

void encode_lines(std::span<const Case> cases, std::string& input) {
  input += std::format("{}\n", cases.size());
  for (const Case& item : cases) {
    append_text_field(input += integer_fields(item.bits, " ") + "\n|", item);
    input += "|\n";
  }
}

/// The inverse of integer_fields(), for what decompose() prints.
bool decode_integer_fields(std::string_view line, Carrier carrier, Result& out) {
  std::vector<int> fields;
  for (const std::string_view word : split(line, ' ')) {
    const std::optional<int> field = parse_integer<int>(word);
    if (!field) return false;
    fields.push_back(*field);
  }
  if (fields.size() != 4) return false;
  const double magnitude =
      std::ldexp(std::ldexp(fields[1], half_significand) + fields[2], fields[3]);
  out.set_bits(Type::f64, bits_of(fields[0] == 2   ? std::nan("")
                                  : fields[0] == 1 ? -magnitude
                                                   : magnitude));
  out.coarse = fields[0] == 2 || (magnitude == 0 && carrier == Carrier::blind_integers);
  return true;
}

bool decode_line(std::string_view line, const Case& item, Carrier carrier, Result& out) {
  if (consume(line, "=")) {
    out.start_text() += line;
    return true;
  }
  if (!line.starts_with('~') || !decode_integer_fields(line.substr(1), carrier, out)) {
    decode_python_answer(line, item, out);
  }
  // round() gives a float, which we print ourselves so that it is not blamed for a faulty repr.
  if (out.form == Result::Form::bits && item.surface != nullptr &&
      item.surface->output == Medium::text) {
    const double value = as_double(out.bits);
    print_repr(out.coarse ? std::copysign(value, as_double(item.bits)) : value, out);
  }
  return true;
}

std::string with_carrier(const std::string& source, Carrier carrier) {
  return carrier == Carrier::blind_integers ? without_copysign(source) : source;
}

/// `way_in` brings `x` and `s`; `way_out` takes a float result back.
Probe call_probe(const Call& call, Carrier way_in, Carrier way_out, bool has_text = true) {
  std::string answer = !call.gives_float           ? "\"=\" + " + call.expression
                       : way_out == Carrier::bytes ? "to_bytes(" + call.expression + ")"
                                                   : "decompose(" + call.expression + ")";
  if (!call.without_text.empty()) answer += " if s != \"\" else \"=\" + " + call.without_text;
  const std::string source = with_carrier(
      probe_source(
          way_in == Carrier::bytes ? "bytes_probe" : "integers_probe",
          {{"print(answer(x, s))", call.is_statement
                                       ? "print(\"=\", end=\"\")\n            " + call.expression
                                       : "print(answer(x, s))"},
           {"return \"=\" + s  # the conversion",
            (call.before.empty() ? "" : call.before + "\n        ") + "return " +
                (call.is_statement ? "s" : answer)},
           {"None  # a function of x alone", has_text || call.needs.empty() ? "None" : call.needs},
           {"pass  # a name that must exist", call.needs.empty() ? "pass" : call.needs},
           {"pass  # a trial of the conversion", call.needs.empty() ? "pass" : name_trial},
           {"# more definitions\n",
            way_in != Carrier::bytes && way_out == Carrier::bytes ? probe_source("packing") : ""}}),
      way_out == Carrier::bytes ? way_in : way_out);
  Probe probe{
      .files =
          [source](std::span<const Case>) { return std::vector<SourceFile>{{"probe.py", source}}; },
      .encode = way_in == Carrier::bytes ? encode_bytes : encode_lines,
      .end_of_input = way_in == Carrier::bytes ? "0 0\n" : "0\n",
      .decode = [way_out](std::string_view line, const Case& item,
                          Result& out) { return decode_line(line, item, way_out, out); }};
  if (has_text) {
    const std::string unfit =
        way_in == Carrier::bytes ? std::string{record_separator} : std::string("\n\r\0", 3);
    probe.can_carry = [unfit](const Case& item) { return text_field_avoids(item, unfit); };
  }
  return probe;
}

/// A value that came as bytes goes back as integers, and the other way round.
Proof value_proof(Proof::Leg leg, Carrier carrier) {
  const bool is_input = leg == Proof::Leg::input;
  const Carrier other = carrier == Carrier::bytes ? Carrier::integers : carrier;
  Probe echo = call_probe({.expression = "x", .gives_float = true}, is_input ? carrier : other,
                          is_input ? other : carrier);
  echo.decode = [decode = echo.decode](std::string_view line, const Case& item, Result& out) {
    decode(line, {}, out);
    out.coarse |= out.form == Result::Form::bits && std::isnan(as_double(item.bits));
    return true;
  };
  const std::string_view direction = carrier != Carrier::bytes ? "" : is_input ? " in" : " out";
  return {std::format("{}{}{}", carrier_name(carrier), direction, is_input ? "" : " back"), leg,
          false, echo, bit_samples(Type::f64)};
}

Proof text_proof(Carrier carrier) {
  Probe echo = call_probe({.expression = "code_points(s)"}, carrier, carrier);
  echo.decode = [](std::string_view line, const Case& item, Result& out) {
    decode_python_answer(line, item, out);
    if (out.form != Result::Form::text) return true;
    std::string text;
    for (const std::string_view word : split(trim(out.text), ' ')) {
      if (const auto code_point = parse_integer<unsigned>(word)) append_utf8(text, *code_point);
    }
    out.text = text;
    return true;
  };
  return {
      std::format("text with {}", carrier_name(carrier)),
      Proof::Leg::input,
      true,
      echo,
      {{.text = "-1.5e+10"}, {.text = ""}, {.text = " \t1_0 "}, {.text = std::string(1200, '7')}}};
}

std::string limits_of(Carrier carrier, const Surface& surface) {
  if (carrier == Carrier::bytes || surface.output != Medium::bits) return "";
  return std::string(carrier == Carrier::integers ? integer_limits : blind_limits);
}

bool is_refused_literal(const Case& item) {
  Result result;
  read_literal(item.text, result);
  return result.form == Result::Form::error;
}

/// Finding the literal that a compiler refused takes many builds, so any likely one is built alone.
bool is_odd_literal(const Case& item) {
  std::string_view text = item.text;
  consume(text, "-");
  if (consume_digits(text).empty() || (consume(text, ".") && consume_digits(text).empty()))
    return true;
  if (consume(text, "e")) consume_exponent(text);
  return !text.empty() || is_refused_literal(item);
}

}  // namespace

std::string without_copysign(const std::string& source) {
  return fill_in(source, {{"import math\n", ""}, {"math.copysign(1, x) < 0", "x < 0"}});
}

std::string integer_fields(Bits bits, std::string_view separator) {
  constexpr int overflowing_exponent = 2000;
  Unpacked value = unpack(formats::f64, bits);
  if (value.is_special()) value.significand = Uint128{1} << 52;
  const auto significand = static_cast<std::uint64_t>(value.significand);
  const int shift = value.category == Category::finite ? 53 - bit_length(significand) : 0;
  return std::format("{1}{0}{2}{0}{3}{0}{4}", separator,
                     value.category == Category::nan ? 2
                     : value.negative                ? 1
                                                     : 0,
                     significand << shift >> half_significand,
                     significand << shift & ((1 << half_significand) - 1),
                     value.is_special() ? overflowing_exponent
                     : significand == 0 ? 0
                                        : value.exponent - shift);
}

std::vector<Transport> call_transports(const Surface& surface, const std::vector<Call>& calls) {
  std::vector<Transport> transports;
  const bool has_text = surface.input == Medium::text || !surface.table_args.empty();
  for (const Carrier carrier : {Carrier::bytes, Carrier::integers, Carrier::blind_integers}) {
    for (const Call& call : calls) {
      if (call.is_statement && carrier == Carrier::bytes) continue;
      Transport transport{std::string(carrier_name(carrier)),
                          call_probe(call, carrier, carrier, has_text),
                          {},
                          call.limits.empty() ? limits_of(carrier, surface) : call.limits};
      if (surface.input == Medium::bits)
        transport.proofs.push_back(value_proof(Proof::Leg::input, carrier));
      if (call.gives_float) transport.proofs.push_back(value_proof(Proof::Leg::output, carrier));
      if (surface.input == Medium::text) transport.proofs.push_back(text_proof(carrier));
      transports.push_back(std::move(transport));
    }
  }
  return transports;
}

std::vector<Transport> literal_transports(bool is_compiled) {
  std::vector<Transport> transports;
  for (const Carrier carrier : {Carrier::bytes, Carrier::integers, Carrier::blind_integers}) {
    const auto files = [carrier](std::span<const Case> cases) {
      const bool as_bytes = carrier == Carrier::bytes;
      std::string source = with_carrier(probe_source(as_bytes ? "packing" : "integers"), carrier) +
                           "print(\"@begin\")\n";
      for (const Case& item : cases)
        source += std::format("print({}({}))\n", as_bytes ? "to_bytes" : "decompose", item.text);
      return std::vector<SourceFile>{
          {"probe.py", source + std::format("print(\"@end {}\")\n", cases.size())}};
    };
    const auto refusal = [](const Failure& failure, const Case&, Result& out) {
      const bool is_refused =
          !failure.began && failure.ending.how == Ending::How::exited && failure.ending.code != 0;
      if (is_refused) out.set_error("SyntaxError");
      return is_refused;
    };
    transports.push_back(
        {std::format("source, {}", carrier_name(carrier)),
         {.files = files,
          .embeds = literals_per_file,
          .decode = [carrier](std::string_view line, const Case& item,
                              Result& out) { return decode_line(line, item, carrier, out); },
          .goes_alone = is_compiled ? is_odd_literal : is_refused_literal,
          .interpret_failure = refusal},
         {value_proof(Proof::Leg::output, carrier)},
         carrier == Carrier::blind_integers ? std::string(blind_limits) : ""});
  }
  return transports;
}

}  // namespace reprdiff::python

#include "answer/probe.hpp"

#include "cases/value_field.hpp"
#include "number/ulp.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

namespace reprdiff {

std::vector<Case> bit_samples(Type type) {
  const Format& format = format_of(type);
  const Bits one = convert(formats::f64, bits_of(1.0), format);
  const Bits smallest = step_outward(format, {}, 1);
  std::vector<Bits> values = {one, {}, smallest, step_outward(format, one, 1), largest(format)};
  if (format.has_specials()) {
    values.push_back(pack(format, {Category::infinity}));
    values.push_back(pack(format, {Category::nan}));
  }
  Random random(0, 0);
  for (int index = 0; index < 24; ++index) {
    Uint128 significand = random.next();
    significand = (significand << 64 | random.next()) & low_mask(format.precision);
    significand |= Uint128{1} << (format.precision - 1);
    const int exponent = random.between(format.min_exponent, format.max_exponent);
    values.push_back(pack(format, {Category::finite, false, significand, exponent}));
  }
  std::vector<Case> samples;
  for (const Bits bits : values) {
    samples.push_back({.type = type, .bits = bits});
    samples.push_back({.type = type, .bits = with_sign(format, bits, true)});
  }
  return samples;
}

bool decode_answer(std::string_view line, const Case& item, Result& out) {
  const std::string_view rest = line.substr(line.empty() ? 0 : 1);
  switch (line.empty() ? '\0' : line.front()) {
    case '=': out.start_text() += rest; return true;
    case '!': out.set_error(rest); return true;
    case '?': out.set(Result::Form::unsupported, rest); return true;
    case '$':
      if (const std::optional<std::string> bytes = parse_hex(rest)) {
        out.set(Result::Form::text, *bytes);
        return true;
      }
      break;
    case '#':
      if (item.surface != nullptr && item.surface->output == Medium::integer
              ? parse_result_field(rest, item, out)
              : parse_bits_field(rest, item, out)) {
        return true;
      }
      break;
    default: break;
  }
  out.set(Result::Form::text, line);
  return true;
}

}  // namespace reprdiff

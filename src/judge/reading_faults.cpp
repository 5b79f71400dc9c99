#include "judge/reading_faults.hpp"

#include <cmath>
#include <format>

#include "number/exact.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"

namespace reprdiff {
namespace {

/// The value that a faulty parser would give for a number.
using ReadingModel = std::function<Bits(const Format&, const Printed&)>;

Hypothesis reading_fault(std::string pattern, int number, ReadingModel model) {
  const auto predicts = [model = std::move(model)](const Evidence& evidence) {
    const auto [item, expected, actual] = evidence.comparison();
    if (!evidence.reads_finite_value()) return same_answer(expected, actual);
    Result predicted = actual;
    predicted.bits = model(format_of(actual.type), evidence.input);
    // A fault that would have changed nothing here is no explanation, nor is it refuted.
    if (predicted.bits == nearest(format_of(actual.type), evidence.input.value))
      return same_answer(expected, actual);
    return same_answer(predicted, actual);
  };
  return {.pattern = std::move(pattern),
          .number = number,
          .predicts = predicts,
          .holds_everywhere = true,
          .effect = Hypothesis::Effect::digits};
}

/// The same steps are a double rounding if the type between is wider, and a loss if it is narrower.
Hypothesis read_through(const Format& between, bool is_wider) {
  const std::string text =
      is_wider ? "rounded twice through a wider type, " : "keeps only the precision of ";
  return reading_fault(text + std::string(between.name), 0,
                       [&between, is_wider](const Format& format, const Printed& input) {
                         const Decimal& value = input.value;
                         if ((between.precision > format.precision) != is_wider)
                           return nearest(format, value);
                         return convert(between, nearest(between, value), format);
                       });
}

Hypothesis read_with(const std::string& text, Rounding mode) {
  return reading_fault(text, 0, [mode](const Format& format, const Printed& input) {
    const Decimal& value = input.value;
    const bool is_in_reach = !value.is_zero() && std::abs(value.point()) < 5000;
    return is_in_reach ? nearest(format, exact_value(value), mode) : nearest(format, value);
  });
}

Bits flush_subnormal(const Format& format, const Printed& input) {
  const Bits bits = nearest(format, input.value);
  const Unpacked fields = unpack(format, bits);
  const bool is_subnormal =
      fields.category == Category::finite && bit_length(fields.significand) < format.precision;
  return is_subnormal && format.has_specials() ? pack(format, {Category::zero, fields.negative})
                                               : bits;
}

/// The subject has the nearest value, whatever the oracle has.
bool reads_exactly(const Evidence& evidence) {
  const auto [item, expected, actual] = evidence.comparison();
  if (!evidence.reads_finite_value()) return same_answer(expected, actual);
  Result predicted = expected;
  predicted.bits = nearest(format_of(expected.type), evidence.input.value);
  return same_answer(predicted, actual);
}

/// How a parser that works in floating point applies the exponent to its gathered digits.
enum class Exponentiation {
  fraction_then_steps,
  steps,
  tenths,
  product,
  product_or_quotient,
  squares
};

template <typename Real>
Real with_exponent(Real value, Exponentiation how, int decimals, int exponent) {
  using enum Exponentiation;
  const auto power = [](int count) { return static_cast<Real>(std::pow(10.0, count)); };
  Real scale = 1;
  if (how == fraction_then_steps) {
    for (int step = 0; step < decimals; ++step) scale *= 10;
    value /= scale;
    exponent += decimals;
  }
  if (how == product) return value * power(exponent);
  if (how == product_or_quotient)
    return exponent < 0 ? value / power(-exponent) : value * power(exponent);
  if (how == squares) {
    for (int bit = 1; bit <= std::abs(exponent); bit *= 2)
      scale *= (std::abs(exponent) & bit) != 0 ? power(bit) : 1;
    return exponent < 0 ? value / scale : value * scale;
  }
  for (int step = 0; step < std::abs(exponent) && std::isfinite(value) && value != 0; ++step)
    value = exponent > 0 ? value * 10 : how == tenths ? value * static_cast<Real>(0.1) : value / 10;
  return value;
}

template <typename Real>
Hypothesis read_in(const Format& working, Exponentiation how, std::string_view scaling) {
  const auto model = [&working, how](const Format& format, const Printed& input) {
    if (input.is_hex || input.value.is_zero()) return nearest(format, input.value);
    Real value = 0;
    for (int at = 0; at < input.written_digits(); ++at) {
      value = value * 10 +
              static_cast<Real>(at < input.value.size() ? input.value.digits[at] - '0' : 0);
    }
    value = with_exponent(value, how, input.decimals, input.last_place);
    if (std::isnan(value)) return nearest(format, input.value);
    return convert(working, bits_of(input.value.negative ? -value : value), format);
  };
  return reading_fault(std::format("gathers digits in {}, and scales {}", working.name, scaling), 0,
                       model);
}

void add_arithmetic_faults(std::vector<Hypothesis>& faults) {
  using enum Exponentiation;
  for (const auto& [how, scaling] : {std::pair{steps, "by ten repeatedly"},
                                     {fraction_then_steps, "by ten repeatedly"},
                                     {tenths, "by 10 or 0.1 repeatedly"},
                                     {product, "by one power of ten"},
                                     {product_or_quotient, "by one power of ten"},
                                     {squares, "by a product of powers of ten"}}) {
    faults.emplace_back(read_in<double>(formats::f64, how, scaling)).is_roundabout = true;
    faults.emplace_back(read_in<float>(formats::f32, how, scaling)).is_roundabout = true;
  }
}

}  // namespace

const std::vector<Hypothesis>& reading_faults() {
  static const std::vector<Hypothesis> all = [] {
    std::vector<Hypothesis> faults = {
        reading_fault("flushes subnormals to zero", 0, flush_subnormal),
        read_with("rounds ties away from zero", Rounding::half_up),
        read_through(formats::f64, true),
        read_through(formats::f80, true),
        read_through(formats::f128, true),
        read_through(formats::f32, false),
        read_through(formats::f64, false)};
    for (int count = 6; count <= 64; ++count) {
      faults.push_back(reading_fault("cuts the digits off after {}", count,
                                     [count](const Format& format, const Printed& input) {
                                       Decimal kept = input.value;
                                       round_to_digits(kept, count, Rounding::down);
                                       return nearest(format, kept);
                                     }));
    }
    faults.push_back(read_with("truncates instead of rounding", Rounding::down));
    faults.push_back({.pattern = "reads the nearest value, unlike the oracle",
                      .predicts = reads_exactly,
                      .holds_everywhere = true,
                      .effect = Hypothesis::Effect::digits});
    add_arithmetic_faults(faults);
    return faults;
  }();
  return all;
}

}  // namespace reprdiff

#include "judge/printing_faults.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "judge/diagnose.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"

namespace reprdiff {
namespace {

constexpr int most_fixed_digits = 24;

/// Writes the digits that a faulty printer would give for the evidence's input.
using DigitModel = std::function<void(const Evidence&, const Format&, Bits, Decimal&)>;

Hypothesis digit_fault(std::string pattern, int number, DigitModel model) {
  const auto predicts = [model = std::move(model)](const Evidence& evidence) {
    // Nothing is claimed of specials and hex floats, which only come up as cases that agree.
    if (!evidence.prints_finite_value() || evidence.expected.is_hex) {
      return evidence.comparison().expected.text == evidence.comparison().actual.text;
    }
    thread_local Decimal digits;
    model(evidence, evidence.format(), evidence.item().bits, digits);
    return digits.same_magnitude(evidence.actual.value);
  };
  return {.pattern = std::move(pattern),
          .number = number,
          .predicts = predicts,
          .holds_everywhere = true,
          .effect = Hypothesis::Effect::digits};
}

/// Widens until the correctly rounded digits read back. Nothing shorter than the shortest can.
void widen_until_read_back(const Format& format, Bits bits, int first_count, Decimal& out) {
  shortest_digits(format, bits, out);
  for (int count = std::max(out.size(), first_count); count <= format.max_digits(); ++count) {
    significant_digits(format, bits, count, out);
    if (nearest(format, out) == bits) return;
  }
}

enum class Interval { wide_on_both_sides, narrow_on_both_sides, without_ends, ties_up };

/// The shortest digits that lie in a mistaken rounding interval.
void shortest_in(Interval interval, const Format& format, Bits bits, Decimal& out) {
  const Unpacked value = unpack(format, bits);
  shortest_digits(format, bits, out);
  if (value.category == Category::zero) return;
  const Rational exact = abs(exact_value(format, bits));
  Rational above = rational_power(2, value.exponent - 1);
  Rational below = (exact - abs(exact_value(format, step_outward(format, bits, -1)))) / 2;
  if (interval == Interval::wide_on_both_sides) below = above;
  if (interval == Interval::narrow_on_both_sides) above = below;
  const bool has_ends = interval != Interval::without_ends && value.significand % 2 == 0;
  const auto is_inside = [&](const Decimal& candidate) {
    const Rational offset = abs(exact_value(candidate)) - exact;
    const int side = offset < 0 ? cmp(-offset, below) : cmp(offset, above);
    return side < 0 || (side == 0 && has_ends);
  };
  Decimal all_digits;
  exact_digits(format, bits, all_digits);
  for (int count = interval == Interval::wide_on_both_sides ? 1 : out.size();; ++count) {
    out = all_digits;
    round_to_digits(out, count,
                    interval == Interval::ties_up ? Rounding::half_up : Rounding::half_even);
    if (is_inside(out)) return;
    for (const Decimal& end : enclosing_decimals(all_digits, count)) {
      out = end;
      if (is_inside(out)) return;
    }
  }
}

Hypothesis interval_fault(std::string text, Interval interval) {
  return digit_fault(std::move(text), 0,
                     [interval](const Evidence&, const Format& format, Bits bits, Decimal& out) {
                       shortest_in(interval, format, bits, out);
                     });
}

/// Where only zeros at the end differ, a count explains that only if it is the count written.
Hypothesis with_count_written(Hypothesis fault, int (*count_in)(const Printed&)) {
  fault.predicts = [by_value = fault.predicts, count = fault.number,
                    count_in](const Evidence& evidence) {
    const Printed& actual = evidence.actual;
    const bool only_zeros_differ = evidence.is_printing() && !actual.value.is_zero() &&
                                   actual.value.same_magnitude(evidence.expected.value) &&
                                   actual.last_place != evidence.expected.last_place;
    return by_value(evidence) && (!only_zeros_differ || count_in(actual) == count);
  };
  fault.effect = Hypothesis::Effect::digits_and_their_count;
  return fault;
}

void add_fixed_counts(std::vector<Hypothesis>& faults) {
  for (int count = 1; count <= most_fixed_digits; ++count) {
    faults.push_back(with_count_written(
        digit_fault("always prints {} significant digits", count,
                    [count](const Evidence&, const Format& format, Bits bits, Decimal& out) {
                      significant_digits(format, bits, count, out);
                    }),
        [](const Printed& text) { return text.written_digits(); }));
    faults.back().is_ruled_out_by = [count](const Decimal& printed) {
      return printed.size() > count;
    };
  }
  for (int count = 1; count <= most_fixed_digits; ++count) {
    faults.push_back(with_count_written(
        digit_fault("always prints {} decimals", count,
                    [count](const Evidence&, const Format& format, Bits bits, Decimal& out) {
                      fixed_digits(format, bits, count, out);
                    }),
        [](const Printed& text) { return text.decimals; }));
    faults.back().is_ruled_out_by = [count](const Decimal& printed) {
      return -printed.exponent > count;
    };
  }
}

enum class Values { ties, others, all };

/// Rounds some exact values in one step, and leaves the rest as the oracle has them.
Hypothesis direct_rounding(std::string text, Rounding mode, Values values) {
  return digit_fault(
      std::move(text), 0,
      [=](const Evidence& evidence, const Format& format, Bits bits, Decimal& out) {
        const int place = evidence.rounding_place();
        if (values == Values::all || is_tie_at(format, bits, place) == (values == Values::ties)) {
          fixed_digits(format, bits, -place, out, mode);
        } else {
          out = evidence.expected.value;
        }
      });
}

/// Where the shortest digits end before the place, it `pads` them with zeros, or else is right.
Hypothesis rounding_of_shortest(std::string text, Rounding mode, bool pads) {
  return digit_fault(std::move(text), 0,
                     [=](const Evidence& evidence, const Format& format, Bits bits, Decimal& out) {
                       shortest_digits(format, bits, out);
                       if (!pads && out.exponent >= evidence.rounding_place())
                         out = evidence.expected.value;
                       round_to_place(out, evidence.rounding_place(), mode);
                     });
}

double power_of_ten(int exponent) {
  return as_double(nearest(formats::f64, Decimal{false, "1", exponent}));
}

/// Scales the magnitude in doubles, and returns the power of ten that it was multiplied by.
using Scaling = int (*)(double& value, int place);

int scale_to_whole(double& value, int place) {
  value = place <= 0 ? value * power_of_ten(-place) : value / power_of_ten(place);
  return -place;
}

int scale_by_steps(double& value, int) {
  int exponent = 0;
  for (; value >= 10; --exponent) value /= 10;
  for (; value < 1; ++exponent) value *= 10;
  return exponent;
}

int scale_at_once(double& value, int) {
  return scale_to_whole(value, static_cast<int>(std::floor(std::log10(value))));
}

/// Only the scaling is inexact. A value that no double holds is left to the oracle.
Hypothesis scaling_fault(std::string text, Scaling scale, Rounding mode) {
  return digit_fault(std::move(text), 0,
                     [=](const Evidence& evidence, const Format& format, Bits bits, Decimal& out) {
                       double value = std::abs(as_double(convert(format, bits, formats::f64)));
                       out = evidence.expected.value;
                       const Bits held = convert(formats::f64, bits_of(value), format);
                       if (value == 0 || held != with_sign(format, bits, false)) return;
                       const int place = evidence.rounding_place();
                       const int exponent = scale(value, place);
                       if (!std::isfinite(value)) return;
                       fixed_digits(formats::f64, bits_of(value), -place - exponent, out, mode);
                       if (!out.is_zero()) out.exponent -= exponent;
                     });
}

void add_scaling_faults(std::vector<Hypothesis>& faults, Rounding mode, const std::string& then) {
  faults.push_back(
      scaling_fault("multiplies by a power of ten in f64" + then, scale_to_whole, mode));
  faults.push_back(scaling_fault("scales to one whole digit by repeated tens in f64" + then,
                                 scale_by_steps, mode));
  faults.push_back(scaling_fault("scales to one whole digit by a power of ten in f64" + then,
                                 scale_at_once, mode));
}

Hypothesis flushed_subnormals() {
  return digit_fault("flushes subnormals to zero", 0,
                     [](const Evidence& evidence, const Format& format, Bits bits, Decimal& out) {
                       const bool is_subnormal =
                           format.has_specials() &&
                           bit_length(unpack(format, bits).significand) < format.precision;
                       out = is_subnormal ? Decimal() : evidence.expected.value;
                     });
}

/// Gives just what the oracle would for the nearest value of the other type.
Hypothesis printed_as(Type type) {
  const auto predicts = [type](const Evidence& evidence) {
    const auto [item, expected, actual] = evidence.comparison();
    const Surface& surface = *item.surface;
    if (item.type == type || surface.input != Medium::bits || !is_real(item.type) ||
        !surface.reference)
      return same_answer(expected, actual);
    // Much else quiets a NaN or changes its payload.
    if (unpack(item.format(), item.bits).category == Category::nan)
      return same_answer(expected, actual);
    Case other = item;
    other.type = type;
    other.bits = convert(item.format(), item.bits, format_of(type));
    if (!std::ranges::contains(surface.types, type)) {
      if (format_of(type).encoding == Encoding::mbf) return same_answer(expected, actual);
      other.type = item.type;
      other.bits = convert(format_of(type), other.bits, item.format());
    }
    if (!fault_in(other).empty()) return same_answer(expected, actual);
    thread_local Result predicted;
    surface.reference(other, {}, predicted);
    if (!same_answer(predicted, actual)) return false;
    // Against another dialect, the answer may differ although the conversion changes nothing.
    surface.reference(item, {}, predicted);
    return same_answer(expected, actual) || !same_answer(predicted, actual);
  };
  return {std::format("converts the value to {} first", name_of(type)), 0, predicts, true};
}

}  // namespace

const std::vector<Hypothesis>& shortest_digit_faults() {
  static const std::vector<Hypothesis> all = [] {
    std::vector<Hypothesis> faults = {
        digit_fault("tries 1 to 17 digits until one reads back, and so misses a shorter neighbour",
                    0,
                    [](const Evidence&, const Format& format, Bits bits, Decimal& out) {
                      widen_until_read_back(format, bits, 1, out);
                    }),
        interval_fault("uses a symmetric rounding interval, which is too wide below a power of two",
                       Interval::wide_on_both_sides),
        interval_fault(
            "uses a symmetric rounding interval, which is too narrow above a power of two",
            Interval::narrow_on_both_sides),
        interval_fault(
            "leaves out the ends of the rounding interval, which an even significand owns",
            Interval::without_ends),
        interval_fault("of two equally close digits takes the upper, not the even one",
                       Interval::ties_up),
        digit_fault("tries 15, 16 and 17 digits until one reads back", 0,
                    [](const Evidence&, const Format& format, Bits bits, Decimal& out) {
                      widen_until_read_back(format, bits, format.max_digits() - 2, out);
                    }),
        digit_fault("tries 15 digits, and 17 if those do not read back", 0,
                    [](const Evidence&, const Format& format, Bits bits, Decimal& out) {
                      significant_digits(format, bits, format.max_digits() - 2, out);
                      if (nearest(format, out) != bits)
                        significant_digits(format, bits, format.max_digits(), out);
                    })};
    add_fixed_counts(faults);
    for (Hypothesis& fault : faults) fault.effect = Hypothesis::Effect::digits_and_their_count;
    return faults;
  }();
  return all;
}

const std::vector<Hypothesis>& changed_value_faults() {
  static const std::vector<Hypothesis> all = {flushed_subnormals(), printed_as(Type::f64),
                                              printed_as(Type::f32), printed_as(Type::mbf64),
                                              printed_as(Type::mbf32)};
  return all;
}

const std::vector<Hypothesis>& rounded_digit_faults() {
  static const std::vector<Hypothesis> all = [] {
    std::vector<Hypothesis> faults = {
        direct_rounding("rounds ties away from zero", Rounding::half_up, Values::ties),
        direct_rounding("rounds ties to even", Rounding::half_even, Values::ties),
        direct_rounding("truncates instead of rounding", Rounding::down, Values::all),
        direct_rounding("rounds exactly, where the oracle is inexact", Rounding::half_even,
                        Values::others),
        direct_rounding("rounds exactly and ties to even, unlike the oracle", Rounding::half_even,
                        Values::all),
        direct_rounding("rounds exactly and ties away from zero, unlike the oracle",
                        Rounding::half_up, Values::all)};
    const std::size_t direct_count = faults.size();
    for (const Rounding mode : {Rounding::half_up, Rounding::half_even}) {
      const std::string then = mode == Rounding::half_up ? ", then half up" : ", then half to even";
      for (const bool pads : {true, false})
        faults.push_back(
            rounding_of_shortest("rounds twice: to the shortest digits" + then, mode, pads));
      for (int count = 6; count <= most_fixed_digits; ++count) {
        faults.push_back(digit_fault(
            "rounds twice: to {} digits" + then, count,
            [mode, count](const Evidence& evidence, const Format& format, Bits bits, Decimal& out) {
              significant_digits(format, bits, count, out);
              round_to_place(out, evidence.rounding_place(), mode);
            }));
      }
      faults.push_back(digit_fault(
          "rounds twice: to one place more" + then, 0,
          [mode](const Evidence& evidence, const Format& format, Bits bits, Decimal& out) {
            fixed_digits(format, bits, 1 - evidence.rounding_place(), out, mode);
            round_to_place(out, evidence.rounding_place(), mode);
          }));
      add_scaling_faults(faults, mode,
                         mode == Rounding::half_up ? ", then rounds half up" : ", then rounds");
    }
    for (int count = 6; count <= most_fixed_digits; ++count) {
      faults.push_back(
          digit_fault("cuts the digits off after {}", count,
                      [count](const Evidence&, const Format& format, Bits bits, Decimal& out) {
                        significant_digits(format, bits, count, out, Rounding::down);
                      }));
    }
    for (Hypothesis& fault : std::span(faults).subspan(direct_count)) fault.is_roundabout = true;
    add_fixed_counts(faults);
    return faults;
  }();
  return all;
}

}  // namespace reprdiff

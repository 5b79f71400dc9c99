#include "judge/integers/faults.hpp"

#include <cmath>
#include <format>

namespace reprdiff {
namespace {

using Modelled = std::optional<Rational>;

std::string describe_word(Word word) {
  return std::format("{} bits, {}", word.width, word.is_signed ? "signed" : "unsigned");
}

/// A fault that touches only what the word cannot hold.
IntegerFault outside_word(std::string text, Word word,
                          Integer (*gives)(const Word&, const Integer&)) {
  return {std::move(text), [=](const IntegerSource& source) -> Modelled {
            if (word.holds(source.whole)) return std::nullopt;
            return Rational(gives(word, source.whole));
          }};
}

Modelled rounded_in(const Format& format, const Rational& value,
                    Rounding mode = Rounding::half_even) {
  const Unpacked rounded = round_unpacked(format, value, mode);
  return rounded.is_special() ? Modelled() : exact_value(format, rounded);
}

IntegerFault through_float(const Format& between) {
  return {std::format("passes the value through {}", between.name),
          [&between](const IntegerSource& source) {
            const Modelled rounded = rounded_in(between, Rational(source.whole));
            return rounded == Rational(source.whole) ? std::nullopt : rounded;
          }};
}

Integer floor_of(const Rational& value) {
  Integer floor;
  mpz_fdiv_q(floor.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
  return floor;
}

IntegerFault rounding_whole(std::string text, std::function<Integer(const Rational&)> round) {
  return {std::move(text), [round = std::move(round)](const IntegerSource& source) -> Modelled {
            const Integer rounded = round(source.value);
            return rounded == source.whole ? Modelled() : Rational(rounded);
          }};
}

IntegerFault rounding_whole(std::string text, Rounding mode) {
  return rounding_whole(std::move(text),
                        [mode](const Rational& value) { return round_to_integer(value, mode); });
}

IntegerFault rounding_to_target(std::string text, Rounding mode) {
  return {std::move(text), [mode](const IntegerSource& source) {
            return source.target == nullptr ? std::nullopt
                                            : rounded_in(*source.target, source.value, mode);
          }};
}

/// value = value * base + digit, with both steps rounded.
Modelled gather_in_double(const IntegerSource& source) {
  std::string digits;
  append_digits(digits, source.whole, source.base);
  double value = 0;
  for (const char digit : digits) {
    const volatile double scaled = value * source.base;  // volatile forbids a fused multiply-add
    value = scaled + digit_value(digit);
  }
  if (std::isinf(value) || value == abs(source.whole)) return std::nullopt;
  return Rational(value * sgn(source.whole));
}

}  // namespace

std::vector<IntegerFault> narrowing_faults() {
  std::vector<IntegerFault> faults;
  faults.reserve(usual_words.size());
  for (const Word word : usual_words) {
    faults.push_back(outside_word("wraps at " + describe_word(word), word,
                                  [](const Word& w, const Integer& n) { return w.wrapped(n); }));
  }
  for (const Word word : {Word{64, true}, {32, true}, {64, false}, {32, false}}) {
    faults.push_back(outside_word("saturates at " + describe_word(word), word,
                                  [](const Word& w, const Integer& n) { return w.saturated(n); }));
  }
  for (const Word word : {Word{64, true}, {32, true}}) {
    const auto lowest = [](const Word& w, const Integer&) { return w.lowest(); };
    faults.push_back(outside_word(
        std::format("gives -2^{} for what does not fit {} bits", word.width - 1, word.width), word,
        lowest));
    faults.push_back(
        outside_word("refuses what does not fit " + describe_word(word), word, lowest));
    faults.back().is_refusal = true;
  }
  faults.insert(faults.end(), {through_float(formats::f64), through_float(formats::f32)});
  return faults;
}

std::vector<IntegerFault> whole_rounding_faults() {
  const Rational half(1, 2);
  return {rounding_whole("truncates instead of rounding", Rounding::down),
          rounding_whole("rounds to the nearest, and ties away from zero", Rounding::half_up),
          rounding_whole("rounds to the nearest, and ties to even", Rounding::half_even),
          rounding_whole("rounds down", floor_of),
          rounding_whole("rounds up",
                         [](const Rational& value) -> Integer { return -floor_of(-value); }),
          rounding_whole("rounds to the nearest, and ties up",
                         [=](const Rational& value) { return floor_of(value + half); }),
          rounding_whole("adds 0.5 in f64, and rounds down", [=](const Rational& value) {
            return floor_of(rounded_in(formats::f64, value + half).value_or(value));
          })};
}

std::vector<IntegerFault> float_rounding_faults() {
  return {rounding_to_target("truncates instead of rounding", Rounding::down),
          rounding_to_target("rounds ties away from zero", Rounding::half_up),
          through_float(formats::f80)};
}

std::vector<IntegerFault> digit_gathering_faults() {
  return {{"gathers the digits in f64, and so rounds at each digit", gather_in_double}};
}

}  // namespace reprdiff

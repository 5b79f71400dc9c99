#include "number/integer.hpp"

#include <algorithm>
#include <cstring>

namespace reprdiff {

std::string_view consume_digits_in_base(std::string_view& text, int base) {
  const auto end = std::ranges::find_if(text, [base](char c) { return digit_value(c) >= base; });
  const std::string_view digits(text.begin(), end);
  text.remove_prefix(digits.size());
  return digits;
}

Integer integer_from_digits(std::string_view digits, int base) {
  return digits.empty() ? Integer(0) : Integer(std::string(digits), base);
}

void append_digits(std::string& out, const Integer& value, int base, bool upper_case) {
  const std::size_t start = out.size();
  out.resize(start + mpz_sizeinbase(value.get_mpz_t(), base) + 2);
  mpz_get_str(&out[start], upper_case ? -base : base, value.get_mpz_t());
  out.resize(start + std::strlen(&out[start]));
  if (value < 0) out.erase(start, 1);
}

Integer Word::lowest() const { return is_signed ? -(Integer(1) << (width - 1)) : Integer(0); }

Integer Word::highest() const { return (Integer(1) << (is_signed ? width - 1 : width)) - 1; }

bool Word::holds(const Integer& value) const {
  if (value >= 0) return bit_length(value) <= (is_signed ? width - 1 : width);
  return is_signed && (bit_length(value) < width || value == lowest());
}

Integer Word::wrapped(const Integer& value) const {
  Integer rest;
  mpz_fdiv_r_2exp(rest.get_mpz_t(), value.get_mpz_t(), width);
  if (!holds(rest)) rest -= Integer(1) << width;
  return rest;
}

Integer Word::saturated(const Integer& value) const {
  return holds(value) ? value : value < 0 ? lowest() : highest();
}

Integer round_to_integer(const Rational& value, Rounding mode) {
  return divide_rounded(abs(value.get_num()), value.get_den(), mode) * sgn(value);
}

}  // namespace reprdiff

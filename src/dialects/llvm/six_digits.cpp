#include "dialects/llvm/six_digits.hpp"

#include <algorithm>
#include <format>

#include "number/exact.hpp"
#include "number/layout.hpp"
#include "util/steps.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

std::string abridged(const std::string& digits) {
  constexpr std::size_t longest = 24;
  if (digits.size() <= longest) return digits;
  return std::format("{}... ({})", digits.substr(0, longest), format_count(digits.size(), "digit"));
}

}  // namespace

void llvm_six_digits(const Format& format, Bits bits, Decimal& out) {
  Unpacked value = unpack(format, bits);
  out.negative = value.negative;
  out.digits.clear();
  out.exponent = 0;
  if (value.is_special() || value.significand == 0) return;
  for (; value.significand % 2 == 0; ++value.exponent) value.significand /= 2;

  // The value is digits * 10^min(exponent, 0).
  thread_local Integer digits;
  thread_local Integer scale;
  mpz_import(digits.get_mpz_t(), 1, -1, sizeof value.significand, 0, 0, &value.significand);
  mpz_ui_pow_ui(scale.get_mpz_t(), value.exponent < 0 ? 5 : 2, std::abs(value.exponent));
  digits *= scale;

  const int scaling = std::min(value.exponent, 0);
  note_step("scale", [&] {
    return std::format("{} * 2^{} is n * 10^{}, where n has {} bits: {}", value.significand,
                       value.exponent, scaling, bit_length(digits), abridged(digits.get_str()));
  });

  constexpr int kept_bits = 20;
  const int cut = std::max(bit_length(digits) - kept_bits, 0) * 59 / 196;  // just under log10(2)
  mpz_ui_pow_ui(scale.get_mpz_t(), 10, cut);
  digits /= scale;

  note_step("cut", [&] {
    return std::format("{} unrounded, to keep about {} bits: {}", format_count(cut, "digit"),
                       kept_bits, digits.get_str());
  });

  append_integer(out.digits, digits.get_si());
  out.exponent = scaling + cut;
  out.normalise();
  round_to_digits(out, printed_digits, Rounding::half_up);
  note_step("round", [&] { return "half up to six digits: " + format_decimal(out); });
}

}  // namespace reprdiff::llvm

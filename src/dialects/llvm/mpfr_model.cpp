#include "dialects/llvm/mpfr_model.hpp"

#include <mpfr.h>

#include <algorithm>
#include <array>
#include <string>

#include "dialects/llvm/encodings.hpp"
#include "dialects/llvm/parse.hpp"
#include "dialects/llvm/print.hpp"
#include "number/mpfr_real.hpp"

namespace reprdiff::llvm {
namespace {

/// The bits of a pair lie between 2^-1074 and 2^1023.
constexpr int pair_span = 2100;

Reading read_ieee(const Format& format, const std::string& text) {
  const auto [value, is_exact] = read_by_mpfr(format, text);
  if (value.category == Category::infinity) return {{}, Refusal::overflow};
  if (is_exact) return {pack(format, value)};
  const bool is_tiny = value.significand >> (format.precision - 1) == 0;
  return {{}, is_tiny ? Refusal::underflow : Refusal::inexact};
}

Reading read_pair(const std::string& text) {
  const Reading single = read_ieee(formats::f64, text);
  if (single.refusal != Refusal::inexact) return single;
  MpfrReal rest(pair_span);
  if (mpfr_strtofr(rest, text.c_str(), nullptr, 0, MPFR_RNDN) != 0) return single;
  const double leading = mpfr_get_d(rest, MPFR_RNDN);
  mpfr_sub_d(rest, rest, leading, MPFR_RNDN);
  const double trailing = mpfr_get_d(rest, MPFR_RNDN);
  if (mpfr_cmp_d(rest, trailing) != 0) return single;
  return {pair_of(bits_of(leading), bits_of(trailing))};
}

std::string write_number(const Format& format, Bits bits) {
  const int precision = format == formats::ppc128 ? pair_span : format.precision;
  MpfrReal x(precision, unpack_leading(format, bits));
  if (format == formats::ppc128 && !mpfr_zero_p(x))
    mpfr_add_d(x, x, as_double(trailing_double(bits)), MPFR_RNDN);

  std::array<char, pair_span / 4 + 16> text{};
  mpfr_snprintf(text.data(), text.size(), "%.5Re", static_cast<mpfr_ptr>(x));
  MpfrReal back(precision);
  if (mpfr_strtofr(back, text.data(), nullptr, 10, MPFR_RNDN) == 0 && mpfr_equal_p(back, x) != 0) {
    std::string decimal = text.data();
    return decimal.insert(decimal.find('e'), "0");
  }

  const std::string sign = mpfr_signbit(x) != 0 ? "-" : "";
  const mpfr_exp_t exponent = mpfr_get_exp(x) - 1;
  const mpfr_prec_t fraction_digits = (mpfr_min_prec(x) + 2) / 4;
  mpfr_abs(x, x, MPFR_RNDN);
  mpfr_mul_2si(x, x, -exponent, MPFR_RNDN);
  mpfr_exp_t point = 0;
  mpfr_get_str(text.data(), &point, -16, 1 + std::max<mpfr_prec_t>(fraction_digits, 1), x,
               MPFR_RNDN);
  return sign + "0x1." + (text.data() + 1) + (exponent < 0 ? "p" : "p+") + std::to_string(exponent);
}

}  // namespace

void answer_by_mpfr(const Case& item, Version version, Result& out) {
  const Format& format = item.format();
  const bool reads = item.surface->input == Medium::text;
  if (reads && read_token(Syntax::rfc, item.text).is_number()) {
    const bool is_pair = format == formats::ppc128;
    set_result(out, item.type, is_pair ? read_pair(item.text) : read_ieee(format, item.text));
  } else if (!reads && is_rfc_number(format, item.bits)) {
    out.set(Result::Form::text, write_number(format, item.bits));
  } else {
    item.surface->reference(item, version, out);
  }
}

}  // namespace reprdiff::llvm

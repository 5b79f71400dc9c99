#include "number/mpfr_real.hpp"

#include <algorithm>

#include "number/exact.hpp"

namespace reprdiff {

MpfrReal::MpfrReal(int precision, const Unpacked& value) : MpfrReal(precision) {
  mpfr_set_z_2exp(value_, to_integer(value.significand).get_mpz_t(), value.exponent, MPFR_RNDN);
  mpfr_setsign(value_, value_, value.negative, MPFR_RNDN);
}

// By the recipe in the manual under mpfr_subnormalize. The exponent range belongs to the thread.
MpfrReading read_by_mpfr(const Format& format, const std::string& text) {
  const mpfr_exp_t old_min = mpfr_get_emin();
  const mpfr_exp_t old_max = mpfr_get_emax();
  mpfr_set_emin(format.min_exponent + 1);
  mpfr_set_emax(format.max_exponent + format.precision);
  MpfrReal x(format.precision);
  const bool is_exact =
      mpfr_subnormalize(x, mpfr_strtofr(x, text.c_str(), nullptr, 0, MPFR_RNDN), MPFR_RNDN) == 0;
  mpfr_set_emin(old_min);
  mpfr_set_emax(old_max);

  const bool negative = mpfr_signbit(x) != 0;
  if (mpfr_nan_p(x)) return {{Category::nan, negative}, is_exact};
  if (mpfr_inf_p(x)) return {{Category::infinity, negative}, is_exact};
  if (mpfr_zero_p(x)) return {{Category::zero, negative}, is_exact};
  const int exponent =
      std::max(static_cast<int>(mpfr_get_exp(x)) - format.precision, format.min_exponent);
  mpfr_mul_2si(x, x, -exponent, MPFR_RNDN);
  Integer significand;
  mpfr_get_z(significand.get_mpz_t(), x, MPFR_RNDN);
  return {{Category::finite, negative, to_uint128(significand), exponent}, is_exact};
}

}  // namespace reprdiff

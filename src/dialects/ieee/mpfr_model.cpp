#include <mpfr.h>

#include <format>
#include <optional>
#include <string>
#include <utility>

#include "dialects/ieee/reference.hpp"
#include "number/layout.hpp"
#include "number/mpfr_real.hpp"

namespace reprdiff::ieee {
namespace {

/// Of the two numbers of `count` digits around a value, the nearer if it reads back, or the other.
std::optional<Decimal> digits_that_read_back(const Format& format, Unpacked value, int count) {
  const bool negative = std::exchange(value.negative, false);
  MpfrReal magnitude(format.precision, value);
  std::string digits(count + 8, '\0');
  for (const mpfr_rnd_t mode : {MPFR_RNDN, MPFR_RNDU, MPFR_RNDD}) {
    mpfr_exp_t point = 0;
    mpfr_get_str(digits.data(), &point, 10, count, magnitude, mode);
    Decimal candidate{negative, digits.substr(0, count), static_cast<int>(point) - count};
    const std::string text = std::format("{}e{}", candidate.digits, candidate.exponent);
    if (pack(format, read_by_mpfr(format, text).value) == pack(format, value)) {
      candidate.normalise();
      return candidate;
    }
  }
  return std::nullopt;
}

Decimal shortest_by_mpfr(const Format& format, const Unpacked& value) {
  Decimal shortest{value.negative};
  if (value.category == Category::zero) return shortest;
  // Most values need nearly all the digits, so the search starts there.
  int too_few = 0;
  int enough = format.max_digits() + 1;
  for (int count = enough - 3; too_few + 1 < enough;) {
    if (const std::optional<Decimal> found = digits_that_read_back(format, value, count)) {
      shortest = *found;
      enough = shortest.size();
      count = enough - 1;
    } else {
      too_few = count++;
    }
  }
  return shortest;
}

std::string rounded_by_mpfr(const char* conversion, const Case& item, const Unpacked& value) {
  MpfrReal x(item.format().precision, value);
  char* printed = nullptr;
  mpfr_asprintf(&printed, conversion, item.integer_arg(0), static_cast<mpfr_ptr>(x));
  std::string text = printed;
  mpfr_free_str(printed);
  return text;
}

}  // namespace

void answer_by_mpfr(const Case& item, Version, Result& out) {
  const Format& format = item.format();
  if (item.surface->input == Medium::text) {
    Unpacked value = read_by_mpfr(format, item.text).value;
    value.negative = item.text.starts_with('-');  // MPFR leaves the sign of a NaN open
    return out.set_bits(item.type, pack(format, value));
  }
  const Unpacked value = unpack(format, item.bits);
  if (value.is_special()) {
    out.start_text() = format_value(format, item.bits);
  } else if (item.args.empty()) {
    out.start_text() = format_decimal(shortest_by_mpfr(format, value));
  } else {
    const bool is_fixed = item.surface->name == "ieee.fixed";
    out.start_text() = rounded_by_mpfr(is_fixed ? "%.*RNf" : "%.*RNe", item, value);
  }
}

std::string describe_mpfr() { return std::string("MPFR ") + mpfr_get_version(); }

}  // namespace reprdiff::ieee

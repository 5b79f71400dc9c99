#include "dialects/mbasic/steps.hpp"

#include <format>

#include "number/digits.hpp"
#include "number/layout.hpp"

namespace reprdiff::mbasic {

std::string format_real(Real value) {
  const Format& format = format_of(value.type());
  Decimal digits;
  significant_digits(format, to_bits(value), format.max_digits() + 1, digits);
  return std::format("{} ({} {}){}{}", format_decimal(digits),
                     value.is_double ? "double" : "single", format_bits(format, to_bits(value)),
                     value.warning == Warning::none ? "" : " after ", message_of(value.warning));
}

}  // namespace reprdiff::mbasic

#include "cli/quantities.hpp"

#include <cmath>
#include <map>

#include "number/parse.hpp"
#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {

std::uint64_t parse_count(std::string_view option, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  static const std::map<std::string, int> scales = {{"", 0}, {"k", 3}, {"m", 6}, {"g", 9}};
  const std::string plain = fill_in(text, {{",", ""}, {"_", ""}});
  std::string_view rest = plain;
  Decimal value;
  if (consume_decimal(rest, value) && !value.negative && scales.contains(to_lower(rest))) {
    const int zeros = value.is_zero() ? 1 : value.exponent + scales.at(to_lower(rest));
    const auto count = zeros < 0 || zeros > 20
                           ? std::nullopt
                           : parse_integer<std::uint64_t>(value.digits + std::string(zeros, '0'));
    if (count && *count >= least && *count <= most) return *count;
  }
  throw Error("{} needs a whole number from {} to {}, not '{}'", option, least, format_count(most),
              text);
}

std::uint64_t parse_memory(std::string_view option, std::string_view text) {
  static const std::map<std::string, int> shifts = {{"m", 20}, {"mb", 20}, {"mib", 20},
                                                    {"g", 30}, {"gb", 30}, {"gib", 30}};
  if (text == "none") return 0;
  std::string_view rest = text;
  Decimal value;
  if (consume_decimal(rest, value) && shifts.contains(to_lower(trim(rest)))) {
    const double bytes =
        std::ldexp(as_double(nearest(formats::f64, value)), shifts.at(to_lower(trim(rest))));
    if (bytes >= 0x1p24 && bytes <= 0x1p50) return static_cast<std::uint64_t>(bytes);
  }
  throw Error("{} needs a size of at least 16M, such as 512M or 8G, or none; not '{}'", option,
              text);
}

Seconds parse_duration(std::string_view option, std::string_view text) {
  static const std::map<std::string, double> units = {
      {"", 1}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}};
  constexpr double longest = 1e8;
  std::string_view rest = text;
  Decimal value;
  if (consume_decimal(rest, value) && units.contains(to_lower(trim(rest)))) {
    const double seconds = as_double(nearest(formats::f64, value)) * units.at(to_lower(trim(rest)));
    if (seconds > 0 && seconds <= longest) return Seconds(seconds);
  }
  throw Error("{} needs a time such as 30, 0.5, 10m or 2h, not '{}'", option, text);
}

}  // namespace reprdiff

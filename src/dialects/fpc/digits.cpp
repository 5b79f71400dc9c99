#include "dialects/fpc/digits.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <format>
#include <numbers>
#include <string_view>

#include "dialects/fpc/wide.hpp"
#include "util/steps.hpp"

namespace reprdiff::fpc {
namespace {

/// A Wide is scaled until its exponent is in this range, which leaves 2 to 126 bits of integer.
constexpr int lowest_exponent = -93;
constexpr int highest_exponent = 30;

/// The digits of a Double.
constexpr int quick_digits = 17;

constexpr auto tens = [] {
  std::array<Uint128, 39> powers{1};
  for (std::size_t index = 1; index < powers.size(); ++index)
    powers[index] = powers[index - 1] * 10;
  return powers;
}();

/// The power of ten by which FPC scales a normalised value.
int scaling_power(int exponent) {
  if (exponent >= lowest_exponent && exponent <= highest_exponent) return 0;
  const int gap = lowest_exponent - exponent;
  constexpr double log10_of_2 = std::numbers::ln2 / std::numbers::ln10;
  return stored_power_from(static_cast<int>(gap * log10_of_2) + (gap > 0 ? 1 : 0));
}

int decimal_length(Uint128 integer) {
  const int at_least = bit_length(integer) * 1233 >> 12;
  return at_least + (integer >= tens[at_least] ? 1 : 0);
}

/// Leading digits as an integer, and how the rest compares with half of their last place.
struct Cut {
  Uint128 kept = 0;
  bool exact = false;
  bool reaches_half = false;
  bool passes_half = false;
};

/// Appends `places` digits of the fraction, which counts in units of 2^-128, to the integer.
Cut cut_in_fraction(Uint128 integer, Uint128 fraction, int places) {
  while (places > 0) {
    const int step = std::min(places, 19);
    const auto factor = static_cast<std::uint64_t>(tens[step]);
    const Uint128 low = Uint128{static_cast<std::uint64_t>(fraction)} * factor;
    const Uint128 high = (fraction >> 64) * factor + (low >> 64);
    integer = integer * factor + (high >> 64);
    fraction = high << 64 | static_cast<std::uint64_t>(low);
    places -= step;
  }
  constexpr Uint128 half = Uint128{1} << 127;
  return {integer, fraction == 0, fraction >= half, fraction > half};
}

/// Drops the last `places` digits of the integer, and the fraction.
Cut cut_in_integer(Uint128 integer, bool has_fraction, int places) {
  const Uint128 kept = integer / tens[places];
  const Uint128 rest = (integer - kept * tens[places]) * 2 + (has_fraction ? 1 : 0);
  return {kept, rest == 0, rest >= tens[places], rest > tens[places]};
}

/// The result of the first rounding.
struct FirstRounding {
  Uint128 number = 0;  ///< of the digits asked for, or the next power of ten
  int point = 0;
  /// FPC holds at least this many digits, even if they end in zeros. A carry drops the zeros that
  /// it makes. An exact expansion holds its integer part, and stops at the end of its fraction.
  int held = 0;
};

/// A value times 10^power.
struct Scaled {
  Wide wide;
  int power = 0;
};

Scaled scale_as_fpc(const Unpacked& value) {
  const Wide wide = normalised({value.significand, value.exponent});
  const int power = scaling_power(wide.exponent);
  return {power == 0 ? wide : wide * stored_power(power), power};
}

void note_scaling(const Unpacked& value, const Scaled& scaled) {
  note_step("96 bits",
            [&] { return format_wide(normalised({value.significand, value.exponent})); });
  if (scaled.power == 0) return note_step("scale", [] { return "none is needed at this size"; });
  note_step("power", [&] {
    return std::format("10^{} is stored as {}", scaled.power,
                       format_wide(stored_power(scaled.power)));
  });
  note_step("scale", [&] {
    return "the top 96 bits of the product, rounded half up, are " + format_wide(scaled.wide);
  });
}

FirstRounding round_as_fpc(const Scaled& scaled, int count) {
  const auto& [wide, power] = scaled;
  const bool is_whole = wide.exponent >= 0;
  const Uint128 integer =
      is_whole ? wide.significand << wide.exponent : wide.significand >> -wide.exponent;
  const Uint128 fraction = is_whole ? 0 : wide.significand << (128 + wide.exponent);

  const int length = decimal_length(integer);
  const Cut cut = length <= count ? cut_in_fraction(integer, fraction, count - length)
                                  : cut_in_integer(integer, fraction != 0, length - count);
  if (cut.passes_half || (cut.reaches_half && cut.kept % 2 == 1))
    return {cut.kept + 1, length - power};
  return {cut.kept, length - power, cut.exact ? std::min(length, count) : count};
}

/// "0000" to "9999".
constexpr auto quartets = [] {
  std::array<std::array<char, 4>, 10'000> texts{};
  for (int number = 0; number < std::ssize(texts); ++number) {
    for (int at = 4, rest = number; at-- > 0; rest /= 10) texts[number][at] = '0' + rest % 10;
  }
  return texts;
}();

/// Writes a number below 10^8 as eight digits.
void write_eight(char* out, std::uint32_t number) {
  std::memcpy(out, &quartets[number / 10'000], 4);
  std::memcpy(out + 4, &quartets[number % 10'000], 4);
}

/// A short cut for a Single or a Double, with one product and no branch that is hard to predict.
/// FPC's error is below 2^-37 of the last digit, so away from a tie it rounds as this does. Returns
/// false if the value is too near one, or rounds up to a power of ten.
bool round_quickly(const Unpacked& value, int count, Digits& digits) {
  const int room = std::countl_zero(static_cast<std::uint64_t>(value.significand));
  const std::uint64_t significand = static_cast<std::uint64_t>(value.significand) << room;
  const int exponent = value.exponent - room;

  // The value is below 10^point, and may be below a tenth of that.
  const int point = ((exponent + 64) * 78'913 >> 18) + 1;
  const Wide& scale = near_power(count - point);
  const Uint128 factor = scale.significand << 32;
  const Uint128 product = significand * (factor >> 64) +
                          (Uint128{significand} * static_cast<std::uint64_t>(factor) >> 64);
  // The high half is the digits, and the low half what is left over.
  Uint128 fixed = product >> ((-exponent - scale.exponent - 96) & 63);
  const unsigned is_short =
      static_cast<std::uint64_t>(fixed >> 64) < static_cast<std::uint64_t>(tens[count - 1]) ? 1 : 0;
  fixed = fixed * (1 + 9 * is_short) + (Uint128{1} << 63);
  digits.point = point - static_cast<int>(is_short);

  const auto number = static_cast<std::uint64_t>(fixed >> 64) *
                      static_cast<std::uint64_t>(tens[quick_digits - count]);
  constexpr std::uint64_t margin = std::uint64_t{1} << 32;
  if (static_cast<std::uint64_t>(fixed) + margin < 2 * margin || number >= tens[quick_digits])
    return false;
  const std::uint64_t first = number / 10'000'000'000'000'000;
  const std::uint64_t first_nine = number / 100'000'000;
  digits.text[0] = static_cast<char>('0' + first);
  write_eight(&digits.text[1], first_nine - first * 100'000'000);
  write_eight(&digits.text[9], number - first_nine * 100'000'000);
  return true;
}

bool is_nudged_up(const Digits& digits, const Unpacked& value, int count, int kept) {
  if (std::memcmp(&digits.text[kept], "49", 2) != 0) return false;
  const std::string_view text(digits.text.data(), count);
  const int held =
      std::max<int>(round_as_fpc(scale_as_fpc(value), count).held, text.find_last_not_of('0') + 1);
  return held - kept >= 4 && text[held - 2] >= '8' &&
         text.substr(0, held - 2).find_first_not_of('9', kept + 1) == std::string_view::npos;
}

/// Keeps `kept` digits, and adds the carry without a branch, since it is as likely as not.
void cut_digits(Digits& digits, int kept, int carry) {
  if (kept < 0) return digits.text.fill('0');
  std::fill_n(&digits.text[kept], max_digits, '0');
  while (kept-- > 0) {
    digits.text[kept] += carry;
    if (digits.text[kept] <= '9') return;
    digits.text[kept] = '0';
  }
  digits.text[0] += carry;
  digits.point += carry;
}

}  // namespace

std::string format_digits(const Digits& digits, int count) {
  if (digits.text[0] == '0') return "0";
  return std::format("{}{}{}e{}", digits.text[0], count > 1 ? "." : "",
                     std::string_view(&digits.text[1], std::max(count - 1, 0)), digits.point - 1);
}

Digits first_digits(const Unpacked& value, int count) {
  Digits digits;
  digits.text.fill('0');
  if (value.category == Category::zero) return digits;
  // The short cut gives FPC's digits, but not by FPC's steps.
  if (count <= quick_digits && recorded_steps == nullptr && round_quickly(value, count, digits))
    return digits;

  const Scaled scaled = scale_as_fpc(value);
  note_scaling(value, scaled);
  const FirstRounding rounding = round_as_fpc(scaled, count);
  const bool has_carried = rounding.number == tens[count];
  const Uint128 number = has_carried ? tens[23] : rounding.number * tens[24 - count];
  const Uint128 head = number / tens[16];
  write_eight(digits.text.data(), head);
  const auto tail = static_cast<std::uint64_t>(number - head * tens[16]);
  write_eight(&digits.text[8], tail / 100'000'000);
  write_eight(&digits.text[16], tail % 100'000'000);
  digits.point = rounding.point + (has_carried ? 1 : 0);
  note_step("round", [&] {
    return std::format("to the type's {} digits, half to even: {}", count,
                       format_digits(digits, count));
  });
  return digits;
}

void round_again(Digits& digits, const Unpacked& value, int count, int kept) {
  if (kept >= count) return;
  const bool is_nudged = kept >= 0 && is_nudged_up(digits, value, count, kept);
  const bool reaches_half = kept >= 0 && digits.text[kept] >= '5';
  cut_digits(digits, kept, is_nudged || reaches_half ? 1 : 0);
  note_step("round again", [&] {
    const std::string_view way = is_nudged      ? "up, as the dropped ones match 49+[89][0-9]"
                                 : reaches_half ? "up, as the first dropped one is 5 or more"
                                                : "down";
    return std::format("to {} digits, {}: {}", std::max(kept, 0), way, format_digits(digits, kept));
  });
}

}  // namespace reprdiff::fpc

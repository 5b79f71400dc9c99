#include "judge/tally.hpp"

#include <algorithm>

#include "judge/fingerprint.hpp"

namespace reprdiff {
namespace {

int exponent_span(const Format& format) {
  return format.max_exponent + format.precision - format.min_exponent;
}

/// -1 unless the value is finite and not zero.
[[gnu::flatten]] int band_of_bits(Type type, const Bits& bits) {
  // Most cases are normal doubles, whose exponent field is enough.
  if (const int field = static_cast<int>(bits.low() >> 52 & 0x7FF);
      type == Type::f64 && field != 0 && field != 0x7FF) {
    return band_of(formats::f64, {Category::finite, false, 1, field - 1023});
  }
  const Unpacked value = unpack(format_of(type), bits);
  return value.category == Category::finite ? band_of(format_of(type), value) : -1;
}

}  // namespace

int band_of(const Format& format, const Unpacked& value) {
  const int above_lowest = value.exponent + bit_length(value.significand) - 1 - format.min_exponent;
  return std::clamp(above_lowest * band_count / exponent_span(format), 0, band_count - 1);
}

int band_of(const Case& item, const Result& expected) {
  if (item.surface->input == Medium::bits) return band_of_bits(item.type, item.bits);
  const bool gives_value = expected.form == Result::Form::bits && expected.type == item.type;
  return gives_value ? band_of_bits(item.type, expected.bits) : -1;
}

int lowest_exponent_of(const Format& format, int band) {
  return format.min_exponent + (band * exponent_span(format) + band_count - 1) / band_count;
}

std::uint64_t Tally::diverged() const {
  std::uint64_t total = 0;
  for (const auto& [kind, finding] : findings) total += finding.count;
  return total;
}

void Tally::count_case(const Case& item, const Result& expected, const Result& actual,
                       bool diverges) {
  ++cases;
  if (diverges) digest += fingerprint(item, actual);
  if (actual.form >= Result::Form::unsupported || expected.form >= Result::Form::unsupported)
    return;
  ++compared;
  routes |= std::uint64_t{1} << item.route;
  const int place = band_of(item, expected);
  if (place < 0) return;
  Band& band = bands[place];
  ++band.cases;
  band.diverged += diverges ? 1 : 0;
}

void Tally::count_right(int band, std::uint64_t count) {
  cases += count;
  compared += count;
  routes |= count > 0 ? 1 : 0;
  if (band >= 0) bands.at(band).cases += count;
}

void Tally::count_untested(const Result& result) {
  ++untested[result.text];
  abandoned += result.form == Result::Form::abandoned ? 1 : 0;
}

std::uint64_t Tally::counted() const {
  std::uint64_t total = cases;
  for (const auto& [reason, count] : untested) total += count;
  return total;
}

void Tally::merge(const Tally& other) {
  planned += other.planned;
  abandoned += other.abandoned;
  cases += other.cases;
  compared += other.compared;
  known += other.known;
  tolerated += other.tolerated;
  routes |= other.routes;
  digest += other.digest;
  for (const auto& [reason, count] : other.untested) untested[reason] += count;
  for (int band = 0; band < band_count; ++band) {
    bands.at(band).cases += other.bands.at(band).cases;
    bands.at(band).diverged += other.bands.at(band).diverged;
  }
  for (const auto& [kind, finding] : other.findings) findings[kind].merge(finding);
}

}  // namespace reprdiff

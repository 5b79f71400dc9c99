#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>

#include "judge/finding.hpp"

namespace reprdiff {

/// Cases and divergences in one stretch of a format's binary exponents.
struct Band {
  std::uint64_t cases = 0;
  std::uint64_t diverged = 0;
};
inline constexpr int band_count = 64;

/// The band of a finite value, by the exponent of its leading bit; and the lowest exponent of a
/// band, where `band_count` gives one past the highest.
int band_of(const Format& format, const Unpacked& value);
int lowest_exponent_of(const Format& format, int band);
/// The band that a case is counted in, or -1.
int band_of(const Case& item, const Result& expected);

/// All that one subject did on one surface and type. Merging does not depend on order.
struct Tally {
  const Surface* surface = nullptr;
  const Rules* rules = nullptr;
  Type type = Type::f64;

  std::uint64_t cases = 0;     ///< all but the untested
  std::uint64_t compared = 0;  ///< those that reached the subject
  std::uint64_t known = 0;     ///< divergences that the baseline accepts
  std::uint64_t tolerated =
      0;                     ///< differences that the standard allows, or that were to be ignored
  std::uint64_t routes = 0;  ///< a bit for each route that was compared
  /// Equal for two subjects that diverge on the same cases with the same outputs.
  std::uint64_t digest = 0;
  std::uint64_t planned = 0;    ///< set before the run
  std::uint64_t abandoned = 0;  ///< those of the untested that should have been tested
  std::map<std::string, std::uint64_t, std::less<>> untested;  ///< by reason
  std::array<Band, band_count> bands{};
  std::map<Kind, Finding> findings;

  std::uint64_t diverged() const;
  /// The cases that are counted in any way. A run that is over has counted just those it planned.
  std::uint64_t counted() const;

  /// Counts a case that was not untested, whatever came of it.
  void count_case(const Case& item, const Result& expected, const Result& actual, bool diverges);
  /// Counts right answers on the first route, all in one band or in none.
  void count_right(int band, std::uint64_t count);
  /// Counts a case that one side was not asked about, by that side's result.
  void count_untested(const Result& result);
  void merge(const Tally& other);
};

}  // namespace reprdiff

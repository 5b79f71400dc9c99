#include "cases/hard_cases.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <vector>

#include "cases/boundaries.hpp"
#include "cases/generator.hpp"
#include "number/layout.hpp"

namespace reprdiff {
namespace {

using CaseSink = std::function<void(const Case&)>;

/// The most digits that fit 64 bits, with room to round in the second case.
constexpr int most_digits_read = 19;
constexpr int most_digits_rounded = 18;
/// Converters for 32 bits have a shorter table of their own, which takes this many.
constexpr int narrow_digits = 9;
/// Tables take every power of ten up to here, and past it a sample, as converters' own tables do.
constexpr int last_dense_place = 350;
constexpr int sparse_place_interval = 31;

constexpr double bits_a_digit = std::numbers::ln10 / std::numbers::ln2;

/// One search. `place` is the power of ten of the last digit.
struct Aim {
  int place = 0;
  int digits = 0;
  Random* random = nullptr;  ///< if set, it picks a part of the run to search
};

/// Passes on the hard cases of an aim, for a case whose surface and type are set.
using Finder = std::function<void(const Aim&, Case&, const CaseSink&)>;

bool is_binary(Type type) { return is_real(type) && format_of(type).encoding != Encoding::integer; }

int place_of_bit(int exponent) { return static_cast<int>(std::floor(exponent / bits_a_digit)); }

/// The values from 2^(top - 1) to just below 2^top. The run is empty if the format has none.
ValueRun binade_below(const Format& format, int top) {
  const int exponent = std::max(top - format.precision, format.min_exponent);
  const int length = top - exponent;
  if (length < (format.encoding == Encoding::mbf ? format.precision : 1)) return {0, 1, 0};
  return {exponent, Uint128{1} << (length - 1), low_mask(length)};
}

/// Of the last whole binade whose values have at most the aim's digits.
int top_for(const Format& format, const Aim& aim) {
  return std::min(static_cast<int>(std::floor((aim.place + aim.digits) * bits_a_digit)),
                  format.max_exponent + format.precision);
}

/// Visits the closest meeting from each side in one binade, and two exact ones in another: a tie
/// goes by parity, which two in a row do not share.
template <typename Visit>
void visit_meetings(const Format& format, const Aim& aim, int top, int exact_top, Halves halves,
                    bool (*suits)(const Integer&), Visit visit) {
  for (const Side side : {Side::below, Side::above, Side::on}) {
    ValueRun run = binade_below(format, side == Side::on ? std::min(top, exact_top) : top);
    if (aim.random != nullptr && run.first <= run.last) {
      const int parts_log2 = aim.random->between(0, bit_length(run.first) / 3);
      const Uint128 size = run.first >> parts_log2;
      run.first += size * aim.random->below(std::uint64_t{1} << parts_log2);
      run.last = run.first + size - 1;
    }
    for (int left = side == Side::on ? 2 : 1; left > 0; --left) {
      const std::optional<Meeting> meeting = closest_meeting(run, aim.place, halves, side, suits);
      if (!meeting) break;
      visit(*meeting, run.exponent, side);
      run.first = meeting->binary + 1;
    }
  }
}

bool any_decimal(const Integer&) { return true; }

Bits value_at(const Format& format, Uint128 significand, int exponent) {
  return pack(format, {Category::finite, false, significand, exponent});
}

void find_hard_texts(const Aim& aim, Case& item, const CaseSink& add) {
  const Format& format = item.format();
  // A parser may drop a zero at the end, and would then use the next power.
  const auto ends_in_nonzero = [](const Integer& digits) { return digits % 10 != 0; };
  visit_meetings(format, aim, top_for(format, aim), aim.place + 1 + format.precision,
                 Halves::binary, ends_in_nonzero, [&](const Meeting& meeting, int, Side) {
                   item.text.clear();
                   append_scientific(item.text, {false, meeting.decimal.get_str(), aim.place}, 0,
                                     false, {'e', 1, false});
                   if (item.surface->spell) item.surface->spell(item);
                   add(item);
                 });
}

void find_hard_roundings(const RoundedDigits& rounding, Aim aim, Case& item, const CaseSink& add) {
  const Format& format = item.format();
  if (rounding.most) aim.digits = std::min(aim.digits, rounding.most(item.type));
  const auto args_for = [&](int digits) {
    return rounding.args ? rounding.args(digits, -aim.place) : Args();
  };
  if (!args_for(aim.digits)) return;
  visit_meetings(format, aim, top_for(format, aim), aim.place - 1 + format.precision,
                 Halves::decimal, any_decimal, [&](const Meeting& meeting, int exponent, Side) {
                   const auto args = args_for(static_cast<int>(meeting.decimal.get_str().size()));
                   if (!args) return;
                   item.bits = value_at(format, meeting.binary, exponent);
                   item.args = *args;
                   add(item);
                 });
}

// Shortest digits end at 10^place where that is at most a step between values, and 10^(place + 1)
// is more. They are a digit shorter if the rounding interval holds a multiple of the latter.
void find_hard_shortest(const Aim& aim, Case& item, const CaseSink& add) {
  const Format& format = item.format();
  const auto first_step_at = [](int place) {
    return static_cast<int>(std::ceil(place * bits_a_digit));
  };
  const int finest = std::max(first_step_at(aim.place), format.min_exponent);
  const int coarsest = std::min(first_step_at(aim.place + 1) - 1, format.max_exponent);
  if (finest > coarsest) return;
  const auto add_value = [&](Uint128 significand, int exponent) {
    item.bits = value_at(format, std::min(significand, low_mask(format.precision)), exponent);
    add(item);
  };
  // Of the two values beside a midpoint, take the one that would not read back if it took d.
  const int wide = coarsest + format.precision;
  visit_meetings(format, {aim.place + 1, aim.digits, aim.random}, wide, wide, Halves::binary,
                 any_decimal, [&](const Meeting& meeting, int exponent, Side side) {
                   if (side != Side::above) add_value(meeting.binary, exponent);
                   if (side != Side::below) add_value(meeting.binary + 1, exponent);
                 });
  const auto has_no_shorter_rival = [](const Integer& digits) { return (digits + 1) % 10 > 1; };
  const int narrow = finest + format.precision;
  visit_meetings(
      format, aim, narrow, narrow, Halves::decimal, has_no_shorter_rival,
      [&](const Meeting& meeting, int exponent, Side) { add_value(meeting.binary, exponent); });
}

/// The first and the last place that numbers of so many digits may end at.
std::array<int, 2> places_of(const Format& format, int digits) {
  return {place_of_bit(format.min_exponent) - digits,
          place_of_bit(format.max_exponent + format.precision)};
}

void list_hard_cases(const Finder& find, int most_digits, Case item, const CaseSink& add) {
  if (!is_binary(item.type)) return;
  const auto list = [&](int digits) {
    const auto [first, last] = places_of(item.format(), digits);
    for (int place = first; place <= last; ++place) {
      if (std::abs(place) <= last_dense_place || place % sparse_place_interval == 0)
        find({place, digits}, item, add);
    }
  };
  list(most_digits);
  if (most_digits > narrow_digits && item.format().max_digits() <= narrow_digits)
    list(narrow_digits);
}

void draw_hard_case(const Finder& find, int most_digits, std::uint64_t index, Random& random,
                    Case& item) {
  constexpr int most_attempts = 200;
  std::vector<Case> found;
  for (int attempt = 0; attempt < most_attempts && is_binary(item.type); ++attempt) {
    const int digits = most_digits - (random.one_in(2) ? 0 : random.between(0, most_digits / 2));
    const auto [first, last] = places_of(item.format(), digits);
    Case candidate{.surface = item.surface, .type = item.type, .route = item.route};
    find({random.between(first, last), digits, &random}, candidate, [&](const Case& hard) {
      if (fault_in(hard).empty()) found.push_back(hard);
    });
    if (found.empty()) continue;
    item = random.pick(found);
    return;
  }
  draw_from_family("near-midpoints", index, random, item);
}

void add_finder(Surface& surface, const Finder& find, int most_digits) {
  surface.case_rules.emplace_back(std::bind_front(list_hard_cases, find, most_digits));
  surface.generators.push_back(
      {hard_cases_generator, std::bind_front(draw_hard_case, find, most_digits), true});
}

/// Gives the cases of `find` the surface's plain arguments.
Finder with_plain_args(const Finder& find) {
  return [find](const Aim& aim, Case& item, const CaseSink& add) {
    if (!item.surface->table_args.empty()) item.args = item.surface->table_args.front();
    find(aim, item, add);
  };
}

}  // namespace

void add_hard_cases(Surface& surface) {
  if (surface.input == Medium::bits) {
    add_finder(surface, with_plain_args(find_hard_shortest), 1);
  } else {
    add_finder(surface, with_plain_args(find_hard_texts), most_digits_read);
  }
}

void add_hard_cases(Surface& surface, const RoundedDigits& rounding) {
  add_finder(surface, std::bind_front(find_hard_roundings, rounding), most_digits_rounded);
}

}  // namespace reprdiff

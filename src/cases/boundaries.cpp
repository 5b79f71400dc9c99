#include "cases/boundaries.hpp"

#include <algorithm>
#include <cstdlib>

#include "number/residues.hpp"

namespace reprdiff {

// In units of 10^place, less any decimal half, the binary number is (offset + m * step) / unit. It
// is close to the integer d when that numerator is close to a multiple of the unit.
std::optional<Meeting> closest_meeting(ValueRun run, int place, Halves halves, Side side,
                                       bool (*suits)(const Integer& decimal)) {
  constexpr int most_attempts = 8;
  const int precision = bit_length(run.last);
  Integer numerator = 1;
  Integer denominator = 1;
  (place < 0 ? numerator : denominator) = power(5, std::abs(place));
  (run.exponent > place ? numerator : denominator) <<= std::abs(run.exponent - place);
  if (side == Side::on && bit_length(denominator) > precision + 1) return std::nullopt;
  // Cutting the ratio to this length moves no number by anything near the closest distance.
  const int kept_bits = precision + std::max(precision, 64) + 40;
  const int surplus = std::min(bit_length(numerator), bit_length(denominator)) - kept_bits;
  if (surplus > 0) {
    numerator >>= surplus;
    denominator >>= surplus;
  }
  const Integer step = 2 * numerator;
  const Integer unit = 2 * denominator;
  const Integer offset = halves == Halves::binary ? numerator : Integer(-denominator);
  const int direction = side == Side::below ? -1 : 1;

  for (int attempt = 0; attempt < most_attempts && run.first <= run.last; ++attempt) {
    const Integer start = offset + to_integer(run.first) * step;
    const Integer distance =
        place_of_least_residue(direction * start - (side == Side::on ? 0 : 1), direction * step,
                               unit, to_integer(run.last - run.first));
    const Integer position = start + distance * step;
    if (side == Side::on && position % unit != 0) break;
    Meeting meeting{run.first + to_uint128(distance), (position + denominator) / unit};
    if (meeting.decimal > 0 && suits(meeting.decimal)) return meeting;
    if (meeting.binary - run.first > run.last - meeting.binary) {
      run.last = meeting.binary - 1;
    } else {
      run.first = meeting.binary + 1;
    }
  }
  return std::nullopt;
}

}  // namespace reprdiff

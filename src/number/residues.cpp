#include "number/residues.hpp"

#include <algorithm>

namespace reprdiff {
namespace {

/// Adding `length` to x moves the residue by `distance`.
struct Stride {
  Integer length;
  Integer distance;

  /// Follows it with `count` strides that go the other way, and less far in all.
  void extend(const Stride& opposite, const Integer& count) {
    mpz_addmul(length.get_mpz_t(), opposite.length.get_mpz_t(), count.get_mpz_t());
    mpz_submul(distance.get_mpz_t(), opposite.distance.get_mpz_t(), count.get_mpz_t());
  }
};

}  // namespace

// The next smaller residue is reached by the shortest stride that goes down without passing zero.
// Such strides are the one-sided convergents of step / modulus, which Euclid's algorithm lists.
Integer place_of_least_residue(const Integer& start, const Integer& step, const Integer& modulus,
                               const Integer& last) {
  Stride rest{last};  // how far x may still go, and the residue where it stands
  Stride up{1};
  Stride down{0, modulus};
  mpz_mod(rest.distance.get_mpz_t(), start.get_mpz_t(), modulus.get_mpz_t());
  mpz_mod(up.distance.get_mpz_t(), step.get_mpz_t(), modulus.get_mpz_t());
  Integer count;
  Integer room;
  while (rest.distance != 0 && down.length <= rest.length) {
    if (down.distance <= rest.distance) {
      count = rest.distance / down.distance;
      room = rest.length / down.length;
      if (room < count) count.swap(room);
      mpz_submul(rest.length.get_mpz_t(), down.length.get_mpz_t(), count.get_mpz_t());
      mpz_submul(rest.distance.get_mpz_t(), down.distance.get_mpz_t(), count.get_mpz_t());
    } else if (up.distance == 0) {
      break;
    } else if (up.distance >= down.distance) {
      count = up.distance / down.distance;
      up.extend(down, count);
    } else {
      count = down.distance - std::max(rest.distance, up.distance);
      mpz_cdiv_q(count.get_mpz_t(), count.get_mpz_t(), up.distance.get_mpz_t());
      down.extend(up, count);
    }
  }
  return last - rest.length;
}

}  // namespace reprdiff

#include "number/residues.hpp"

#include <gtest/gtest.h>

#include "util/random.hpp"

namespace reprdiff {
namespace {

TEST(Residues, TheLeastIsWhereASearchOfEveryPlaceFindsIt) {
  Random random(1, 0);
  for (int round = 0; round < 5000; ++round) {
    const int modulus = random.between(1, random.one_in(2) ? 40 : 100'000);
    const int start = random.between(-modulus, 2 * modulus);
    const int step = random.between(-modulus, 2 * modulus);
    const int last = random.between(0, 300);
    const auto residue = [&](int x) { return ((start + x * step) % modulus + modulus) % modulus; };
    int best = 0;
    for (int x = 1; x <= last; ++x) best = residue(x) < residue(best) ? x : best;
    ASSERT_EQ(place_of_least_residue(start, step, modulus, last), best)
        << start << " + x * " << step << " mod " << modulus << " up to " << last;
  }
}

}  // namespace
}  // namespace reprdiff

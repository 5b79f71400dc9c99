#include "cases/carrying_ties.hpp"

#include <algorithm>
#include <string>

#include "number/exact.hpp"
#include "number/parse.hpp"
#include "number/ulp.hpp"

namespace reprdiff {

std::vector<Bits> carrying_ties(const Format& format, int precision) {
  std::vector<Bits> values;
  const auto add = [&](Bits bits) {
    if (!std::ranges::contains(values, bits)) values.push_back(bits);
  };
  // Nines and then a 5, with `point` digits before the point. A `lead` comes before the nines.
  const auto add_tie = [&](int nines, int point, bool negative, bool with_other_side,
                           const char* lead = "") {
    const Decimal tie{negative, lead + std::string(nines, '9') + '5', point - nines - 1};
    const Bits bits = nearest(format, tie);
    if (unpack(format, bits).category != Category::finite) return;
    add(bits);
    const bool falls_short = abs(exact_value(format, bits)) < abs(exact_value(tie));
    if (with_other_side) add(step_outward(format, bits, falls_short ? 1 : -1));
  };
  for (const int nines : {0, 1, 2, 3, 6}) add_tie(nines, nines, false, false);
  add_tie(precision, 0, false, true);
  add_tie(precision + 1, 1, false, true);
  add_tie(precision + 3, 3, true, true);
  add_tie(precision, precision, false, true);
  add_tie(precision + 1, precision + 1, true, false);
  add_tie(precision, 0, false, true, "1");
  add_tie(precision, -4, false, true);
  return values;
}

}  // namespace reprdiff

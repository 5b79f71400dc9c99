#include "judge/kind.hpp"

#include <algorithm>
#include <array>

namespace reprdiff {
namespace {

constexpr std::array<std::string_view, kind_count> kind_names = {"invalid-encoding",
                                                                 "crash",
                                                                 "hang",
                                                                 "no-output",
                                                                 "flaky",
                                                                 "wrong-value",
                                                                 "overflow",
                                                                 "false-zero",
                                                                 "false-infinity",
                                                                 "sign",
                                                                 "wrong-unit",
                                                                 "bounds",
                                                                 "refused",
                                                                 "accepted",
                                                                 "malformed",
                                                                 "wrong-end",
                                                                 "too-few-digits",
                                                                 "wrong-digits",
                                                                 "misrounded",
                                                                 "special",
                                                                 "digit-count",
                                                                 "not-shortest",
                                                                 "not-closest",
                                                                 "tie",
                                                                 "escape",
                                                                 "threshold",
                                                                 "exponent-style",
                                                                 "point-style",
                                                                 "padding",
                                                                 "quadratic",
                                                                 "other",
                                                                 "unsupported",
                                                                 "not-delivered"};

}  // namespace

std::string_view name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

std::optional<Kind> parse_kind(std::string_view name) {
  const auto* found = std::ranges::find(kind_names, name);
  if (found == kind_names.end()) return std::nullopt;
  return static_cast<Kind>(found - kind_names.begin());
}

}  // namespace reprdiff

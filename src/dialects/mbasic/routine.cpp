#include "dialects/mbasic/routine.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "dialects/mbasic/operation.hpp"
#include "util/error.hpp"

namespace reprdiff::mbasic {

Routine routine_for(const Surface& surface, Type type, int route, const VariableOf& variable) {
  constexpr auto intakes = std::to_array<std::string_view>(
      {"number", "format", "operation", "text", "data", "keyboard", "literal", "constants"});
  const auto intake = std::ranges::find(intakes, variable(type, route, "takes")) - intakes.begin();
  const std::string left = variable(type, route, "left");
  if (left.empty() || (surface.output != Medium::text &&
                       !std::ranges::contains(number_types, surface.returns.value_or(type)))) {
    throw Error("{}: MBASIC has the types mbf32, mbf64, i16 and, for x, str", surface.name);
  }
  return {.intake = static_cast<Intake>(intake),
          .type = type,
          .gives_bits = surface.output == Medium::bits,
          .left = left,
          .prelude = variable(type, route, "setup"),
          .code = variable(type, route, "code"),
          .repro = variable(type, route, "repro")};
}

}  // namespace reprdiff::mbasic

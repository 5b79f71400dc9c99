#include "judge/demands.hpp"

#include <array>
#include <format>
#include <utility>

#include "util/error.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using DemandNames = std::array<std::string_view, 3>;
constexpr DemandNames requirement_names = {"round-trip", "shortest", "closest"};
constexpr DemandNames grammar_names = {"any", "json", "c"};

template <typename Choice>
void read_demand(std::string_view what, const DemandNames& names, std::string_view name,
                 Choice& out) {
  if (name.empty()) return;
  for (std::size_t at = 0; at < names.size(); ++at) {
    out = static_cast<Choice>(at);
    if (equal_ignoring_case(name, names[at])) return;
  }
  throw Error("{} takes {}, {} or {}, not '{}'", what, names[0], names[1], names[2], name);
}

}  // namespace

Demands parse_demands(std::string_view requirement, std::string_view grammar) {
  Demands demands;
  read_demand("--require", requirement_names, requirement, demands.requirement);
  read_demand("--grammar", grammar_names, grammar, demands.grammar);
  return demands;
}

std::string describe_demands(const Demands& demands) {
  std::string text;
  if (demands.requirement != Demands().requirement)
    text += std::format("; require {}", requirement_names[std::to_underlying(demands.requirement)]);
  if (demands.grammar != Demands().grammar)
    text += std::format("; grammar {}", grammar_names[std::to_underlying(demands.grammar)]);
  return text;
}

}  // namespace reprdiff

#include "judge/bugs/round.hpp"

#include <ranges>

namespace reprdiff {

void Round::add(std::vector<Case> cases, Listener listener) {
  if (cases.empty()) return;
  listeners_.emplace_back(cases.size(), std::move(listener));
  cases_.append_range(std::views::as_rvalue(cases));
}

bool Round::ask(const Study& study) {
  const std::vector<Divergence> seen = study.observe(cases_);
  std::size_t first = 0;
  for (const auto& [count, listener] : listeners_) {
    listener(std::span(seen).subspan(first, count));
    first += count;
  }
  return first > 0;
}

}  // namespace reprdiff

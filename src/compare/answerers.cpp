#include "compare/answerers.hpp"

#include <algorithm>
#include <ranges>

#include "compare/schedule.hpp"

namespace reprdiff {

const Answerer& Answerers::of(Target target) const {
  return answerers_.get(target, [&] { return make_(target); });
}

std::vector<Result> Answerers::ask(std::span<const Case> cases) const {
  std::vector<std::size_t> places;
  const CaseTable table = table_of(cases, places);
  std::vector<Result> by_place(cases.size());
  const auto work = [&](Share share) {
    const CaseTable::Part& part = table.parts[share.part];
    const Target target = part.cases.target();
    of(target).answer(target, source_of(part.cases, share.first, share.count), [&](Batch& batch) {
      throw_if_stopped();
      std::ranges::move(batch.answers, &by_place[part.first + batch.first]);
    });
  };
  for_each_share(table, *this, work);
  const auto take = [&](std::size_t place) { return std::move(by_place[place]); };
  return places | std::views::transform(take) | std::ranges::to<std::vector>();
}

std::map<std::string, Connection> Answerers::connections() const {
  std::map<std::string, Connection> all;
  answerers_.for_each(
      [&](Target target, const Answerer& answerer) { all[target.name()] = answerer.connection(); });
  return all;
}

}  // namespace reprdiff

#include "answer/answerer.hpp"

#include <algorithm>

namespace reprdiff {

BatchSource source_of(const CaseColumns& cases, std::size_t first, std::size_t count) {
  return [&cases, next = first, end = first + count](std::size_t wanted, Batch& batch) mutable {
    batch.first = next;
    for (const Case& item : CaseRange(cases).part(next, std::min(wanted, end - next)))
      batch.cases.push_back(item);
    next += batch.cases.size();
  };
}

std::vector<Result> Answerer::ask(std::span<const Case> cases) const {
  std::vector<Result> results;
  if (cases.empty()) return results;
  CaseColumns columns(target_of(cases.front()));
  for (const Case& item : cases) columns.push_back(item);
  answer(columns.target(), source_of(columns, 0, cases.size()),
         [&](const Batch& batch) { results.append_range(batch.answers); });
  return results;
}

void answer_each_batch(Target target, std::size_t size, const BatchSource& source,
                       const BatchSink& answer, const BatchSink& sink) {
  Batch batch{.cases = CaseColumns(target)};
  std::vector<Result> results;
  while (true) {
    batch.cases.clear();
    batch.incident.clear();
    source(size, batch);
    if (batch.cases.size() == 0) return;
    results.resize(batch.cases.size());
    batch.answers = results;
    answer(batch);
    sink(batch);
  }
}

void DirectAnswerer::answer(Target target, const BatchSource& source, const BatchSink& sink) const {
  const auto fill = [this](Batch& batch) {
    for (std::size_t at = 0; const Case& item : CaseRange(batch.cases)) {
      answer_one(batch.first + at, item, batch.answers[at]);
      ++at;
    }
  };
  answer_each_batch(target, full_batch_size, source, fill, sink);
}

}  // namespace reprdiff

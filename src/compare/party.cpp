#include "compare/party.hpp"

#include <map>
#include <tuple>

#include "compare/schedule.hpp"
#include "dialects/registry.hpp"

namespace reprdiff {

Party::Party(std::string name, std::function<Backend(const Surface&)> backend, int jobs)
    : name_(std::move(name)), backend_(std::move(backend)), jobs_(jobs) {}

bool Party::is_filter(const Surface& surface) const {
  const Runner* runner = backend_(surface).runner;
  return runner != nullptr && runner->implementation().is_filter;
}

const Link* Party::link_for(const Case& item) const {
  Runner* runner = backend_(*item.surface).runner;
  if (runner == nullptr) return nullptr;
  return &runner->link(*item.surface, item.type, item.route,
                       conversion_of(*item.surface).transports);
}

BatchSource Party::answer(const Case& item, BatchSource source) const {
  if (const Link* link = link_for(item)) return link->answer(std::move(source));
  return [this, source = std::move(source)](std::size_t wanted) {
    BatchPointer batch = source(wanted);
    if (batch) answer_in_process(batch->cases(), batch->answers());
    return batch;
  };
}

void Party::answer_in_process(std::span<const Case> cases, std::span<Result> answers) const {
  const Backend backend = backend_(*cases.front().surface);
  for (std::size_t at = 0; at < cases.size(); ++at)
    backend.model(cases[at], backend.version, answers[at]);
}

std::vector<Result> Party::ask(std::span<const Case> cases) const {
  std::vector<Result> answers(cases.size());
  const std::vector<std::vector<std::size_t>> groups = group_by_stream(cases);
  std::vector<Stream> streams;
  for (const std::vector<std::size_t>& places : groups) {
    const auto fill = [&](Batch& batch) {
      for (std::size_t at = 0; at < batch.size(); ++at)
        batch.cases()[at] = cases[places[batch.first + at]];
    };
    const auto work = [&](BatchSource source, const std::function<void(BatchPointer)>& recycle) {
      const BatchSource answered = answer(cases[places.front()], std::move(source));
      while (BatchPointer batch = answered(full_batch_size)) {
        for (std::size_t at = 0; at < batch->size(); ++at)
          answers[places[batch->first + at]] = batch->answers()[at];
        recycle(std::move(batch));
      }
    };
    streams.push_back({places.size(), fill, work});
  }
  run_streams(streams, jobs_);
  return answers;
}

std::vector<std::vector<std::size_t>> group_by_stream(std::span<const Case> cases) {
  std::vector<std::vector<std::size_t>> groups;
  std::map<std::tuple<const Surface*, Type, int>, std::size_t> numbers;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const auto [entry, is_new] =
        numbers.try_emplace({cases[at].surface, cases[at].type, cases[at].route}, groups.size());
    if (is_new) groups.emplace_back();
    groups[entry->second].push_back(at);
  }
  return groups;
}

}  // namespace reprdiff

#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "answer/provenance.hpp"
#include "answer/runner.hpp"
#include "dialects/dialect.hpp"

namespace reprdiff {

/// How a party answers one surface: through probes, or in process.
struct Backend {
  Runner* runner = nullptr;
  Reference model;
  Version version;
};

/// Whoever answers cases: the reference, the oracles or a subject. Any number of threads may ask.
class Party {
 public:
  Party(std::string name, std::function<Backend(const Surface&)> backend, int jobs);

  const std::string& name() const { return name_; }
  int jobs() const { return jobs_; }

  /// Whether the party is a --filter, which has no routes and no other surface to consult.
  bool is_filter(const Surface& surface) const;

  /// The link for cases like `item`; null for a party that answers in process.
  const Link* link_for(const Case& item) const;

  /// Yields the batches of `source`, all of them cases like `item`, with this party's answers.
  BatchSource answer(const Case& item, BatchSource source) const;

  /// For a party without probes: answers some cases of one surface on this thread.
  void answer_in_process(std::span<const Case> cases, std::span<Result> answers) const;

  /// Answers any mix of cases, in parallel.
  std::vector<Result> ask(std::span<const Case> cases) const;

 private:
  std::string name_;
  std::function<Backend(const Surface&)> backend_;
  int jobs_;
};

/// The places of the cases, grouped by surface, type and route, in the order of first appearance.
std::vector<std::vector<std::size_t>> group_by_stream(std::span<const Case> cases);

}  // namespace reprdiff

#include "cli/generation.hpp"

#include "cases/generator.hpp"
#include "cli/quantities.hpp"
#include "util/error.hpp"
#include "util/interrupt.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

constexpr std::uint64_t max_count = std::uint64_t{1} << 53;
constexpr std::uint64_t max_shards = 1'000'000;
constexpr std::uint64_t default_listed_count = 1000;
constexpr std::size_t block_size = 65'536;

void read_shard(const std::string& text, SweepRecord& record) {
  const std::vector<std::string_view> parts = split(text, '/');
  if (parts.size() != 2) throw Error("--shard takes I/N, such as 1/4, not '{}'", text);
  record.shards = parse_count("--shard's N", parts[1], 1, max_shards);
  record.shard = parse_count("--shard's I", parts[0], 1, record.shards);
}

void check_targets(const SweepPlan& plan, bool needs_every_value) {
  for (const auto& [surface, types] : plan.selection.chosen) {
    for (const Type type : types) {
      const CaseSequence sequence(*surface, type, plan.record.generator, plan.record.seed,
                                  plan.narrowing.args);
      if (needs_every_value && sequence.size() > max_count) {
        throw Error(
            "{} has too many values to try them all; choose a smaller --type, or give --count",
            name_of(type));
      }
      Case item;
      sequence.draw(0, 0, item);
      if (const std::string fault = plan.narrowing.args ? fault_in(item) : ""; !fault.empty()) {
        throw Error("--args does not fit {}: {}", surface->name, fault);
      }
    }
  }
}

}  // namespace

void Generation::declare(Options& options) {
  options.group("Cases");
  options.option("--count", "N", count_, "Cases to generate for each surface and type, such as 2M");
  options.option("--generator", "NAME", generator_,
                 "A family of cases (see `list`); by default a mix of all");
  options.option("--seed", "N", seed_, "By default 1");
  options.option("--shard", "I/N", shard_, "Only the Ith of N equal parts, from 1");
}

SweepPlan Generation::plan(const Selection& selection, const Narrowing& narrowing,
                           std::uint64_t default_count) const {
  SweepPlan plan{.selection = selection, .narrowing = narrowing};
  SweepRecord& record = plan.record;
  record.generator = generator_.empty() ? mixed_generator : to_lower(generator_);
  record.seed = seed_.empty() ? 1 : parse_count("--seed", seed_, 0, UINT64_MAX);
  plan.selection.chosen = with_generator(selection.chosen, record.generator);
  if (!shard_.empty()) read_shard(shard_, record);

  const bool needs_every_value =
      record.generator == "exhaustive" && !has_count() && default_count != 0;
  check_targets(plan, needs_every_value);
  record.count = has_count()         ? parse_count("--count", count_, 1, max_count)
                 : needs_every_value ? 0
                                     : default_count;
  if (needs_every_value) {
    std::uint64_t most = 0;
    for (const auto& [surface, types] : plan.selection.chosen) {
      for (const Type type : types)
        most = std::max(most, PlannedCases(plan, *surface, type).size());
    }
    record.count = most;
  }
  if (record.shards > 1 && record.count < record.shards)
    throw Error("--shard needs a --count of at least one case a shard");
  return plan;
}

void Generation::for_each_block(const Setup& setup, Session& session, bool uses_routes,
                                const std::function<void(const std::vector<Case>&)>& visit) const {
  std::vector<Case> block;
  const auto add = [&](const Case& item) {
    block.push_back(item);
    if (block.size() < block_size) return;
    throw_if_interrupted();
    visit(block);
    block.clear();
  };
  const Narrowing narrowing = setup.narrowing();
  if (!is_given() && (!narrowing.args || !setup.tables().empty())) {
    const CaseChoice choice{setup.selection(), setup.tables(), narrowing, uses_routes};
    for (const CaseTable::Part& part : load_cases(session, choice).table.parts)
      std::ranges::for_each(CaseRange(part.cases), add);
    return visit(block);
  }
  if (!setup.tables().empty())
    throw Error("give either --table or the options for generated cases");
  SweepPlan chosen = plan(session.testable(setup.selection()), narrowing, default_listed_count);
  chosen.has_routes = uses_routes;
  for_each_planned_case(chosen, add);
  visit(block);
}

}  // namespace reprdiff

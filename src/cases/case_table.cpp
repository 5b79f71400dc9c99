#include "cases/case_table.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "util/error.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

std::uint64_t hash_of_case(const Case& item) {
  std::uint64_t hash = Random::mix(Random::mix(item.bits.low()) + item.bits.high());
  if (!item.text.empty()) hash += std::hash<std::string>()(item.text);
  for (const Arg& arg : item.args) hash = Random::mix(hash + std::hash<Arg>()(arg));
  return hash;
}

}  // namespace

const CaseTable::Part& CaseTable::part_at(std::size_t place) const {
  return *std::prev(std::ranges::upper_bound(parts, place, {}, &Part::first));
}

Case CaseTable::case_at(std::size_t place) const {
  const Part& part = part_at(place);
  return CaseRange(part.cases).part(place - part.first, 1).front();
}

Result CaseTable::expected_at(std::size_t place) const {
  const Part& part = part_at(place);
  Result result;
  part.expected.read(place - part.first, result);
  return result;
}

CaseTable CaseTable::subset(std::span<const std::size_t> places) const {
  CaseTable result;
  for (const std::size_t place : places) {
    const Case item = case_at(place);
    if (result.parts.empty() || result.parts.back().cases.target() != target_of(item))
      result.parts.push_back({.cases = CaseColumns(target_of(item)), .first = result.size()});
    Part& part = result.parts.back();
    part.expected.set(part.cases.size(), expected_at(place));
    part.cases.push_back(item);
  }
  return result;
}

TableBuilder::Growing& TableBuilder::part_for(const Case& item) {
  const auto [entry, is_new] = parts_.try_emplace(target_of(item));
  if (is_new) entry->second.part.cases = CaseColumns(entry->first);
  return entry->second;
}

std::uint32_t& TableBuilder::slot_for(Growing& growing, const Case& item) {
  for (std::uint64_t hash = hash_of_case(item);; ++hash) {
    std::uint32_t& slot = growing.slots[hash & (growing.slots.size() - 1)];
    if (slot == 0) return slot;
    growing.part.cases.read(slot - 1, scratch_);
    if (compare_cases(scratch_, item) == 0) return slot;
  }
}

std::size_t TableBuilder::add(const Case& item, const Result* expected) {
  CaseTable::Part& part = part_for(item).part;
  if (expected != nullptr) part.expected.set(part.cases.size(), *expected);
  part.cases.push_back(item);
  return part.cases.size() - 1;
}

void TableBuilder::add_once(const Case& item, const Result* expected) {
  Growing& growing = part_for(item);
  auto& [cases, results, first] = growing.part;
  if (2 * cases.size() >= growing.slots.size()) {
    growing.slots.assign(std::max<std::size_t>(256, 2 * growing.slots.size()), 0);
    for (std::uint32_t count = 0; const Case& other : CaseRange(cases))
      slot_for(growing, other) = ++count;
  }
  std::uint32_t& slot = slot_for(growing, item);
  if (slot == 0) {
    cases.push_back(item);
    slot = static_cast<std::uint32_t>(cases.size());
  }
  if (expected == nullptr) return;
  if (!results.has(slot - 1)) return results.set(slot - 1, *expected);
  Result earlier;
  results.read(slot - 1, earlier);
  if (format_result_line(earlier, item.type) != format_result_line(*expected, item.type)) {
    throw Error("the tables expect two different results of {}",
                printable(format_case_line(item), 300));
  }
}

CaseTable TableBuilder::finish(std::span<const Surface* const> surfaces) && {
  CaseTable table;
  for (auto& [target, growing] : parts_) table.parts.push_back(std::move(growing.part));
  parts_.clear();
  std::ranges::sort(table.parts, {}, [&](const CaseTable::Part& part) {
    const auto [surface, type, route] = part.cases.target();
    return std::tuple(std::ranges::find(surfaces, surface), std::string_view(surface->name), type,
                      route);
  });
  for (std::size_t place = 0; CaseTable::Part& part : table.parts)
    part.first = std::exchange(place, place + part.cases.size());
  return table;
}

CaseTable table_of(std::span<const Case> cases, std::vector<std::size_t>& places) {
  TableBuilder builder;
  places.clear();
  for (const Case& item : cases) places.push_back(builder.add(item));
  CaseTable table = std::move(builder).finish();
  std::map<Target, std::size_t> firsts;
  for (const CaseTable::Part& part : table.parts) firsts[part.cases.target()] = part.first;
  for (std::size_t at = 0; at < cases.size(); ++at) places[at] += firsts[target_of(cases[at])];
  return table;
}

}  // namespace reprdiff

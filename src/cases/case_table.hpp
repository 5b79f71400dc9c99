#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "cases/case_line.hpp"
#include "cases/columns.hpp"

namespace reprdiff {

/// Cases and what is expected of them, a part for each target. A case's place is its number in the
/// whole table.
struct CaseTable {
  struct Part {
    CaseColumns cases;
    ResultColumn expected;
    std::size_t first = 0;  ///< the place of its first case
  };
  std::vector<Part> parts;

  std::size_t size() const {
    return parts.empty() ? 0 : parts.back().first + parts.back().cases.size();
  }
  const Part& part_at(std::size_t place) const;
  Case case_at(std::size_t place) const;
  Result expected_at(std::size_t place) const;

  /// The cases at these places, which must ascend, in the same order.
  CaseTable subset(std::span<const std::size_t> places) const;
};

/// Collects rows in any order.
class TableBuilder {
 public:
  /// Keeps the first of equal cases, with any expectation that one of them has. Throws Error if two
  /// expect different results.
  void add_once(const Case& item, const Result* expected = nullptr);
  /// Returns the case's index in its part.
  std::size_t add(const Case& item, const Result* expected = nullptr);

  /// The parts come in the order of `surfaces`, and then by type and route.
  CaseTable finish(std::span<const Surface* const> surfaces = {}) &&;

 private:
  struct Growing {
    CaseTable::Part part;
    std::vector<std::uint32_t> slots;  ///< a hash table of indices, each plus one
  };
  Growing& part_for(const Case& item);
  std::uint32_t& slot_for(Growing& growing, const Case& item);

  std::map<Target, Growing> parts_;
  Case scratch_;
};

/// A table of just these cases, repeats included. `places` gets the place of each.
CaseTable table_of(std::span<const Case> cases, std::vector<std::size_t>& places);

}  // namespace reprdiff

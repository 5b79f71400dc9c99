#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "cases/condition.hpp"

// Cases as small integers, so that many conditions can be tried on many cases quickly.

namespace reprdiff {

/// A case: the numbers of its stream, input and arguments, in the order of FieldSource.
struct Point {
  std::array<std::uint32_t, 3> parts{};
  float weight = 1;  ///< how many cases it stands for
};
using Points = std::vector<Point>;

/// One thing that a condition can ask. Its values are ranked in order; rank 0 is "none" or "no".
struct Feature {
  enum class Form : unsigned char {
    truth,     ///< ranks 0 and 1, by `question`
    category,  ///< a few values with no order
    number,
    identity,  ///< a whole text, only ever compared for equality
  };

  Form form = Form::truth;
  FieldSource source = FieldSource::input;
  CaseField field = CaseField::value;
  Condition question;
  std::vector<FieldValue> values;    ///< by rank
  std::vector<std::uint32_t> ranks;  ///< by the number of the part

  std::uint32_t rank_of(const Point& point) const {
    return ranks[point.parts[std::to_underlying(source)]];
  }
};

/// Gathers cases, reading each distinct input and list of arguments once.
class FeatureReader {
 public:
  Point add(const Case& item);
  /// The features that tell any of the cases apart. No case may be added afterwards.
  std::vector<Feature> finish();

 private:
  using SparseFields = std::vector<std::pair<CaseField, FieldValue>>;
  struct Part {
    SparseFields fields;
    decltype(CaseFields::tags) tags;
  };

  std::uint32_t number_of(const Case& item, FieldSource source, std::uint64_t key);
  Feature ranked_feature(CaseField field) const;
  void add_contents(CaseField field, std::vector<Feature>& features) const;

  std::array<std::unordered_map<std::uint64_t, std::uint32_t>, 3> numbers_;
  std::array<std::vector<Part>, 3> parts_;
};

}  // namespace reprdiff

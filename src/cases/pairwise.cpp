#include "cases/pairwise.hpp"

#include <algorithm>
#include <ranges>

#include "number/exact.hpp"
#include "util/random.hpp"

namespace reprdiff {
namespace {

/// How many valid rows compete for each place, and how many are drawn at most to find them.
constexpr int rows_compared = 20;
constexpr int rows_drawn = 200;

/// Some columns, and which combinations of their choices have been in a row.
struct ColumnGroup {
  std::vector<int> columns;
  std::vector<bool> is_covered{false};

  std::size_t combination_in(const ChoiceRow& row, std::span<const int> sizes) const {
    std::size_t combination = 0;
    for (const int column : columns) combination = combination * sizes[column] + row[column];
    return combination;
  }

  void put(std::size_t combination, std::span<const int> sizes, ChoiceRow& row) const {
    for (const int column : columns | std::views::reverse) {
      row[column] = static_cast<int>(combination % sizes[column]);
      combination /= sizes[column];
    }
  }
};

/// Every group of `count` columns, those with the most combinations first.
std::vector<ColumnGroup> column_groups(std::span<const int> sizes, int count) {
  std::vector<ColumnGroup> groups(1);
  for (; count > 0; --count) {
    std::vector<ColumnGroup> larger;
    for (const auto& [columns, is_covered] : groups) {
      for (int next = columns.empty() ? 0 : columns.back() + 1; next < std::ssize(sizes); ++next) {
        larger.push_back({columns, std::vector<bool>(is_covered.size() * sizes[next])});
        larger.back().columns.push_back(next);
      }
    }
    groups = std::move(larger);
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [](const ColumnGroup& group) { return group.is_covered.size(); });
  return groups;
}

}  // namespace

std::vector<ChoiceRow> covering_rows(std::span<const int> sizes, int strength,
                                     const std::function<bool(const ChoiceRow&)>& is_valid) {
  std::vector<ColumnGroup> groups = column_groups(sizes, std::min<int>(strength, sizes.size()));
  const auto count_new = [&](const ChoiceRow& row) {
    return std::ranges::count_if(groups, [&](const ColumnGroup& group) {
      return !group.is_covered[group.combination_in(row, sizes)];
    });
  };

  Random random(0, 0);
  std::vector<ChoiceRow> rows;
  for (const ColumnGroup& wanted : groups) {
    for (std::size_t combination = 0; combination < wanted.is_covered.size(); ++combination) {
      if (wanted.is_covered[combination]) continue;
      ChoiceRow best(sizes.size());
      wanted.put(combination, sizes, best);
      ChoiceRow row = best;
      std::ptrdiff_t most_new = 0;
      for (int drawn = 0, valid = 0; drawn < rows_drawn && valid < rows_compared; ++drawn) {
        if (!is_valid || is_valid(row)) {
          ++valid;
          if (const auto count = count_new(row); count > most_new) {
            most_new = count;
            best = row;
          }
        }
        for (auto [choice, size] : std::views::zip(row, sizes))
          choice = random.between(0, size - 1);
        wanted.put(combination, sizes, row);
      }
      rows.push_back(best);
      if (most_new == 0) continue;
      for (ColumnGroup& group : groups) group.is_covered[group.combination_in(best, sizes)] = true;
    }
  }
  return rows;
}

std::vector<std::string> covering_texts(const std::vector<Choices>& parts, int strength,
                                        const std::function<bool(const std::string&)>& is_valid) {
  const auto text_of = [&](const ChoiceRow& row) {
    std::string text;
    for (const auto [choices, choice] : std::views::zip(parts, row)) text += choices[choice];
    return text;
  };
  const auto sizes =
      parts | std::views::transform(std::ranges::size) | std::ranges::to<std::vector<int>>();
  std::vector<std::string> texts;
  for (const ChoiceRow& row : covering_rows(sizes, strength, [&](const ChoiceRow& candidate) {
         return !is_valid || is_valid(text_of(candidate));
       })) {
    if (std::string text = text_of(row); !std::ranges::contains(texts, text)) {
      texts.push_back(std::move(text));
    }
  }
  return texts;
}

std::vector<Bits> argument_values(Type type) {
  const Format& format = format_of(type);
  if (format.encoding == Encoding::integer) {
    // The top bit alone is the most negative value.
    return {{0},
            {-Uint128{42} & low_mask(format.width)},
            {1},
            largest(format),
            {Uint128{1} << (format.width - 1)}};
  }
  return {
      {0}, nearest(format, Rational(-2469, 2)), nearest(format, Rational(3, 64)), largest(format)};
}

}  // namespace reprdiff

#include "baseline/releases.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "util/embedded.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// By surface and type.
using RouteCounts = std::map<std::pair<std::string_view, std::string_view>, int>;

RouteCounts read_route_counts() {
  RouteCounts counts;
  const std::string_view text = embedded_file(std::format("tables/releases/{}.txt", first_release));
  for (const std::string_view line : split(trim(text), '\n')) {
    if (line.starts_with('#')) continue;
    const std::vector<std::string_view> words = split(line, ' ');
    for (const std::string_view type : words | std::views::drop(2))
      counts[{words[0], type}] = parse_integer<int>(words[1]).value();
  }
  return counts;
}

}  // namespace

bool first_release_has_route(const Case& item) {
  static const RouteCounts counts = read_route_counts();
  const auto count = counts.find({item.surface->name, name_of(item.type)});
  return count != counts.end() && item.route < count->second;
}

void read_first_release_table(const Selection& selection, const RowSink& add) {
  Selection old = selection;
  for (auto& [surface, types] : old.chosen) {
    std::erase_if(types, [&](Type type) { return !first_release_has_route({surface, type}); });
  }
  std::erase_if(old.chosen, [](const Selected& selected) { return selected.types.empty(); });
  read_built_in_files(old, [&](const Row& row) {
    if (first_release_has_route(row.item)) add(row);
  });
}

}  // namespace reprdiff

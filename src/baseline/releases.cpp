#include "baseline/releases.hpp"

#include <algorithm>
#include <deque>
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
      counts[{words[0], type}] = parse_integer<int>(words[1]).value_or(0);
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

  // A surface that has gained usual arguments is read through a copy without them.
  std::deque<Surface> copies;
  std::map<const Surface*, const Surface*> originals;
  const std::string path = std::format("tables/releases/{}-arguments.txt", first_release);
  for (const std::string_view line : split(trim(embedded_file(path)), '\n')) {
    const std::vector<std::string_view> words = split(line, ' ');
    for (Selected& selected : old.chosen) {
      if (selected.surface->name != words[0]) continue;
      Surface& copy = copies.emplace_back(*selected.surface);
      copy.table_args.resize(parse_integer<std::size_t>(words[1]).value_or(0));
      originals[&copy] = selected.surface;
      std::ranges::replace(old.known, originals[&copy], &copy);
      selected.surface = &copy;
    }
  }
  read_built_in_files(old, [&](const Row& row) {
    if (!first_release_has_route(row.item)) return;
    Row own = row;
    if (originals.contains(row.item.surface)) own.item.surface = originals.at(row.item.surface);
    add(own);
  });
}

}  // namespace reprdiff

#include "compare/case_choice.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "cases/table.hpp"
#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/files.hpp"
#include "util/folders.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

/// A table in a dialect's own language or a folder of those, or else one of ours.
void read_any_table(const std::string& path, const Selection& selection, const RowSink& add) {
  const bool is_folder = std::filesystem::is_directory(path);
  bool is_native = false;
  for (const std::string& file : is_folder ? files_below(path) : std::vector{path}) {
    for (const Selected& selected : selection.chosen) {
      const Dialect& dialect = dialect_of(*selected.surface);
      if (!dialect.read_table || dialect.table_extension != ending_of(file)) continue;
      is_native = true;
      for (Case& item : dialect.read_table(*selected.surface, file, read_text_file(file))) {
        if (selection.includes(item)) add({std::move(item)});
      }
    }
  }
  if (!is_native) read_table(path, selection, add);
}

/// "python.repr, fpc.write f32": those of the selection that the table has no case for.
std::vector<std::string> without_cases(const Selection& selection, const CaseTable& table) {
  std::set<std::pair<const Surface*, Type>> present;
  for (const CaseTable::Part& part : table.parts)
    present.emplace(part.cases.target().surface, part.cases.target().type);
  std::vector<std::string> names;
  for (const auto& [surface, types] : selection.chosen) {
    std::string name = surface->name;
    std::size_t absent = 0;
    for (const Type type : types) {
      if (present.contains({surface, type})) continue;
      name += std::format(" {}", name_of(type));
      ++absent;
    }
    if (absent > 0) names.push_back(absent == types.size() ? surface->name : name);
  }
  return names;
}

}  // namespace

ChosenCases load_cases(Session& session, const CaseChoice& choice) {
  const Selection selection = session.testable(choice.selection);
  const Narrowing& narrowing = choice.narrowing;
  TableBuilder builder;
  std::uint64_t rows = 0;
  std::uint64_t off_the_first_route = 0;
  std::string fault;
  Case changed;
  const auto add = [&](const Row& row) {
    ++rows;
    const bool moves = !choice.has_routes && row.item.route != 0;
    if (!moves && (!narrowing.args || row.item.args == *narrowing.args)) {
      const bool is_outranked =
          row.expect && choice.tables.empty() && session.has_oracle(dialect_of(*row.item.surface));
      if (narrowing.keeps(row.item))
        builder.add_once(row.item, row.expect && !is_outranked ? &*row.expect : nullptr);
      return;
    }
    changed = row.item;
    if (moves) changed.route = 0;
    if (narrowing.args) changed.args = *narrowing.args;
    if (std::string why = fault_in(changed); !why.empty()) {
      fault = std::move(why);
      off_the_first_route += moves && !narrowing.args && !choice.tables.empty() ? 1 : 0;
    } else if (narrowing.keeps(changed)) {
      builder.add_once(changed);
    }
  };
  for (const std::string& path : choice.tables) {
    rows = 0;
    read_any_table(path, selection, add);
    if (rows == 0) throw Error("{} has no case for the selected surfaces and types", path);
  }
  if (choice.tables.empty()) read_built_in_table(selection, add);

  ChosenCases chosen{std::move(builder).finish(selection.known)};
  if (chosen.table.size() == 0) {
    if (narrowing.args && !fault.empty()) throw Error("--args fits no selected surface: {}", fault);
    throw Error("no case of the selected surfaces and types{}",
                narrowing.where ? " fits --where" : " can be run");
  }
  if (const auto names = without_cases(selection, chosen.table); !names.empty() && !narrowing.where)
    chosen.not_tested.push_back(std::format("{}: no case in the tables", join(names, ", ")));
  if (off_the_first_route > 0) {
    chosen.not_tested.push_back(std::format("{} of the tables, which only another route can take",
                                            format_count(off_the_first_route, "case")));
  }
  return chosen;
}

}  // namespace reprdiff

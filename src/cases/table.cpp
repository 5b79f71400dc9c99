#include "cases/table.hpp"

#include <algorithm>

#include "cases/generator.hpp"
#include "cases/value_list.hpp"
#include "util/embedded.hpp"
#include "util/error.hpp"
#include "util/lines.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

/// Generated cases all take the first route, and one in this many takes each of the others.
constexpr std::uint64_t other_route_interval = 8;
constexpr std::uint64_t table_seed = 0x7AB1E;

/// A list of values may start with a brace too, as in C.
bool is_case_line(std::string_view line) {
  return consume(line, "{") && !trim(line).empty() && !is_digit(trim(line).front()) &&
         !std::string_view("+-.{").contains(trim(line).front());
}

class TableReader {
 public:
  TableReader(std::string_view path, const Selection& selection, bool is_built_in,
              const RowSink& sink)
      : selection_(selection), is_built_in_(is_built_in), sink_(sink), values_(path, selection) {}

  void operator()(std::string_view raw_line) {
    if (!may_be_selected(raw_line)) return;
    const std::string line = without_comments(raw_line);
    std::string_view words = trim(line, " \t,;");
    if (is_case_line(words)) return read_case_line(words);
    if (consume_ignoring_case(words, "generate ")) return generate(trim(words));
    for (ListedInput& input : values_.read(line)) {
      if (is_built_in_ && input.text) input.value.reset();
      cross(input);
    }
  }

 private:
  void add(const Row& row) {
    if (count_++ == max_table_cases) {
      throw Error("more than the limit of {} cases; use sweep for more",
                  format_count(max_table_cases));
    }
    sink_(row);
  }

  /// Built-in files are large and name the surface first, so most lines need not be parsed.
  bool may_be_selected(std::string_view line) const {
    if (!is_built_in_ || !consume(line, R"({"surface":")")) return true;
    return std::ranges::any_of(selection_.chosen, [&](const Selected& selected) {
      return route_named(*selected.surface, line.substr(0, line.find('"'))).has_value();
    });
  }

  void read_case_line(std::string_view line) {
    std::optional<Row> row = parse_case_line(line, selection_);
    if (row && selection_.includes(row->item)) add(*row);
  }

  /// Adds an input under each selected surface, type, set of arguments and route that can take it.
  void cross(const ListedInput& input) {
    const std::size_t before = count_;
    std::string fault;
    for (const auto& [surface, types] : selection_.chosen) {
      for (const Type type : types) {
        for (std::size_t form = 0; form < std::max<std::size_t>(surface->table_args.size(), 1);
             ++form) {
          Case item{.surface = surface, .type = type};
          if (!surface->table_args.empty()) item.args = surface->table_args[form];
          if (!set_listed_input(item, input)) break;
          for (int route = 0; route < route_count(*surface); ++route) {
            item.route = route;
            fault = fault_in(item);
            if (fault.empty()) add({item});
          }
        }
      }
    }
    if (count_ == before && !is_built_in_) {
      throw Error("no selected surface and type can take {}{}", describe_refused(input),
                  fault.empty() ? "" : ": " + fault);
    }
  }

  void generate(std::string_view words) {
    const std::string family = to_lower(words.substr(0, words.find_first_of(" \t")));
    const auto count = parse_integer<std::uint64_t>(trim(words.substr(family.size())));
    if (!count || *count > max_table_cases) {
      throw Error("write: generate FAMILY COUNT, with a count up to {}", max_table_cases);
    }
    const std::vector<Selected> able = with_generator(selection_.chosen, family, !is_built_in_);
    for (const auto& [surface, types] : able) {
      for (const Type type : types) {
        const CaseSequence sequence(*surface, type, family, table_seed);
        Case item;
        for (std::uint64_t index = 0; index < std::min(*count, sequence.size()); ++index) {
          const int routes = index % other_route_interval == 0 ? route_count(*surface) : 1;
          for (int route = 0; route < routes; ++route) {
            sequence.draw(index, route, item);
            if (fault_in(item).empty()) add({item});
          }
        }
      }
    }
  }

  const Selection& selection_;
  bool is_built_in_;
  const RowSink& sink_;
  std::size_t count_ = 0;
  ValueList values_;
};

void follow_case_rule(const CaseRule& rule, const Surface& surface, Type type, const RowSink& add) {
  Row row;
  std::uint64_t index = 0;
  rule({.surface = &surface, .type = type}, [&](const Case& item) {
    row.item = item;
    // Not every eighth in turn, which could be in step with the rule's own loops.
    const bool is_spread = item.route == 0 && Random::mix(index++) % other_route_interval == 0;
    const int end = is_spread ? route_count(surface) : item.route + 1;
    for (int route = item.route; route < end; ++route) {
      row.item.route = route;
      if (fault_in(row.item).empty()) add(row);
    }
  });
}

}  // namespace

void read_table(const std::string& path, const Selection& selection, const RowSink& add) {
  for_each_line(LineReader(path), TableReader(path, selection, false, add));
}

void read_built_in_files(const Selection& selection, const RowSink& add) {
  std::vector<std::string> paths;
  for (const Selected& selected : selection.chosen) {
    for (const std::string& path : selected.surface->tables) {
      if (std::ranges::count(paths, path) == 0) paths.push_back(path);
    }
  }
  for (const std::string& path : paths) {
    Selection users = selection;
    std::erase_if(users.chosen, [&](const Selected& selected) {
      return std::ranges::count(selected.surface->tables, path) == 0;
    });
    for_each_line(path.starts_with('/') ? LineReader(path) : LineReader(path, embedded_file(path)),
                  TableReader(path, users, true, add));
  }
}

void read_built_in_table(const Selection& selection, const RowSink& add) {
  read_built_in_files(selection, add);
  for (const auto& [surface, types] : selection.chosen) {
    for (const Type type : types) {
      for (const CaseRule& rule : surface->case_rules) follow_case_rule(rule, *surface, type, add);
    }
  }
}

}  // namespace reprdiff

#include "cases/table.hpp"

#include <algorithm>
#include <numeric>

#include "cases/generator.hpp"
#include "cases/typed_value.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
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

/// Cuts off a # or // comment, unless it is inside quotes.
std::string_view without_comment(std::string_view line) {
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (is_quoted && line[at] == '\\') {
      ++at;
    } else if (line[at] == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && (line[at] == '#' || line.substr(at).starts_with("//"))) {
      return line.substr(0, at);
    }
  }
  return line;
}

bool reference_accepts(const Case& item) {
  if (!fault_in(item).empty()) return false;
  if (!item.surface->reference) return true;
  Result result;
  item.surface->reference(item, {}, result);
  return result.form != Result::Form::error;
}

/// A surface that reads text gets the value as it was typed if it can take that.
bool set_input(Case& item, const TypedValue& value) {
  using Form = TypedValue::Form;
  if (!is_number(item.type)) return false;
  const std::optional<Bits> bits = bits_in(item.format(), value);
  if (item.surface->input == Medium::bits) {
    if (!bits) return false;
    item.bits = *bits;
    if (value.form == Form::formula && unpack(item.format(), *bits).category == Category::finite) {
      item.label = value.text;
    }
    return true;
  }
  item.text = value.text;
  if (value.form != Form::formula && value.form != Form::raw_bits && reference_accepts(item))
    return true;
  if (Decimal decimal; value.form == Form::decimal && parse_decimal(value.text, decimal)) {
    item.text = format_decimal(decimal);
  } else if (bits) {
    item.text = format_value(item.format(), *bits);
  } else {
    return false;
  }
  if (item.surface->spell) item.surface->spell(item);
  return true;
}

class TableReader {
 public:
  TableReader(const Selection& selection, bool is_built_in, const RowSink& sink)
      : selection_(selection), is_built_in_(is_built_in), sink_(sink) {}

  void operator()(std::string_view raw_line) {
    std::string_view line = trim(without_comment(raw_line), " \t,;");
    if (line.empty()) return;
    if (line.front() == '{') return read_case_line(line);
    if (consume_ignoring_case(line, "generate ")) return generate(trim(line));
    if (line.front() == '"') return read_quoted(parse_json_string(line));
    read_value(parse_typed_value(trim(fill_in(line, {{"\u00A0", " "}}))), line);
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
    if (!may_be_selected(line)) return;
    std::optional<Row> row = parse_case_line(line, selection_);
    if (row && selection_.includes(row->item)) add(*row);
  }

  /// Adds an input under each selected surface, type, set of arguments and route that can take it.
  template <typename SetInput>
  void cross(std::string_view line, SetInput set) {
    const std::size_t before = count_;
    std::string fault;
    for (const auto& [surface, types] : selection_.chosen) {
      for (const Type type : types) {
        for (std::size_t form = 0; form < std::max<std::size_t>(surface->table_args.size(), 1);
             ++form) {
          Case item{.surface = surface, .type = type};
          if (!surface->table_args.empty()) item.args = surface->table_args[form];
          if (!set(item)) break;
          for (; item.route < route_count(*surface); ++item.route) {
            if ((fault = fault_in(item)).empty()) add({item});
          }
        }
      }
    }
    if (count_ == before && !is_built_in_) {
      throw Error("no selected surface and type can take {}{}", printable(line, 60),
                  fault.empty() ? "" : ": " + fault);
    }
  }

  void read_value(const TypedValue& value, std::string_view line) {
    // In a list of bare bit patterns, 4000000000000000 is surely one too, yet reads as a decimal.
    const bool is_bare = line == value.text && parse_hex(line);
    if (is_bare && value.form == TypedValue::Form::raw_bits)
      bare_bits_widths_ |= 1ULL << line.size();
    if (is_bare && value.form == TypedValue::Form::decimal && line.size() <= 32) {
      decimal_widths_ |= 1ULL << line.size();
    }
    if ((bare_bits_widths_ & decimal_widths_) != 0) {
      throw Error(
          "the list has bare bit patterns and decimals of the same length; write 0x before bits");
    }
    cross(line, [&](Case& item) { return set_input(item, value); });
  }

  void read_quoted(const std::string& text) {
    cross('"' + text + '"', [&](Case& item) {
      if (item.surface->input == Medium::text) {
        item.text = text;
        return true;
      }
      // A spreadsheet may quote every value.
      return !is_built_in_ && is_typed_value(text) && set_input(item, parse_typed_value(text));
    });
  }

  static bool is_typed_value(const std::string& text) {
    try {
      parse_typed_value(text);
      return true;
    } catch (const Error&) {
      return false;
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
  std::uint64_t bare_bits_widths_ = 0;
  std::uint64_t decimal_widths_ = 0;
};

void follow_case_rule(const CaseRule& rule, const Surface& surface, Type type, const RowSink& add) {
  Row row;
  std::uint64_t index = 0;
  rule({.surface = &surface, .type = type}, [&](const Case& item) {
    row.item = item;
    // Not every eighth in turn, which could be in step with the rule's own loops.
    const bool is_spread = item.route == 0 && Random::mix(index++) % other_route_interval == 0;
    for (const int end = is_spread ? route_count(surface) : item.route + 1; row.item.route < end;
         ++row.item.route) {
      if (fault_in(row.item).empty()) add(row);
    }
  });
}

}  // namespace

void read_table(const std::string& path, const Selection& selection, const RowSink& add) {
  for_each_line(LineReader(path), TableReader(selection, false, add));
}

void read_built_in_table(const Selection& selection, const RowSink& add) {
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
    for_each_line(LineReader(path, embedded_file(path)), TableReader(users, true, add));
  }
  for (const auto& [surface, types] : selection.chosen) {
    for (const Type type : types) {
      for (const CaseRule& rule : surface->case_rules) follow_case_rule(rule, *surface, type, add);
    }
  }
}

void remove_repeats(std::vector<Row>& rows) {
  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
    return compare_cases(rows[a].item, rows[b].item) < 0;
  });
  Row* first = nullptr;
  for (const std::size_t at : order) {
    Row& row = rows[at];
    if (first == nullptr || compare_cases(first->item, row.item) != 0) {
      first = &row;
      continue;
    }
    if (first->expect && row.expect &&
        format_result_line(*first->expect, row.item.type) !=
            format_result_line(*row.expect, row.item.type)) {
      throw Error("the tables expect two different results of {}",
                  printable(format_case_line(row.item), 300));
    }
    if (row.expect) first->expect = row.expect;
    row.item.surface = nullptr;
  }
  std::erase_if(rows, [](const Row& row) { return row.item.surface == nullptr; });
}

}  // namespace reprdiff

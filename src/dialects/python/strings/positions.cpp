#include <algorithm>

#include "dialects/python/strings/models.hpp"
#include "util/text.hpp"

namespace reprdiff::python::strings {
namespace {

/// The units of `s`, valid until the next call.
UnitsView units_of_input(const Case& item, Unit unit) {
  thread_local Units units;
  split_units(item.text, unit, units);
  return units;
}

std::optional<std::int64_t> optional_integer(const Case& item, std::size_t index) {
  if (index >= item.args.size() || std::holds_alternative<std::monostate>(item.args[index]))
    return std::nullopt;
  return item.integer_arg(index);
}

/// A negative position counts from the end.
std::int64_t from_start(std::int64_t position, UnitsView units) {
  return position < 0 ? position + std::ssize(units) : position;
}

void write_slice(UnitsView units, Unit unit, std::optional<std::int64_t> start,
                 std::optional<std::int64_t> stop, std::int64_t step, Result& out) {
  if (step == 0) return out.set_error("ValueError");
  const std::int64_t lowest = step > 0 ? 0 : -1;
  const std::int64_t highest = lowest + std::ssize(units);
  const auto bound = [&](std::optional<std::int64_t> given, bool is_high) {
    return given ? std::clamp(from_start(*given, units), lowest, highest)
                 : (is_high ? highest : lowest);
  };
  thread_local Units picked;
  picked.clear();
  const std::int64_t end = bound(stop, step > 0);
  for (std::int64_t at = bound(start, step < 0); step > 0 ? at < end : at > end; at += step)
    picked += units[at];
  append_units(out.start_text(), picked, unit);
}

/// The part of `s` that a search looks in, and what it looks for.
struct Search {
  std::int64_t start;
  UnitsView window;
  UnitsView needle;
};

/// Unlike a slice's, the start of a search is not pulled back to the end of the string. Past the
/// end, not even the empty string is found.
std::optional<Search> search_of(const Case& item, Unit unit) {
  const UnitsView units = units_of_input(item, unit);
  thread_local Units needle;
  split_units(item.text_arg(0), unit, needle);
  const std::int64_t size = std::ssize(units);
  const auto start =
      std::max<std::int64_t>(from_start(optional_integer(item, 1).value_or(0), units), 0);
  const auto end = std::clamp<std::int64_t>(
      from_start(optional_integer(item, 2).value_or(size), units), 0, size);
  if (start > end) return std::nullopt;
  return Search{start, units.substr(start, end - start), needle};
}

std::int64_t search(const Case& item, Unit unit, bool is_backward) {
  const std::optional<Search> asked = search_of(item, unit);
  if (!asked) return -1;
  const auto& [start, window, needle] = *asked;
  const std::size_t found = is_backward ? window.rfind(needle) : window.find(needle);
  return found == UnitsView::npos ? -1 : start + static_cast<std::int64_t>(found);
}

void write_found(std::int64_t position, Result& out) {
  return position < 0 ? out.set_error("ValueError") : append_integer(out.start_text(), position);
}

}  // namespace

void model_len(const Case& item, Counting counting, Result& out) {
  append_integer(out.start_text(), count_units(item.text, counting.index));
}

void model_index(const Case& item, Counting counting, Result& out) {
  const UnitsView units = units_of_input(item, counting.index);
  const std::int64_t at = from_start(item.integer_arg(0), units);
  if (at < 0 || at >= std::ssize(units)) return out.set_error(index_error);
  append_units(out.start_text(), units.substr(at, 1), counting.index);
}

void model_slice(const Case& item, Counting counting, Result& out) {
  write_slice(units_of_input(item, counting.index), counting.index, optional_integer(item, 0),
              optional_integer(item, 1), optional_integer(item, 2).value_or(1), out);
}

void model_reverse(const Case& item, Counting counting, Result& out) {
  write_slice(units_of_input(item, counting.index), counting.index, {}, {}, -1, out);
}

void model_iter(const Case& item, Counting counting, Result& out) {
  const UnitsView units = units_of_input(item, counting.index);
  std::string& text = out.start_text() += '[';
  for (std::size_t at = 0; at < units.size(); ++at) {
    append_units(text += at == 0 ? "'" : ", '", units.substr(at, 1), counting.index);
    text += '\'';
  }
  text += ']';
}

void model_find(const Case& item, Counting counting, Result& out) {
  append_integer(out.start_text(), search(item, counting.find, false));
}

void model_rfind(const Case& item, Counting counting, Result& out) {
  append_integer(out.start_text(), search(item, counting.find, true));
}

void model_indexof(const Case& item, Counting counting, Result& out) {
  write_found(search(item, counting.find, false), out);
}

void model_rindexof(const Case& item, Counting counting, Result& out) {
  write_found(search(item, counting.find, true), out);
}

void model_count(const Case& item, Counting counting, Result& out) {
  int count = 0;
  if (const std::optional<Search> asked = search_of(item, counting.index)) {
    const std::size_t step = std::max(asked->needle.size(), 1UZ);
    for (std::size_t at = 0; (at = asked->window.find(asked->needle, at)) != UnitsView::npos;
         at += step)
      ++count;
  }
  append_integer(out.start_text(), count);
}

void model_startswith(const Case& item, Counting counting, Result& out) {
  const std::optional<Search> asked = search_of(item, counting.index);
  write_truth(asked && asked->window.starts_with(asked->needle), out);
}

void model_endswith(const Case& item, Counting counting, Result& out) {
  const std::optional<Search> asked = search_of(item, counting.index);
  write_truth(asked && asked->window.ends_with(asked->needle), out);
}

void model_findslice(const Case& item, Counting counting, Result& out) {
  const std::int64_t found = search(item, counting.find, false);
  write_slice(units_of_input(item, counting.index), counting.index, found, {}, 1, out);
}

void model_ord(const Case& item, Counting counting, Result& out) {
  const UnitsView units = units_of_input(item, counting.index);
  if (units.size() != 1) return out.set_error("TypeError");
  append_integer(out.start_text(), units.front());
}

void model_chr(const Case& item, Counting counting, Result& out) {
  const auto unit = static_cast<char32_t>(item.integer_arg(0));
  const char32_t last = counting.index == Unit::byte    ? 0xFF
                        : counting.index == Unit::utf16 ? 0xFFFF
                                                        : last_code_point;
  if (unit > last) return out.set_error("ValueError");
  append_units(out.start_text(), {&unit, 1}, counting.index);
}

}  // namespace reprdiff::python::strings

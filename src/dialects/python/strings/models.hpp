#pragma once

#include <optional>
#include <string_view>

#include "judge/strings/unit_rules.hpp"

// The operations of str, each a StringModel. A case's text is `s`. The result is what print()
// shows, except that the strings in a list or a tuple are quoted without escapes.

namespace reprdiff::python::strings {

inline constexpr std::string_view index_error = "IndexError";

inline void write_truth(bool is_true, Result& out) {
  out.start_text() += is_true ? "True" : "False";
}

void model_len(const Case& item, Counting counting, Result& out);
void model_index(const Case& item, Counting counting, Result& out);
void model_slice(const Case& item, Counting counting, Result& out);
void model_reverse(const Case& item, Counting counting, Result& out);
void model_iter(const Case& item, Counting counting, Result& out);
void model_find(const Case& item, Counting counting, Result& out);
void model_rfind(const Case& item, Counting counting, Result& out);
/// str.index and str.rindex.
void model_indexof(const Case& item, Counting counting, Result& out);
void model_rindexof(const Case& item, Counting counting, Result& out);
void model_count(const Case& item, Counting counting, Result& out);
void model_startswith(const Case& item, Counting counting, Result& out);
void model_endswith(const Case& item, Counting counting, Result& out);
void model_findslice(const Case& item, Counting counting, Result& out);
void model_ord(const Case& item, Counting counting, Result& out);
void model_chr(const Case& item, Counting counting, Result& out);

void model_ljust(const Case& item, Counting counting, Result& out);
void model_rjust(const Case& item, Counting counting, Result& out);
void model_center(const Case& item, Counting counting, Result& out);
void model_zfill(const Case& item, Counting counting, Result& out);
void model_percent(const Case& item, Counting counting, Result& out);
void model_format(const Case& item, Counting counting, Result& out);

/// These give the same text in any unit, unless replace() looks for the empty string.
void model_contains(const Case& item, Counting counting, Result& out);
void model_split(const Case& item, Counting counting, Result& out);
void model_partition(const Case& item, Counting counting, Result& out);
void model_join(const Case& item, Counting counting, Result& out);
void model_replace(const Case& item, Counting counting, Result& out);
void model_equal(const Case& item, Counting counting, Result& out);
void model_concat(const Case& item, Counting counting, Result& out);

/// How a string is cut and padded.
struct Field {
  std::string_view fill = " ";
  char align = '<';
  int width = 0;
  std::optional<int> precision;
};

/// Nothing unless the pattern is %[-][width][.precision] and then s or c.
std::optional<Field> parse_percent_field(std::string_view pattern);
/// Nothing unless the spec is [[fill]align][width][.precision][s], with a fill that is no brace.
std::optional<Field> parse_format_field(std::string_view spec);

}  // namespace reprdiff::python::strings

#include "dialects/c/reading_status.hpp"

#include <cerrno>
#include <cstdint>
#include <format>
#include <utility>

#include "util/text.hpp"

namespace reprdiff::c {
namespace {

bool lacks_range_error(const Comparison& seen) {
  const auto& [item, expected, actual] = seen;
  return actual.bits == expected.bits && status_of(item, expected).is_out_of_range &&
         !status_of(item, actual).is_out_of_range;
}

/// Where a function stopped says more than the value that it then gave.
std::optional<Kind> classify_status(const Comparison& seen) {
  const auto& [item, expected, actual] = seen;
  if (actual.form != expected.form) return std::nullopt;
  if (actual.form == Result::Form::error) return Kind::other;
  // Adding one puts an end that was not stored before all others.
  const std::size_t expected_end = status_of(item, expected).end + 1;
  const std::size_t actual_end = status_of(item, actual).end + 1;
  if (actual_end != expected_end) return actual_end < expected_end ? Kind::refused : Kind::accepted;
  return actual.bits == expected.bits ? std::optional(Kind::other) : std::nullopt;
}

}  // namespace

std::string check_c_string(const Case& item) {
  if (item.text.size() > max_text_size) {
    return std::format("the text is longer than {}", format_count(max_text_size, "byte"));
  }
  return item.text.contains('\0') ? "a C string cannot hold a NUL" : "";
}

void append_status(std::string& out, const Case& item, ReadingStatus status) {
  if (status.end != item.text.size()) {
    out += "end=";
    append_integer(out, static_cast<std::int64_t>(status.end));
  }
  if (status.is_out_of_range) out += out.empty() ? "ERANGE" : " ERANGE";
}

ReadingStatus status_of(const Case& item, const Result& result) {
  std::string_view detail = result.text;
  const std::size_t end =
      consume(detail, "end=")
          ? parse_integer<std::size_t>(consume_digits(detail)).value_or(SIZE_MAX)
          : item.text.size();
  return {end, detail.ends_with("ERANGE"), detail.ends_with("errno=0")};
}

void add_library_status(const Case& item, std::size_t end, int error, Result& out) {
  append_status(out.text, item, {end, error == ERANGE});
}

void add_status_faults(Rules& rules) {
  rules.classify = [of_value = std::move(rules.classify)](const Comparison& seen) {
    const std::optional<Kind> kind = classify_status(seen);
    return kind || !of_value ? kind : of_value(seen);
  };
  rules.causes.push_back({"does not set ERANGE", lacks_range_error});
  rules.causes.push_back({"sets errno to zero", [](const Comparison& seen) {
                            return seen.actual.bits == seen.expected.bits &&
                                   status_of(seen.item, seen.actual).clears_errno;
                          }});
}

}  // namespace reprdiff::c

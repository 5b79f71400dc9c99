#include "report/patch.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <vector>

#include "util/lines.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t context_lines = 3;

/// Quoted as in C if need be. A tab tells `patch` where a name with blanks ends.
std::string patch_name(const std::string& name) {
  const auto is_special = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
  if (std::ranges::none_of(name, is_special)) return name.contains(' ') ? name + '\t' : name;
  std::string quoted = "\"";
  for (const char c : name)
    quoted += is_special(c) ? std::format("\\{:03o}", int{c}) : std::string(1, c);
  return quoted + '"';
}

void append_patch_line(std::string& out, char mark, std::string_view line) {
  (out += mark) += line;
  if (!line.ends_with('\n')) out += "\n\\ No newline at end of file\n";
}

}  // namespace

std::string format_patch(std::string_view path, std::string_view before, std::string_view after) {
  if (before == after) return "";
  const std::vector<std::string_view> old_lines = lines_with_ends(before);
  const std::vector<std::string_view> new_lines = lines_with_ends(after);
  const auto is_changed = [&](std::size_t at) { return old_lines[at] != new_lines.at(at); };
  const auto shares_hunk = [](std::size_t a, std::size_t b) {
    return b - a <= 2 * context_lines + 1;
  };
  const auto changed = std::views::iota(0UZ, old_lines.size()) | std::views::filter(is_changed) |
                       std::ranges::to<std::vector>();
  std::string patch = std::format("--- {}\n+++ {}\n", patch_name(std::format("a/{}", path)),
                                  patch_name(std::format("b/{}", path)));
  for (const auto hunk : changed | std::views::chunk_by(shares_hunk)) {
    const std::size_t first = hunk.front() - std::min(hunk.front(), context_lines);
    const std::size_t end = std::min(hunk.back() + context_lines + 1, old_lines.size());
    patch += std::format("@@ -{0},{1} +{0},{1} @@\n", first + 1, end - first);
    for (std::size_t at = first; at < end; ++at) {
      append_patch_line(patch, is_changed(at) ? '-' : ' ', old_lines[at]);
      if (is_changed(at)) append_patch_line(patch, '+', new_lines[at]);
    }
  }
  return patch;
}

}  // namespace reprdiff

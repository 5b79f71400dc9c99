#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "util/files.hpp"

namespace reprdiff {

inline constexpr std::size_t max_line_length = 200'000;

/// The lines of a text of any size, without byte order mark and line ends (LF, CR LF or CR).
class LineReader {
 public:
  /// "-" is standard input. Throws Error if the file cannot be opened.
  explicit LineReader(const std::string& path);
  /// `source` names the text in messages.
  LineReader(std::string source, std::string_view text);

  /// Valid until the next call; nothing at the end. Throws Error, also for a line past the limit.
  std::optional<std::string_view> next();

  /// "SOURCE:LINE", of the line last given.
  std::string place() const;

 private:
  bool read_more();

  std::string source_;
  OpenFile file_;
  std::string buffer_;
  std::size_t first_ = 0;  ///< where the unread part of the buffer starts
  std::size_t number_ = 0;
};

/// The lines of a text as they are, each with its \n if it has one.
std::vector<std::string_view> lines_with_ends(std::string_view text);

/// Visits each line. An Error from `visit` is thrown on with its place in front.
void for_each_line(LineReader reader, const std::function<void(std::string_view line)>& visit);

}  // namespace reprdiff

#include "util/lines.hpp"

#include <algorithm>
#include <utility>

#include "util/error.hpp"
#include "util/interrupt.hpp"

namespace reprdiff {

LineReader::LineReader(const std::string& path)
    : source_(path == "-" ? "standard input" : path), file_(open_to_read(path)) {
  read_more();
  first_ = buffer_.size() - without_byte_order_mark(buffer_, source_).size();
}

LineReader::LineReader(std::string source, std::string_view text)
    : source_(std::move(source)), buffer_(text) {}

bool LineReader::read_more() {
  if (!file_) return false;
  buffer_.erase(0, std::exchange(first_, 0));
  return append_block(file_, source_, buffer_);
}

std::optional<std::string_view> LineReader::next() {
  throw_if_interrupted();
  ++number_;
  std::string_view rest;
  std::size_t size = 0;
  // One byte after the line end shows whether a CR is half of a CR LF.
  for (bool has_more = true;; has_more = read_more()) {
    rest = std::string_view(buffer_).substr(first_);
    size = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
    if (size > max_line_length)
      throw Error("{}: the line is longer than the limit of {} bytes", place(), max_line_length);
    if (size + 1 < rest.size() || !has_more) break;
  }
  if (rest.empty()) return std::nullopt;
  first_ += std::min(size + (rest.substr(size).starts_with("\r\n") ? 2 : 1), rest.size());
  return rest.substr(0, size);
}

std::string LineReader::place() const { return std::format("{}:{}", source_, number_); }

std::vector<std::string_view> lines_with_ends(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

void for_each_line(LineReader reader, const std::function<void(std::string_view line)>& visit) {
  while (const std::optional<std::string_view> line = reader.next()) {
    try {
      visit(*line);
    } catch (const Error& error) {
      throw Error("{}: {}", reader.place(), error.what());
    }
  }
}

}  // namespace reprdiff

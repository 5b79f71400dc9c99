#include "answer/comma_locale.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace reprdiff {
namespace {

std::string locale_word(std::size_t value) {
  const auto bytes = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(value));
  return {bytes.begin(), bytes.end()};
}

/// LC_NUMERIC as localedef writes it: a magic number, the count of items, their offsets, and the
/// items. They are the point, the thousands separator, the grouping, the first two again as wide
/// characters, and the encoding.
std::string numeric_category() {
  const std::array items{locale_word(','), locale_word('.'), locale_word(0x0303),
                         locale_word(','), locale_word('.'), std::string("UTF-8\0\0\0", 8)};
  std::string head = locale_word(0x20031114) + locale_word(items.size());
  std::string body;
  for (const std::string& item : items) {
    head += locale_word(4 * (2 + items.size()) + body.size());
    body += item;
  }
  return head + body;
}

}  // namespace

void add_comma_locale(Probe& probe) {
  probe.files = [files = std::move(probe.files)](std::span<const Case> cases) {
    std::vector<SourceFile> all = files(cases);
    all.push_back({"LC_NUMERIC", numeric_category()});
    return all;
  };
  // The locale's name is a folder under LOCPATH, so "." is the probe's own.
  probe.environment.append_range(std::array{"LOCPATH={dir}", "LC_ALL=", "LC_NUMERIC=."});
}

}  // namespace reprdiff

#include "judge/bug.hpp"

#include <algorithm>
#include <functional>

#include "judge/fingerprint.hpp"

namespace reprdiff {

bool Bug::has(const Case& item) const {
  return std::ranges::binary_search(members, member_key(item));
}

std::vector<const Surface*> Bug::surfaces() const {
  std::vector<const Surface*> all;
  for (const BugPart& part : parts) {
    if (!std::ranges::contains(all, part.surface)) all.push_back(part.surface);
  }
  return all;
}

std::uint64_t member_key(const Case& item) {
  return fingerprint(item) + std::hash<std::string>()(item.surface->name);
}

const Bug* bug_with(std::span<const Bug> bugs, const Case& item) {
  const auto found = std::ranges::find_if(bugs, [&](const Bug& bug) { return bug.has(item); });
  return found == bugs.end() ? nullptr : &*found;
}

}  // namespace reprdiff

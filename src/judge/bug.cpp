#include "judge/bug.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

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

void sort_by_harm(std::vector<Bug>& bugs) {
  const auto harm_of = [](Symptom symptom) {
    using enum Symptom;
    // Each of these starts a run of symptoms that are about as harmful as each other.
    constexpr std::array firsts = {
        wrong_value, refused, too_few_digits, lost_sign_of_zero, fixed_for_exponent, unsupported};
    return std::ranges::upper_bound(firsts, symptom) - firsts.begin();
  };
  std::ranges::sort(bugs, {}, [&](const Bug& bug) {
    return std::tuple(bug.direction, harm_of(bug.symptom), ~bug.count, std::string_view(bug.id));
  });
}

std::uint64_t member_key(const Case& item) {
  return fingerprint(item) + std::hash<std::string>()(item.surface->name);
}

const Bug* bug_with(std::span<const Bug> bugs, const Case& item) {
  const auto found = std::ranges::find_if(bugs, [&](const Bug& bug) { return bug.has(item); });
  return found == bugs.end() ? nullptr : &*found;
}

}  // namespace reprdiff

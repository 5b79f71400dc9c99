#include "commands/bisect/search.hpp"

#include <algorithm>
#include <set>

#include "util/error.hpp"

namespace reprdiff {
namespace {

class BoundarySearch {
 public:
  BoundarySearch(const Checkout& checkout, const BoundaryQuery& query)
      : checkout_(checkout),
        repository_(checkout.repository()),
        query_(query),
        pins_(query.pins),
        seen_(query.tested) {}

  /// Git takes every ancestor of an old commit to be old. A branch that forked while the same fault
  /// was there before breaks that rule, so the parents are tested before a commit is named.
  Boundary run() {
    for (CommitId newest = query_.newest;;) {
      std::vector<CommitId> candidates = narrow_down(newest);
      CommitId before;
      newest.clear();
      const std::vector<CommitId> parents = parents_around(candidates);
      for (const CommitId& parent : parents) {
        if (is_off_path(parent)) continue;
        const CommitSide side = vote(parent);
        if (side == CommitSide::old_end && before.empty()) before = parent;
        if (side != CommitSide::new_end) continue;
        newest = parent;
        break;
      }
      if (newest.empty() && !parents.empty())
        return {pins_, before.empty() ? last_old_ : before, candidates};
      const std::vector<CommitId> path = repository_.commits_on_path(query_.oldest, query_.newest);
      path_.insert(path.begin(), path.end());
      if (!path_.contains(newest)) newest = query_.newest;
    }
  }

 private:
  /// Once git's rule has failed, only descendants of the oldest commit are believed.
  bool is_off_path(const CommitId& commit) const {
    return !path_.empty() && !path_.contains(commit) && commit != query_.oldest;
  }

  /// The side that most pins take. Only those go on, so all that are left agree with every mark.
  CommitSide vote(const CommitId& commit) {
    Places olds;
    Places news;
    for (const std::size_t pin : pins_) {
      const CommitSide side = query_.side_at(commit, pin);
      if (side != CommitSide::unknown) (side == CommitSide::old_end ? olds : news).push_back(pin);
    }
    if (std::ranges::count(seen_, commit) == 0) seen_.push_back(commit);
    if (olds.empty() && news.empty()) return CommitSide::unknown;
    pins_ = news.size() >= olds.size() ? news : olds;
    return news.size() >= olds.size() ? CommitSide::new_end : CommitSide::old_end;
  }

  /// One run of git bisect. It is left before its last step, which would only print the result.
  std::vector<CommitId> narrow_down(CommitId newest) {
    std::vector<CommitId> olds = {last_old_ = query_.oldest};
    std::set<CommitId> skipped;
    std::vector<CommitId> candidates = repository_.commits_between(olds, newest);
    const auto is_open = [&](const CommitId& commit) {
      return commit != newest && !skipped.contains(commit) &&
             std::ranges::find(candidates, commit) != candidates.end();
    };
    Command mark = {"start", "--no-checkout", newest, query_.oldest, "--"};
    while (std::ranges::any_of(candidates, is_open)) {
      CommitId commit = checkout_.bisect(mark);
      if (const auto known = std::ranges::find_if(seen_, is_open); known != seen_.end())
        commit = *known;
      if (!is_open(commit)) throw Error("git bisect chose {}, which needs no test", commit);

      query_.before_step(candidates.size());
      const CommitSide side = is_off_path(commit) ? CommitSide::old_end : vote(commit);
      if (side == CommitSide::unknown) {
        skipped.insert(commit);
      } else {
        (side == CommitSide::new_end ? newest : olds.emplace_back()) = commit;
        candidates = repository_.commits_between(olds, newest);
      }
      mark = {side == CommitSide::unknown   ? "skip"
              : side == CommitSide::new_end ? "bad"
                                            : "good",
              commit};
      if (is_off_path(commit)) continue;
      if (side == CommitSide::old_end) last_old_ = commit;
      query_.after_step(commit, side);
    }
    query_.before_step(0);
    return candidates;
  }

  /// The candidates' parents that are not candidates themselves, those of the newest first.
  std::vector<CommitId> parents_around(const std::vector<CommitId>& candidates) const {
    std::vector<CommitId> parents =
        repository_.parents_of({candidates.rbegin(), candidates.rend()});
    const std::set<CommitId> inside(candidates.begin(), candidates.end());
    std::erase_if(parents, [&](const CommitId& parent) { return inside.contains(parent); });
    return parents;
  }

  const Checkout& checkout_;
  const Repository& repository_;
  const BoundaryQuery& query_;
  Places pins_;
  std::vector<CommitId> seen_;
  std::set<CommitId> path_;
  CommitId last_old_;
};

}  // namespace

Boundary find_boundary(const Checkout& checkout, const BoundaryQuery& query) {
  checkout.prepare_bisect(query.oldest);
  return BoundarySearch(checkout, query).run();
}

}  // namespace reprdiff

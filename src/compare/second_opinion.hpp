#pragma once

#include <span>

#include "compare/check.hpp"

// A baseline holds a subject to the same outputs on every run, so luck must be kept out of it.

namespace reprdiff {

/// Makes `first` a flaky result that tells both answers.
void become_flaky(Result& first, const Result& second);

/// Asks about every diverging answer again, and makes those that change flaky.
void expose_flaky_answers(const Party& subject, const Exam& exam, std::span<Result> actual);

/// Whether a second opinion made the result flaky. The other flaky results are runs that fail only
/// among other cases, as after heap corruption; those tend to recur, and can be pinned.
bool has_changed_on_asking_again(const Result& result);

/// After one hang a probe's timeout is cut short, and a case that is only slow then hangs on some
/// runs. This gives the case at `place` the whole timeout, and returns whether it still hangs.
bool hangs_with_whole_timeout(Session& session, const Implementation& implementation,
                              const Exam& exam, std::size_t place, Result& actual);

}  // namespace reprdiff

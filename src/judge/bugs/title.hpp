#pragma once

#include <string>

#include "judge/bugs/study.hpp"

namespace reprdiff {

/// What goes wrong and where, in plain words: "Drops the minus sign for subnormal values".
/// `is_sharp` says whether nearly all cases that fit the condition show the fault.
std::string title_of(const FailureGroup& group, const Condition& when, bool is_sharp);

/// The same without the condition.
std::string bare_title(const Bug& bug);

}  // namespace reprdiff

#pragma once

#include "dialects/js/generators.hpp"
#include "dialects/js/reading.hpp"
#include "judge/rules.hpp"

// What the judge needs to know of each surface, and the faults that are particular to JavaScript.

namespace reprdiff::js {

/// Takes NaN for a refusal, as an error is. Fits Rules::classify.
std::optional<Kind> classify_refusal(const Comparison& comparison);

Rules to_string_rules();
Rules method_rules(Method method);
Rules reading_rules(Scanner scan);

}  // namespace reprdiff::js

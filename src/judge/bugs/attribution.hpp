#pragma once

#include "judge/bugs/study.hpp"

namespace reprdiff {

/// Gives a failure its cause where a model predicts its answer, and survives both the passing cases
/// and fresh ones chosen to refute it. It asks the subject once at most.
void attribute_causes(Study& study);

/// Whether the model gives this wrong answer.
bool explains(const Hypothesis& hypothesis, const FailedCase& failure);

}  // namespace reprdiff

#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Lets an algorithm tell its own steps, so that `explain` needs no second copy of it.
//
//     note_step("scale", [&] { return std::format("times 10 gives {}", value); });

namespace reprdiff {

struct Step {
  std::string label;  ///< a word or two: "scale", "round", "layout"
  std::string text;   ///< one line, with the numbers at hand
};

/// Where this thread's steps go; null unless record_steps() is running.
extern constinit thread_local std::vector<Step>* recorded_steps;

/// Calls `task`, and returns the steps that it noted on this thread.
std::vector<Step> record_steps(const std::function<void()>& task);

/// Adds a step to `recorded_steps`. Steps that `describe` itself notes are dropped.
void add_step(std::string_view label, const std::function<std::string()>& describe);

/// Costs one test unless steps are being recorded, since only then is `describe` called.
template <std::invocable Describe>
void note_step(std::string_view label, const Describe& describe) {
  if (recorded_steps != nullptr) [[unlikely]]
    add_step(label, std::cref(describe));
}

}  // namespace reprdiff

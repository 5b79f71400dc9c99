#pragma once

#include <functional>
#include <string_view>

#include "cases/surface.hpp"
#include "judge/rules.hpp"

namespace reprdiff::c {

/// The kinds and causes of a function that reads floats. `number_in` gives the part of a case's
/// text that starts with the number; without it, that is the whole text.
Rules float_reading_rules(const Reference& model,
                          const std::function<std::string_view(const Case&)>& number_in = {});

Rules literal_rules();

}  // namespace reprdiff::c

#pragma once

#include "answer/probe.hpp"

namespace reprdiff {

/// Gives the probe an environment whose LC_NUMERIC writes 1.234,5, whatever locales are installed.
/// A program that uses glibc gets it from setlocale(LC_ALL, "").
void add_comma_locale(Probe& probe);

}  // namespace reprdiff

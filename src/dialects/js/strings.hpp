#pragma once

#include <string>
#include <vector>

#include "manifest/hooks.hpp"

namespace reprdiff::js {

/// Adds those of js.str that count, search, cut and pad.
void add_string_hooks(Hooks& hooks);

/// Families of strings, some with lone surrogates.
std::vector<Generator> plain_generators();

/// Why a case of js.str cannot be run, or "".
std::string check_strings(const Case& item);

}  // namespace reprdiff::js

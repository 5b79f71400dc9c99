#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "answer/probe.hpp"
#include "util/text.hpp"

namespace reprdiff::python {

/// oracles/python/NAME.py as one file that any implementation can take: each import of a module
/// beside it is replaced by that module, and then the `holes` are filled.
std::string probe_source(std::string_view name, std::initializer_list<Replacement> holes = {});

/// A string literal for UTF-8 text. Characters past ASCII stand as themselves, since young
/// implementations lack \u escapes.
std::string string_literal(std::string_view text);

/// decode_answer(), with the errors that a missing feature raises taken as unsupported.
bool decode_python_answer(std::string_view line, const Case& item, Result& out);

}  // namespace reprdiff::python

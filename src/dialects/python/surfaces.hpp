#pragma once

#include <functional>
#include <string>

#include "cases/routes.hpp"
#include "dialects/python/format_spec.hpp"
#include "manifest/hooks.hpp"

// What C++ adds to the surfaces of oracles/python, a function for each file there.

namespace reprdiff::python {

void add_float_hooks(Hooks& hooks);
void add_token_hooks(Hooks& hooks);
void add_integer_hooks(Hooks& hooks);
void add_string_hooks(Hooks& hooks);
void add_text_hooks(Hooks& hooks);
void add_codec_hooks(Hooks& hooks);

/// The separators that the type "n" follows on the case's route.
NumericLocale locale_of(const Case& item);

/// Whether the case's route writes some of it into the source.
bool has_constants(const Case& item);

/// Whether the reference gives an error.
bool is_refused(const Case& item);

/// For SurfaceHooks::fits_route. A compiler may refuse a constant that would raise an error, and so
/// stop a whole probe.
bool is_accepted_if_constant(const Case& item);

/// A fault, given as the reference would be with it.
Cause modelled_cause(std::string text, std::function<void(const Case&, Result&)> faulty);

/// For float() and int().
Cause only_ascii_cause();

}  // namespace reprdiff::python

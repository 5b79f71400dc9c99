#pragma once

#include "manifest/hooks.hpp"

// What C++ adds to oracles/fpc/manifest.json: references, cases and causes.

namespace reprdiff::fpc {

/// write, str, floattostr, floattostrf, format and formatfloat.
void add_printing_hooks(Hooks& hooks);

/// val, strtofloat, literal, read.float and assign.*.
void add_reading_hooks(Hooks& hooks);

/// int.* and read.int.
void add_integer_hooks(Hooks& hooks);

void add_token_hooks(Hooks& hooks);

/// For --expr and the surfaces of the config.
void add_expression_hooks(Hooks& hooks);

namespace strings {
void add_hooks(Hooks& hooks);
}  // namespace strings

}  // namespace reprdiff::fpc

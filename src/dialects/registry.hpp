#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "dialects/dialect.hpp"

namespace reprdiff {

/// The built-in dialects by name, and then the user's. They live as long as the program.
const std::deque<Dialect>& all_dialects();

/// These two add what a user describes, unless the same is there already. They throw Error, and
/// must not be called while other threads run. A surface's tables lie in `folder`.
const Dialect& add_dialect(const std::string& folder);
const Surface& add_surface(const std::string& name, const JsonNode& description,
                           const std::string& folder = "");

/// Takes each Surface::definition of a report, by name. Throws Error if a surface is now described
/// otherwise, or is of a dialect that was not added.
void require_definitions(const JsonNode& definitions);

/// Throws Error for an unknown name.
const Dialect& dialect_named(std::string_view name);

/// For a surface of the registry.
const Dialect& dialect_of(const Surface& surface);
const Conversion& conversion_of(const Surface& surface);

/// Null if there is none.
const Surface* find_surface(std::string_view name);

/// The surfaces that match a selector (all, without any) and have one of the types (any, without
/// any). Throws Error for a selector or a type that matches nothing.
Selection select_surfaces(std::span<const std::string> selectors = {},
                          std::span<const std::string> type_names = {});

/// The dialects of a selection, in order.
std::vector<const Dialect*> dialects_in(const Selection& selection);

}  // namespace reprdiff

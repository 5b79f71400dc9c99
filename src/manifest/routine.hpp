#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "manifest/hooks.hpp"
#include "manifest/inputs.hpp"

namespace reprdiff::manifest {

/// One wording of one route of a surface, for one type. It has a routine for each form, or with
/// constants, for each form and set of constants.
struct Variant {
  const SurfaceSpec* surface;
  const SurfaceHooks* hooks;
  Type type;
  std::size_t route = 0;
  std::size_t fallback = 0;
  const ProofSpec* proof = nullptr;  ///< if the surface is its echo

  const Wording& wording() const { return surface->routes[route].wordings[fallback]; }
  bool has_constants() const { return !wording().constants.empty(); }
  ValueType result() const { return value_type(surface->returns, type); }
  std::vector<Input> inputs(std::size_t form) const {
    return inputs_of(*surface, type, wording(), wording().forms[form]);
  }
  /// The form of a case that passed Surface::check, if this wording has it.
  std::optional<std::size_t> form_of(const Case& item) const {
    return proof != nullptr ? 0 : find_form(wording(), item.args);
  }
  /// Whether the transport can read the inputs and write the result.
  bool suits(const TransportSpec& transport) const;
  /// Whether the case has a form here, and its constants can be written.
  bool can_express(const Manifest& manifest, const Case& item) const;
  /// Equal for the cases that one routine answers.
  std::string routine_key(const Case& item) const;

  friend bool operator==(const Variant&, const Variant&) = default;
};

struct Routine {
  Variant variant;
  std::size_t form = 0;
  Case constants;  ///< a case that it answers, if it has constants or is for a repro
};

/// The names that a routine's templates see. Without a transport, it is for a repro, and every
/// input has its spellings. The arguments must outlive the scope.
Scope scope_of_routine(const Manifest& manifest, const TransportSpec* transport,
                       const Routine& routine);

/// Whether a template of the variant writes the text of x into the program as it is.
bool pastes_source(const Variant& variant);

}  // namespace reprdiff::manifest

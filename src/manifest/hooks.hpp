#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dialects/dialect.hpp"

// What C++ adds to a manifest. Everything is optional. docs/manifests.md describes the rest.

namespace reprdiff {

struct SurfaceHooks {
  Reference reference;
  /// Sets whatever else the surface needs: generators, `check`, `rules`, its own `repros`, or even
  /// its own `transports`. It gets what the manifest says. A `check` that it sets is asked after
  /// the arguments were found to fit a form.
  std::function<void(Conversion&)> complete;

  /// Whether the case belongs on its route, beyond what the route's types and forms say.
  std::function<bool(const Case&)> fits_route;
  /// More variables for a routine with constants or a repro, or other values for those such as
  /// "x.literal". They must follow from the type and the constants alone, and are used as they are.
  std::function<std::optional<std::string>(const Case&, std::string_view name)> variable;
  /// On a route with constants: whether the case may stop the compiler, and so needs its own build.
  std::function<bool(const Case&)> goes_alone;
  /// Changes an answer after it was decoded.
  std::function<void(const Case&, Result&)> amend;
  /// Changes each probe of the surface, say to add files or to read answers of several lines.
  std::function<void(Probe&, Type, int route)> adapt_probe;
};

/// Appends a field, without its line end, and says whether the input can be sent so. `input` is 0
/// for `x`, and 1 for the first argument.
using Encoder = std::function<bool(const Case&, std::size_t input, std::string& out)>;

/// A variable of the routine for a type and a route, or "" if it has none.
using VariableOf = std::function<std::string(Type, int route, std::string_view name)>;

struct Hooks {
  /// By the surface's name in the manifest, which lacks the dialect's.
  std::map<std::string, SurfaceHooks, std::less<>> surfaces;
  /// For the surfaces that users describe, with --expr or in the config.
  SurfaceHooks own_surfaces;
  /// For a language that fits no wire: gives each surface, the user's too, its transports and
  /// repros.
  std::function<void(Conversion&, const VariableOf&)> complete_each;
  /// For the echoes of proofs. Only `variable` and `adapt_probe` are used.
  SurfaceHooks echoes;
  /// More encodings, by name.
  std::map<std::string, Encoder, std::less<>> encodings;
  /// Changes each proof, say to give it other samples.
  std::function<void(Proof&, std::string_view transport)> adapt_proof;
  /// Takes the place of the search that the manifest describes.
  std::function<Oracle(const OracleSettings&)> find_oracle;
};

struct Manifest;
using ManifestPointer = std::shared_ptr<const Manifest>;

/// Reads oracles/NAME/manifest.json from the executable.
ManifestPointer built_in_manifest(std::string_view name);

/// Reads a user's folder. Throws Error, naming the file, the line and the key.
ManifestPointer read_manifest(const std::string& folder);

/// The caller may go on to change the dialect, and to add conversions of its own.
Dialect make_dialect(const ManifestPointer& manifest, Hooks hooks = {});

}  // namespace reprdiff

#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "manifest/program.hpp"
#include "util/once_map.hpp"

namespace reprdiff::manifest {

/// Decides which routines share a probe, and which proofs each needs. Everything that it gives
/// refers to it and to its manifest.
class Wirer {
 public:
  Wirer(ManifestPointer manifest, Hooks hooks);

  const Manifest& manifest() const { return *manifest_; }
  const Hooks& hooks() const { return hooks_; }
  const SurfaceHooks& hooks_of(const SurfaceSpec& surface) const;

  /// Gives it the finished surface, whose built-in table tells which constants to build in advance.
  void describe(const SurfaceSpec& spec, const Surface& surface);

  /// Fits Wiring. Called from many threads at once.
  std::vector<Transport> transports(const SurfaceSpec& surface,
                                    const Implementation& implementation, Type type, int route);

  /// Renders each probe of the surface, to throw now any Error that its manifest would cause.
  void validate(const SurfaceSpec& surface);

 private:
  /// Which variants are in one program with a given one.
  enum class Sharing { group, surface, route, variant, sample };

  std::vector<Variant> companions(const Variant& variant, const TransportSpec& transport,
                                  Sharing sharing) const;
  ProgramPointer program_for(const Variant& variant, const TransportSpec& transport,
                             Sharing sharing);
  std::vector<ProgramPointer> programs_for(const Variant& variant, const TransportSpec& transport,
                                           bool is_compiled);
  std::vector<Case> tabled_cases(const Variant& variant);
  std::vector<Case> sample_cases(const Variant& variant) const;

  std::vector<const ProofSpec*> proofs_for(const Variant& variant,
                                           const TransportSpec& transport) const;
  Proof make_proof(const ProofSpec& proof, const TransportSpec& transport, bool is_shared);

  ManifestPointer manifest_;
  Hooks hooks_;
  SurfaceHooks no_hooks_;
  std::map<const SurfaceSpec*, Surface> surfaces_;
  OnceMap<const SurfaceSpec*, std::vector<Case>> tables_;
  /// By transport and sharing, and the first variant's surface, type, route and fallback.
  OnceMap<
      std::tuple<const TransportSpec*, Sharing, const SurfaceSpec*, Type, std::size_t, std::size_t>,
      ProgramPointer>
      programs_;
  /// By transport, and whether their input is a constant.
  OnceMap<std::pair<const TransportSpec*, bool>, ProgramPointer> echoes_;
};

/// Values that a proof sends.
std::vector<Case> proof_samples(const ValueType& type);

}  // namespace reprdiff::manifest

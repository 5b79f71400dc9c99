#pragma once

#include <cstdint>
#include <string>

#include "answer/probe_factory.hpp"
#include "answer/provenance.hpp"
#include "compare/answerers.hpp"
#include "dialects/dialect.hpp"

namespace reprdiff {

struct SessionOptions {
  int jobs = 1;
  Seconds timeout{10};
  std::uint64_t memory_limit = std::uint64_t{4} << 30;  ///< for each run; 0 for none
  std::string keep_folder;                              ///< see ProbeFactory
  OracleSettings oracle_settings;
  bool uses_oracles = true;
  bool requires_oracles = false;
  /// If set, this dialect's references take the oracles' place.
  const Dialect* against = nullptr;
};

/// The reference and the oracles of one command. Oracles are looked for on first use.
class Session {
 public:
  explicit Session(SessionOptions options);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const SessionOptions& options() const { return options_; }

  /// Throws Error if a setting cannot serve, or if the oracle is required and missing.
  const Oracle& oracle_of(const Dialect& dialect);
  bool has_oracle(const Dialect& dialect) { return oracle_of(dialect).missing.empty(); }
  bool oracle_lacks(const Surface& surface, Type type);
  /// The selection without the types that their oracle lacks.
  Selection testable(Selection selection);

  /// The answers of these two are untested where there is no reference, or no oracle.
  const Answerers& reference() const { return reference_; }
  const Answerers& oracle() const { return oracle_; }
  const DirectAnswerer& reference_for(Target target) const;

  /// For a report; call it after the oracle's work is done.
  Provenance oracle_provenance(const Dialect& dialect);

 private:
  std::unique_ptr<Answerer> make_reference(Target target);
  std::unique_ptr<Answerer> make_oracle(Target target);

  SessionOptions options_;
  OnceMap<const Dialect*, Oracle> oracles_;
  OnceMap<const Dialect*, ProbeFactory> factories_;
  Answerers reference_;
  Answerers oracle_;
};

}  // namespace reprdiff

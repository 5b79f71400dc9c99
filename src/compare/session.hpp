#pragma once

#include <memory>
#include <string>

#include "compare/party.hpp"
#include "util/once_map.hpp"

namespace reprdiff {

struct SessionOptions {
  int jobs = 1;
  Seconds timeout{10};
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

  const Party& reference() const { return reference_; }
  /// Its answers are untested where there is no oracle.
  const Party& oracle() const { return oracle_; }

  /// For a report; call it after the oracle's work is done.
  Provenance oracle_provenance(const Dialect& dialect);

 private:
  Backend reference_backend(const Surface& surface);
  Backend oracle_backend(const Surface& surface);
  Runner& oracle_runner(const Dialect& dialect);

  SessionOptions options_;
  OnceMap<const Dialect*, Oracle> oracles_;
  OnceMap<const Dialect*, Runner> runners_;
  Party reference_;
  Party oracle_;
};

/// The user's implementation, as each of the selected dialects runs it.
class Subject {
 public:
  /// Throws Error if it cannot start, does not fit a dialect, or is the oracle itself
  /// although it `is_judged`.
  Subject(Session& session, const Implementation& implementation, const Selection& selection,
          bool is_judged = true);
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;

  const Party& party() const { return party_; }
  const Implementation& implementation_for(const Dialect& dialect) const;

  /// These two are for a report; call them after the subject's work is done.
  Provenance provenance() const;
  /// What its transports cannot test, a line each.
  std::vector<std::string> limits() const;

 private:
  std::map<const Dialect*, Runner> runners_;
  Party party_;
};

}  // namespace reprdiff

#pragma once

#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "answer/batch.hpp"
#include "answer/channel.hpp"
#include "cases/surface.hpp"
#include "util/once_map.hpp"

namespace reprdiff {

/// A Proof as it turned out on one implementation.
struct Echo {
  Proof::Leg leg;
  bool carries_text;
  std::unique_ptr<Channel> channel;
  double good_share = 0;
  bool is_conclusive = false;  ///< every sample came back, the sign of zero included
  std::string reason;          ///< what became of the first bad sample
};

/// The proved way to put one surface, type and route to an implementation.
struct Link {
  std::string name;  ///< "python.repr/f64/str"
  std::string transport;
  std::string limits;
  std::string probe_sha256;
  std::unique_ptr<Channel> channel;  ///< null if no transport works
  Result absence;                    ///< then this is the answer to every case
  std::vector<const Echo*> echoes;

  /// Whether single values may fail to arrive although the transport was chosen.
  bool is_doubtful() const;

  /// Asks the echoes about the cases at `places`, and makes `actual` not_delivered where the input
  /// does not arrive or the expected bits could not have come back.
  void excuse_undelivered(std::span<const Case> cases, std::span<const Result> expected,
                          std::span<Result> actual, std::span<const std::size_t> places) const;

  /// See converse().
  BatchSource answer(BatchSource source) const;
};

/// Builds and runs probes on one oracle or subject. Any number of threads may use it.
class Runner {
 public:
  /// `timeout` is how long a probe may go without progress. Throws Error if a command's program
  /// does not exist.
  Runner(Implementation implementation, Seconds timeout);

  const Implementation& implementation() const { return implementation_; }

  /// Chooses and proves a transport on first use.
  const Link& link(const Surface& surface, Type type, int route, const Wiring& transports);

  /// The links made so far, by name. No other thread may be using the runner.
  std::vector<const Link*> links() const;

 private:
  std::unique_ptr<Channel> open_channel(const Probe& probe, const Surface& surface, Type type);
  const Echo& prove(const Proof& proof, const Surface& surface, Type type);
  void choose(const std::vector<Transport>& transports, const Surface& surface, Type type,
              Link& link);

  Implementation implementation_;
  Seconds timeout_;
  OnceMap<std::string, std::shared_ptr<const Build>> builds_;
  OnceMap<std::pair<std::string, Type>, Echo> echoes_;
  OnceMap<std::string, Link> links_;
};

}  // namespace reprdiff

#pragma once

#include <memory>
#include <string>

#include "answer/probe_answerer.hpp"
#include "util/once_map.hpp"

namespace reprdiff {

/// Builds and proves probes for one oracle or subject. Any number of threads may use it.
class ProbeFactory {
 public:
  /// Probes that fail to build or to start are saved below `keep_folder`, unless that is empty.
  /// Throws Error if a command's program does not exist.
  ProbeFactory(Implementation implementation, HangPolicy hangs, std::string keep_folder = "");

  const Implementation& implementation() const { return implementation_; }

  /// Chooses and proves a transport. The factory must outlive the result.
  std::unique_ptr<Answerer> make(Target target, const Wiring& transports);

 private:
  std::unique_ptr<ProbeDriver> driver_for(const Probe& probe, Target target);
  std::optional<Failure> try_out(ProbeDriver& driver, Target target, const std::string& name);
  /// What else than its files decides how a probe is built and run.
  std::string variant_of(const Probe& probe, Target target) const;
  void keep(const std::string& name, const std::vector<SourceFile>& files,
            const Failure& failure) const;
  const Echo& prove(const Proof& proof, Target target);

  Implementation implementation_;
  HangPolicy hangs_;
  std::string keep_folder_;
  OnceMap<std::string, std::shared_ptr<const Build>> builds_;
  OnceMap<std::string, ProbeDriver::TryOut> try_outs_;
  OnceMap<std::pair<std::string, Type>, Echo> echoes_;
};

}  // namespace reprdiff

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "answer/answerer.hpp"
#include "answer/probe_driver.hpp"

namespace reprdiff {

/// A Proof as it turned out on one implementation.
struct Echo {
  Proof::Leg leg;
  bool carries_text;
  std::unique_ptr<ProbeDriver> driver;
  double good_share = 0;
  bool is_conclusive = false;  ///< every sample came back, the sign of zero included
  std::string reason;          ///< what became of the first bad sample

  /// Sends the samples, and sets the three members above.
  void try_samples(std::span<const Case> samples);
  /// See Answerer::excuse_undelivered().
  void excuse_undelivered(std::span<const Mismatch> mismatches) const;
};

/// A probe or a filter, running on an oracle or a subject.
class ProbeAnswerer final : public Answerer {
 public:
  /// The echoes must outlive this.
  ProbeAnswerer(std::unique_ptr<ProbeDriver> driver, std::vector<const Echo*> echoes,
                Connection connection)
      : driver_(std::move(driver)),
        echoes_(std::move(echoes)),
        connection_(std::move(connection)) {}

  void answer(Target target, const BatchSource& source, const BatchSink& sink) const override;
  bool is_live() const override { return true; }
  std::size_t cases_a_build() const override { return driver_->probe().embeds; }
  void excuse_undelivered(std::span<const Mismatch> mismatches, bool is_thorough) const override;
  Connection connection() const override;

 private:
  std::unique_ptr<ProbeDriver> driver_;
  std::vector<const Echo*> echoes_;
  Connection connection_;
};

}  // namespace reprdiff

#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "cases/columns.hpp"
#include "cases/surface.hpp"

namespace reprdiff {

inline constexpr std::size_t full_batch_size = 1024;

/// Consecutive cases of one target.
struct Batch {
  std::uint64_t first = 0;  ///< the number of the first case, as its source counts
  CaseColumns cases;
  /// The answerer's own memory, which a sink may change.
  std::span<Result> answers;
  /// How a run of these cases failed, if it did although each of them passes alone.
  std::string incident;
};

/// Adds up to `wanted` cases to an empty batch. It adds none at the end, and ever after.
using BatchSource = std::function<void(std::size_t wanted, Batch&)>;
using BatchSink = std::function<void(Batch&)>;

/// Yields `count` of the cases from `first` on, numbered by their index. They must outlive it.
BatchSource source_of(const CaseColumns& cases, std::size_t first, std::size_t count);

/// A case that was answered otherwise than expected.
struct Mismatch {
  const Case& item;
  const Result& expected;
  Result& actual;
};

/// How an answerer gets cases to an implementation, for reports.
struct Connection {
  std::string transport;  ///< empty if it answers in this process, or not at all
  std::string probe_sha256;
  std::vector<std::string> limits;  ///< what it cannot test, a line each
  std::string absence;              ///< why no transport works, if none does
};

/// Answers the cases of one target: a reference, a recorded table, a probe, a filter or a library.
/// Any number of threads may ask at once.
class Answerer {
 public:
  Answerer() = default;
  Answerer(const Answerer&) = delete;
  Answerer& operator=(const Answerer&) = delete;
  virtual ~Answerer() = default;

  /// Passes each batch of the source to the sink, in order, with a result for every case. It may
  /// take batches ahead of the sink. Throws Interrupted, and Error if a program cannot start.
  virtual void answer(Target target, const BatchSource& source, const BatchSink& sink) const = 0;

  /// Whether it runs code that is not ours, so that asking again may teach something.
  virtual bool is_live() const { return false; }

  /// How many cases fit one source file, if they have to be written into one; otherwise 0.
  virtual std::size_t cases_a_build() const { return 0; }

  /// Makes `actual` not_delivered where the input does not arrive, or where the expected bits could
  /// not have come back. Unless `is_thorough`, it trusts a transport that passed its proofs.
  virtual void excuse_undelivered(std::span<const Mismatch> /*mismatches*/,
                                  bool /*is_thorough*/) const {}

  virtual Connection connection() const { return {}; }

  /// The results for a few cases of one target, on this thread.
  std::vector<Result> ask(std::span<const Case> cases) const;
};

/// An answerer that needs no other process.
class DirectAnswerer : public Answerer {
 public:
  /// `number` is the case's in its source.
  virtual void answer_one(std::uint64_t number, const Case& item, Result& out) const = 0;
  void answer(Target target, const BatchSource& source, const BatchSink& sink) const final;
};

/// A model: a reference, or an oracle that is a library of ours.
class ModelAnswerer final : public DirectAnswerer {
 public:
  ModelAnswerer(Reference model, Version version) : model_(std::move(model)), version_(version) {}
  void answer_one(std::uint64_t /*number*/, const Case& item, Result& out) const override {
    model_(item, version_, out);
  }

 private:
  Reference model_;
  Version version_;
};

/// Answers that were written down, by the case's number. They must outlive this.
class RecordedAnswerer final : public DirectAnswerer {
 public:
  explicit RecordedAnswerer(const ResultColumn& answers) : answers_(answers) {}
  void answer_one(std::uint64_t number, const Case& /*item*/, Result& out) const override {
    answers_.read(number, out);
  }

 private:
  const ResultColumn& answers_;
};

/// Says of every case why it has no answer.
class AbsentAnswerer final : public DirectAnswerer {
 public:
  AbsentAnswerer(Result::Form form, std::string reason) : form_(form), reason_(std::move(reason)) {}
  void answer_one(std::uint64_t /*number*/, const Case& /*item*/, Result& out) const override {
    out.set(form_, reason_);
  }
  Connection connection() const override { return {.absence = reason_}; }

 private:
  Result::Form form_;
  std::string reason_;
};

/// Takes batches one at a time, and has `answer` fill in their results.
void answer_each_batch(Target target, std::size_t size, const BatchSource& source,
                       const BatchSink& answer, const BatchSink& sink);

}  // namespace reprdiff

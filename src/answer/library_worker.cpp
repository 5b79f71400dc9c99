#include "answer/library_worker.hpp"

#include <array>
#include <atomic>
#include <cstring>
#include <memory>

#include "answer/build.hpp"
#include "answer/library_function.hpp"

namespace reprdiff {
namespace {

constexpr std::size_t enough_record_bytes = 2 << 20;

/// An answer in shared memory. Its text follows.
struct AnswerRecord {
  Bits bits;
  std::uint64_t number;
  std::uint32_t text_size;
  Result::Form form;
  Type type;
};

/// What a worker tells its parent. It outlasts a crash.
struct Ledger {
  enum class Stage { loading, unloadable, calling, finished };

  std::atomic<std::uint64_t> calling;
  std::atomic<std::uint64_t> end;  ///< the rest counts the cases before this
  Stage stage;
  BinCounts counts;
  std::size_t record_bytes;
  /// There is room past enough_record_bytes for a block of full buffers.
  std::array<char, 8 * enough_record_bytes> records;
};

class Worker {
 public:
  Worker(LibraryFunction& function, const Screen& screen, Ledger& ledger)
      : function_(function), screen_(screen), ledger_(ledger) {}

  /// The ledger changes only after the last call for a block, since any call may be the end.
  void work_until(std::uint64_t end) {
    for (std::uint64_t number = ledger_.end; number < end && record_bytes_ < enough_record_bytes;) {
      if (screen_.judge_block && end - number >= NumberBlock::capacity) {
        screen_block(number);
        number += NumberBlock::capacity;
      } else {
        screen_one(number++);
      }
      ledger_.record_bytes = record_bytes_;
      ledger_.end.store(number, std::memory_order_release);
    }
  }

 private:
  void screen_one(std::uint64_t number) {
    if (!screen_.draw(number, item_)) return;
    function_.call(number, item_, answer_);
    ++ledger_.counts[judge(number)];
  }

  void screen_block(std::uint64_t first) {
    screen_.draw_block(first, block_);
    function_.call_block(first, block_);
    screen_.judge_block(block_, bins_);
    for (std::size_t at = 0; at < bins_.size(); ++at) {
      const void* const doubt = std::memchr(&bins_[at], doubtful, bins_.size() - at);
      if (doubt == nullptr) break;
      at = static_cast<const Bin*>(doubt) - bins_.data();
      screen_.draw(first + at, item_);
      function_.answer_in_block(first, at, block_, item_, answer_);
      bins_[at] = judge(first + at);
    }
    BinCounts& counts = ledger_.counts;
    if (std::memcmp(&bins_[0], &bins_[1], bins_.size() - 1) == 0) {
      counts[bins_[0]] += bins_.size();
    } else {
      for (const Bin bin : bins_) ++counts[bin];
    }
  }

  Bin judge(std::uint64_t number) {
    if (const Bin bin = screen_.judge ? screen_.judge(item_, answer_) : doubtful; bin != doubtful)
      return bin;
    const AnswerRecord record{answer_.bits, number, static_cast<std::uint32_t>(answer_.text.size()),
                              answer_.form, answer_.type};
    char* const place = ledger_.records.data() + record_bytes_;
    std::memcpy(place, &record, sizeof record);
    answer_.text.copy(place + sizeof record, record.text_size);
    record_bytes_ += sizeof record + record.text_size;
    return doubtful;
  }

  NumberBlock block_;
  NumberBlock::Column<Bin> bins_{};
  LibraryFunction& function_;
  const Screen& screen_;
  Ledger& ledger_;
  Case item_;
  Result answer_;
  std::size_t record_bytes_ = 0;
};

void collect_results(const Ledger& ledger, Screened& screened) {
  screened.end = ledger.end;
  for (Bin bin = doubtful; ++bin != doubtful;) screened.counts[bin] += ledger.counts[bin];
  for (std::string_view rest(ledger.records.data(), ledger.record_bytes); !rest.empty();) {
    AnswerRecord record{};
    std::memcpy(&record, rest.data(), sizeof record);
    Result& answer = screened.doubts.emplace_back(record.number).answer;
    answer.set(record.form, rest.substr(sizeof record, record.text_size));
    answer.type = record.type;
    answer.bits = record.bits;
    rest.remove_prefix(sizeof record + record.text_size);
  }
}

}  // namespace

std::string WorkerFailure::describe() const {
  if (run.ending.succeeded()) return "ended its process, with exit status 0";
  return reprdiff::describe(Failure{.began = true, .ending = run.ending, .errors = run.errors});
}

std::optional<WorkerFailure> run_library_worker(const LibraryName& name, Target target,
                                                ForkSetting setting, const Screen& screen,
                                                std::uint64_t end, Screened& screened) {
  using Stage = Ledger::Stage;
  const SharedMemory memory(sizeof(Ledger));
  Ledger& ledger = *std::start_lifetime_as<Ledger>(memory.data());
  ledger.end = screened.end;
  setting.progress = [&] { return ledger.calling + ledger.end; };
  const auto work = [&] {
    const auto function = LibraryFunction::load(name, target, ledger.calling);
    if (!function) {
      function.error().copy(ledger.records.data(), enough_record_bytes);
      ledger.stage = Stage::unloadable;
      return;
    }
    ledger.stage = Stage::calling;
    Worker(**function, screen, ledger).work_until(end);
    ledger.stage = Stage::finished;
  };
  Captured run = run_forked(work, setting);
  if (ledger.stage == Stage::unloadable) throw CannotStart(name.file, ledger.records.data());
  if (ledger.stage == Stage::loading)
    throw CannotStart(name.file, "its initialisation failed: " + WorkerFailure{run}.describe());
  collect_results(ledger, screened);
  if (ledger.stage == Stage::finished || screened.end == end) return std::nullopt;
  const bool was_in_call = ledger.calling > screened.end;
  return WorkerFailure{std::move(run), was_in_call,
                       was_in_call ? ledger.calling - 1 : screened.end};
}

}  // namespace reprdiff

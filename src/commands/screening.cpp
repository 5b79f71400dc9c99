#include "commands/screening.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "util/stopwatch.hpp"

namespace reprdiff {
namespace {

constexpr std::uint64_t first_range_size = 8192;
constexpr double range_growth = 16;
/// Long beside a fork, and short enough for a progress meter.
constexpr Seconds range_duration{0.4};

/// A right answer is in the bin of its band, or in the one before those if it has none.
constexpr Bin first_band_bin = doubtful + 2;
static_assert(first_band_bin + band_count <= std::tuple_size_v<BinCounts>);

Bin bin_of_band(int band) { return static_cast<Bin>(first_band_bin + band); }

/// Turns a check's doubts into bins. The exponent gives the band of all but a subnormal.
auto block_judge(const Format& format, BlockCheck check) {
  const int fraction_width = format.precision - 1;
  std::vector<Bin> by_exponent(std::size_t{1} << (format.width - fraction_width));
  for (std::uint64_t field = 0; field < by_exponent.size(); ++field) {
    const Unpacked value = unpack(format, {Uint128{field} << fraction_width});
    if (value.category == Category::finite)
      by_exponent[field] = bin_of_band(band_of(format, value));
  }
  return [&format, fraction_width, by_exponent, check = std::move(check)](
             const NumberBlock& block, NumberBlock::Column<Bin>& bins) {
    NumberBlock::Column<std::uint8_t> doubts;
    check(block, doubts);
    const Bin* const table = by_exponent.data();
    const int shift = fraction_width;
    for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
      Bin bin = table[block.bits[at] >> shift];
      if (bin == doubtful) [[unlikely]]
        bin = bin_of_band(band_of(format, unpack(format, {block.bits[at]})));
      bins[at] = bin & (doubts[at] - 1);
    }
  };
}

}  // namespace

ScreenedSweep::ScreenedSweep(const LibraryAnswerer& library, const SweepPlan& plan,
                             const PlannedCases& cases, const DirectAnswerer& expected,
                             Tally& tally, Hooks hooks)
    : library_(library), tally_(tally), hooks_(std::move(hooks)) {
  screen_.draw = [&cases](std::uint64_t number, Case& item) {
    return cases.draw_one(0, number, item);
  };
  screen_.judge = [&policy = plan.policy, &rules = *tally.rules, &expected, wanted = Result()](
                      const Case& item, const Result& actual) mutable {
    expected.answer_one(0, item, wanted);
    return policy.agrees(rules, {item, wanted, actual}) ? bin_of_band(band_of(item, wanted))
                                                        : doubtful;
  };
  if (!tally.rules->block_check || !plan.narrowing.is_empty()) return;
  if (BlockCheck check = tally.rules->block_check(tally.type, plan.policy.demands)) {
    screen_.draw_block = std::bind_front(&CaseSequence::draw_block, &cases.sequence());
    screen_.judge_block = block_judge(format_of(tally.type), std::move(check));
  }
}

void ScreenedSweep::answer(Target target, const BatchSource& /*source*/,
                           const BatchSink& sink) const {
  Batch batch{.cases = CaseColumns(target)};
  std::vector<Result> answers;
  Case item = target.blank_case();
  const auto hand_in = [&](std::uint64_t taken, Screened& screened) {
    std::uint64_t right = 0;
    for (int band = -1; band < band_count; ++band) {
      tally_.count_right(band, screened.counts[bin_of_band(band)]);
      right += screened.counts[bin_of_band(band)];
    }
    hooks_.count(right, taken - right - screened.doubts.size());
    batch.cases.clear();
    answers.clear();
    for (auto& [number, result] : screened.doubts) {
      screen_.draw(number, item);
      batch.cases.push_back(item);
      answers.push_back(std::move(result));
    }
    batch.answers = answers;
    sink(batch);
  };
  for (std::uint64_t size = first_range_size;;) {
    const Stopwatch watch;
    const auto [first, end] = hooks_.take(size);
    if (first == end) return;
    for (std::uint64_t next = first; next < end;) {
      Screened screened{.end = next};
      library_.screen(screen_, end, screened);
      hand_in(screened.end - next, screened);
      next = screened.end;
    }
    const double growth = std::min(range_duration / watch.elapsed(), range_growth);
    const auto wanted = static_cast<std::uint64_t>(static_cast<double>(end - first) * growth);
    size = (wanted / NumberBlock::capacity + 1) * NumberBlock::capacity;
  }
}

}  // namespace reprdiff

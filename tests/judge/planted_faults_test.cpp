#include <gmock/gmock.h>

#include <format>
#include <map>
#include <set>

#include "judge/model_subject.hpp"
#include "number/ulp.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

// Several independent faults in one subject must come out as one bug each.

namespace reprdiff {
namespace {

void crash(Result& result) { result.set(Result::Form::crash, "SIGSEGV"); }
void refuse(Result& result) { result.set_error("NotImplemented"); }

void add_space(Result& result) {
  if (result.form == Result::Form::text) result.text += ' ';
}

void swap_exponent_letter(Result& result) {
  const std::size_t at = result.text.find_first_of("eED");
  if (result.form != Result::Form::text || at == std::string::npos || at == 0) return;
  if (result.text.find_first_of("+-", at) == at + 1) result.text[at] ^= 0x20;
}

void step_up(Result& result) {
  if (result.form == Result::Form::bits &&
      unpack(format_of(result.type), result.bits).category == Category::finite)
    result.bits = step_outward(format_of(result.type), result.bits, 1);
}

void flip_sign(Result& result) {
  if (result.form == Result::Form::bits &&
      unpack(format_of(result.type), result.bits).category == Category::finite)
    result.bits = with_sign(format_of(result.type), result.bits, false);
}

struct Planting {
  std::string surface;
  Type type;
  std::function<std::vector<Spoiler>(Random&)> faults;
};

void PrintTo(const Planting& planting, std::ostream* out) { *out << planting.surface; }

std::string from_power(Random& random, int low, int high) {
  return std::format("abs >= 1e{}", random.between(low, high));
}

std::string negative_below_power(Random& random, int low, int high) {
  return std::format("negative and not zero and abs < 1e{}", random.between(low, high));
}

std::vector<Spoiler> format_faults(Random& random) {
  return {spoil_where(std::format("conversion = '{}'", random.pick({"g", "E"})), refuse),
          spoil_where("flags contains '#'", refuse),
          spoil_where(from_power(random, 100, 200), crash),
          spoil_where("conversion = e", swap_exponent_letter),
          spoil_where("conversion = f and flags contains '+'", add_space)};
}

std::vector<Spoiler> plain_faults(Random& random) {
  return {spoil_where(from_power(random, 22, 30), crash),
          spoil_where(negative_below_power(random, -12, -3), drop_minus),
          spoil_where("abs < 1e-8", swap_exponent_letter),
          spoil_where("integer and abs < 1e6", add_space)};
}

std::vector<Spoiler> reading_faults_to_plant(Random& random) {
  return {spoil_where(from_power(random, 100, 200), refuse),
          spoil_where("text contains 'E'", refuse),
          spoil_where(negative_below_power(random, -60, -20), flip_sign),
          spoil_where(std::format("digits >= {}", random.between(20, 30)), step_up)};
}

class PlantedFaults : public testing::TestWithParam<Planting> {};

TEST_P(PlantedFaults, AreOneBugEach) {
  const auto& [surface, type, make_faults] = GetParam();
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Random random(seed, 0);
    const std::vector<Spoiler> faults = make_faults(random);
    ModelRun run([&](const Case& item, Result& result) {
      for (const Spoiler& fault : faults) {
        if (result.text != "NotImplemented") fault(item, result);
      }
    });
    run.add_generated(surface, type, 2500, seed);
    const std::vector<Bug> bugs = run.bugs();
    SCOPED_TRACE(std::format("seed {}\n{}", seed, summary_of(bugs)));

    // A case that several faults spoil is in the right bug with any of them.
    std::map<const Bug*, std::vector<std::size_t>> votes;
    for (const Divergence& failure : run.failures) {
      const Bug* bug = bug_with(bugs, failure.item);
      ASSERT_NE(bug, nullptr);
      ASSERT_TRUE(bug->when.matches(failure.item)) << format_case_line(failure.item);
      votes[bug].resize(faults.size());
      for (std::size_t at = 0; at < faults.size(); ++at) {
        Result alone = failure.expected;
        faults[at](failure.item, alone);
        votes[bug][at] += same_answer(alone, failure.expected) ? 0 : 1;
      }
    }
    std::set<std::ptrdiff_t> found;
    std::size_t placed_rightly = 0;
    std::uint64_t counted = 0;
    for (const auto& [bug, by_fault] : votes) {
      const auto most = std::ranges::max_element(by_fault);
      found.insert(most - by_fault.begin());
      placed_rightly += *most;
      counted += bug->count;
      EXPECT_EQ(bug->cause, "");
    }
    EXPECT_EQ(bugs.size(), faults.size());
    EXPECT_EQ(found.size(), faults.size());
    EXPECT_EQ(counted, run.failures.size());
    EXPECT_GE(placed_rightly * 100, run.failures.size() * 95);
    EXPECT_LE(run.rounds, 7);
  }
}

INSTANTIATE_TEST_SUITE_P(Dialects, PlantedFaults,
                         testing::Values(Planting{"python.percent", Type::f64, format_faults},
                                         Planting{"c.printf", Type::f64, format_faults},
                                         Planting{"python.repr", Type::f64, plain_faults},
                                         Planting{"js.tostring", Type::f64, plain_faults},
                                         Planting{"mbasic.str", Type::mbf32, plain_faults},
                                         Planting{"python.float", Type::f64,
                                                  reading_faults_to_plant},
                                         Planting{"fpc.val", Type::f64, reading_faults_to_plant}),
                         [](const testing::TestParamInfo<Planting>& planting) {
                           return fill_in(planting.param.surface, {{".", "_"}});
                         });

}  // namespace
}  // namespace reprdiff

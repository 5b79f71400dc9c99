#include <gmock/gmock.h>

#include <cmath>
#include <format>

#include "judge/model_subject.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/ulp.hpp"

namespace reprdiff {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Field;

void print_zero(Result& result) { result.start_text() = "0.0"; }

std::string only_condition(ModelRun& run) {
  const std::vector<Bug> bugs = run.bugs();
  return bugs.size() == 1 ? format_condition(bugs.front().when) : summary_of(bugs);
}

TEST(Boundaries, AreFoundByAskingMoreCases) {
  for (const char* fault : {"abs >= 1e15", "abs > 1e15", "abs >= 2^53", "abs >= 3e9"}) {
    ModelRun run(spoil_where(fault, print_zero));
    for (int step = 1; step < 20; ++step) {
      run.add("python.repr", step * 1.37);
      run.add("python.repr", step * 3);
      run.add("python.repr", step * 1.2345e17);
    }
    EXPECT_EQ(only_condition(run), fault);
    EXPECT_EQ(run.tallies.front().cases, 57);
  }
}

TEST(Boundaries, OfAnArgumentAreFoundToo) {
  ModelRun run(spoil_where("precision >= 18", [](Result& result) { result.set_error("Big"); }));
  for (const int precision : {1, 2, 3, 5, 6, 25, 30, 40, 50, 60}) {
    for (const double value : {0.1, 2.5, 1e5})
      run.add("python.percent", value, std::format(R"(["%.{}f"])", precision));
  }
  EXPECT_EQ(only_condition(run), "precision >= 18");
}

/// A table that puts the failing values on the first route alone.
ModelRun run_with_fault(std::string_view condition) {
  ModelRun run(spoil_where(condition, drop_minus));
  const Surface* surface = find_surface("python.repr");
  for (int step = 1; step < 20; ++step) {
    run.add("python.repr", -step);
    for (int route = 0; route < route_count(*surface); ++route)
      run.add({.surface = surface,
               .route = static_cast<std::uint8_t>(route),
               .bits = bits_of(step + 0.0)});
  }
  return run;
}

TEST(Routes, AreBlamedOnlyIfOthersGetTheCaseRight) {
  ModelRun on_all = run_with_fault("negative");
  EXPECT_EQ(only_condition(on_all), "negative");
  ModelRun on_one = run_with_fault("route = repr");
  EXPECT_EQ(only_condition(on_one), R"(route = "repr" and negative)");
  EXPECT_EQ(on_one.bugs().front().title, "Drops the minus sign on route repr");
}

TEST(Bugs, SpanSurfacesAndTypesAndComeWorstFirst) {
  const Spoiler sign = spoil_where("abs < 1", drop_minus);
  const Spoiler crash =
      spoil_where("nan", [](Result& result) { result.set(Result::Form::crash, "SIGSEGV"); });
  ModelRun run([&](const Case& item, Result& result) {
    if (!parse_condition("zero").matches(item)) sign(item, result);
    crash(item, result);
  });
  for (const char* surface : {"fpc.write", "fpc.str"}) {
    for (const Type type : {Type::f32, Type::f64}) run.add_generated(surface, type, 300, 1, Args());
    run.add(surface, std::nan(""));
  }
  const std::vector<Bug> bugs = run.bugs();
  ASSERT_EQ(bugs.size(), 2) << summary_of(bugs);
  EXPECT_EQ(bugs[0].title, "Crashes for NaN");
  EXPECT_EQ(bugs[1].parts.size(), 4);
}

Spoiler two_faults() {
  return
      [zero = spoil_where("abs >= 1e100", print_zero),
       sign = spoil_where("not zero and abs < 1", drop_minus)](const Case& item, Result& result) {
        zero(item, result);
        sign(item, result);
      };
}

TEST(Bugs, DoNotDependOnTheOrderOfCases) {
  ModelRun run(two_faults());
  run.add_generated("python.repr", Type::f64, 1000, 1);
  const std::vector<Bug> first = run.bugs();
  std::ranges::reverse(run.failures);
  std::ranges::reverse(run.passes);
  const std::vector<Bug> second = run.bugs();
  ASSERT_EQ(summary_of(first), summary_of(second));
  EXPECT_EQ(first.front().id, second.front().id);
  EXPECT_EQ(format_case_line(first.front().worst.item),
            format_case_line(second.front().worst.item));
}

TEST(Bugs, ComeFromBoundedSamplesAndMergeOverShards) {
  std::vector<Bug> whole;
  std::uint64_t diverged = 0;
  for (const std::uint64_t shard : {1, 2, 3}) {
    ModelRun run(two_faults());
    run.add_generated("python.repr", Type::f64, 3000, shard);
    diverged += std::exchange(run.failures, {}).size();
    for (const auto& [kind, finding] : run.tallies.front().findings)
      EXPECT_LE(finding.samples.front().cases.size(), SymptomSample::max_cases);
    merge_bugs(whole, run.bugs());
  }
  ASSERT_EQ(whole.size(), 2) << summary_of(whole);
  EXPECT_EQ(whole[0].count + whole[1].count, diverged);
  EXPECT_EQ(format_condition(whole[0].when), "abs >= 1e100");
}

TEST(Bugs, OfChangesHaveADirectionAndBothAnswers) {
  ModelRun before(spoil_where("abs >= 1e100", print_zero));
  ModelRun after(spoil_where("not zero and abs < 1", drop_minus));
  std::vector<Change> changes;
  for (ModelRun* run : {&before, &after}) {
    run->add_generated("python.repr", Type::f64, 500, 1);
    for (const Divergence& failure : run->failures) {
      changes.push_back({failure.item, failure.expected, before.answer(failure.item).actual,
                         after.answer(failure.item).actual,
                         run == &before ? ChangeDirection::fixed : ChangeDirection::broken});
    }
  }
  const std::vector<Bug> bugs = group_changes(
      changes, {},
      [](const Surface& surface) -> const Rules& { return conversion_of(surface).rules; });
  ASSERT_THAT(bugs, ElementsAre(Field(&Bug::direction, ChangeDirection::broken),
                                Field(&Bug::direction, ChangeDirection::fixed)));
  EXPECT_EQ(bugs[0].other_answer.text, "-" + bugs[0].example.actual.text);
  EXPECT_EQ(bugs[1].example.actual.text, "0.0");
}

/// Prints `%.2f` from digits that `round` makes.
Spoiler two_decimals(const std::function<void(Bits, Decimal&)>& round) {
  return [=](const Case& item, Result& result) {
    if (item.text_arg(0) != "%.2f") return result.set(Result::Form::untested, "not modelled");
    if (unpack(item.format(), item.bits).is_special()) return;
    Decimal digits;
    round(item.bits, digits);
    result.start_text() = std::signbit(as_double(item.bits)) ? "-" : "";
    append_fixed(result.text, digits, 2);
  };
}

std::vector<Bug> bugs_at_two_decimals(Spoiler spoil) {
  ModelRun run(std::move(spoil));
  for (int thousandths = 1; thousandths < 3000; ++thousandths)
    run.add("python.percent", thousandths / 1000.0, R"(["%.2f"])");
  return run.bugs();
}

TEST(Causes, TheSimplestModelThatFitsIsNamed) {
  const auto cause_for = [](const std::function<void(Bits, Decimal&)>& round) {
    const std::vector<Bug> bugs = bugs_at_two_decimals(two_decimals(round));
    return bugs.size() == 1 ? bugs.front().cause : summary_of(bugs);
  };
  EXPECT_EQ(cause_for([](Bits bits, Decimal& out) {
              fixed_digits(formats::f64, bits, 2, out, Rounding::half_up);
            }),
            "rounds ties away from zero");
  EXPECT_EQ(cause_for([](Bits bits, Decimal& out) {
              fixed_digits(formats::f64, bits_of(as_double(bits) * 100), 0, out, Rounding::half_up);
              if (!out.is_zero()) out.exponent -= 2;
            }),
            "multiplies by a power of ten in f64, then rounds half up");
}

TEST(Causes, NoneIsNamedForOneOddAnswer) {
  for (const auto& [value, format, text] :
       {std::tuple{0.5, "%.0f", "1"}, {2.675, "%.2f", "2.68"}}) {
    // The table is that case alone, so only fresh cases can refute a model.
    ModelRun run([&](const Case& item, Result& result) {
      if (item.bits == bits_of(value) && item.text_arg(0) == format) result.text = text;
    });
    run.add("python.percent", value, std::format(R"(["{}"])", format));
    EXPECT_THAT(run.bugs(), ElementsAre(Field(&Bug::cause, "")));
  }
}

TEST(Causes, ANudgedValueIsNotSaidToBeRoundedTwice) {
  ModelRun run([](Case item, Result& result) {
    if (unpack(item.format(), item.bits).category != Category::finite) return;
    item.bits = step_outward(item.format(), item.bits, 1);
    item.surface->reference(item, {}, result);
  });
  run.add_generated("python.percent", Type::f64, 1500, 1, Args{"%.2f"});
  const std::vector<Bug> bugs = run.bugs();
  ASSERT_FALSE(bugs.empty());
  EXPECT_THAT(bugs, Each(Field(&Bug::cause, testing::Not(testing::HasSubstr("twice")))));
}

TEST(Causes, FreshCasesRefuteAModelThatFitsTheWholeTable) {
  const Spoiler ties_up = two_decimals(
      [](Bits bits, Decimal& out) { fixed_digits(formats::f64, bits, 2, out, Rounding::half_up); });
  ModelRun run([&](const Case& item, Result& result) {
    if (std::abs(as_double(item.bits)) < 3) ties_up(item, result);
  });
  for (const double tie : {0.125, 0.625, 1.125, 1.625, 2.125, 2.625})
    run.add("python.percent", tie, R"(["%.2f"])");
  EXPECT_THAT(run.bugs(), Each(Field(&Bug::cause, "")));
}

TEST(Causes, OneIsFoundBesideAnotherFaultInTheSameFinding) {
  ModelRun run([](const Case& item, Result& result) {
    if (result.form != Result::Form::bits) return;
    if (item.text.ends_with("e5")) result.bits = step_outward(formats::f64, result.bits, 2);
    const std::size_t letter = item.text.find("e-");
    if (letter == std::string::npos || item.text.find_first_not_of("0123456789") != letter ||
        letter > 15)
      return;
    double value = std::stod(item.text.substr(0, letter));
    for (int step = std::stoi(item.text.substr(letter + 2)); step > 0; --step) value /= 10;
    result.bits = bits_of(value);
  });
  for (int number = 1; number < 300; ++number) {
    run.add(
        {.surface = find_surface("python.float"), .text = std::format("{}e-{}", number, number)});
    if (number % 10 == 0)
      run.add({.surface = find_surface("python.float"), .text = std::format("{}e5", number)});
  }
  RunRecord record = run.record();
  record.observe = {};
  EXPECT_THAT(find_bugs(run.tallies, record),
              ElementsAre(Field(&Bug::cause, "gathers digits in f64, and scales by ten repeatedly"),
                          Field(&Bug::count, 29)));
}

TEST(Causes, ANarrowerTypeIsNamed) {
  ModelRun run([](Case item, Result& result) {
    item.bits = convert(formats::f32, convert(formats::f64, item.bits, formats::f32), formats::f64);
    item.surface->reference(item, {}, result);
  });
  run.add_generated("js.tostring", Type::f64, 500, 1);
  EXPECT_THAT(run.bugs(), ElementsAre(Field(&Bug::cause, "converts the value to f32 first")));
}

TEST(Kinds, AHexTieRoundedUpIsATie) {
  ModelRun run([](const Case&, Result& result) { result.text = "0x1.1p+0"; });
  run.add("c.printf", 1.03125, R"(["%.1a"])");
  EXPECT_TRUE(run.tallies.front().findings.contains(Kind::tie));
}

TEST(Shrinking, PrefersUsualArguments) {
  ModelRun run(spoil_where("negative", [](Result& result) { std::erase(result.text, '-'); }));
  run.add({.surface = find_surface("mbasic.using"),
           .type = Type::mbf32,
           .bits = convert(formats::f64, bits_of(-12.375), formats::mbf32),
           .args = {"######.####"}});
  const Case example = run.bugs().front().example.item;
  EXPECT_THAT(example.surface->table_args, testing::Contains(example.args));
}

}  // namespace
}  // namespace reprdiff

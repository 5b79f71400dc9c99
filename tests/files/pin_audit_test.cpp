#include "baseline/pin_audit.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "baseline/baseline_file.hpp"
#include "baseline/releases.hpp"
#include "dialects/registry.hpp"
#include "util/random.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Form = Result::Form;

const Result right_answer{.form = Form::text, .text = "right"};
const Result wrong_answer{.form = Form::text, .text = "wrong"};

/// A subject's answers to python.repr, by the bits of the case.
using Answers = std::map<std::uint64_t, Result>;

class PinAudits : public testing::Test {
 protected:
  Case case_of(std::uint64_t bits) const { return {.surface = surface, .bits = {bits}}; }

  static Diagnosis diagnosis_of(const Result& actual) {
    return {actual.is_answer()                 ? Kind::wrong_value
            : actual.form == Form::unsupported ? Kind::unsupported
                                               : Kind::flaky};
  }

  void show(PinAudit& audit, const Answers& answers) const {
    for (const auto& [bits, actual] : answers) {
      audit.see({case_of(bits), right_answer, actual}, same_answer(right_answer, actual)
                                                           ? std::nullopt
                                                           : std::optional(diagnosis_of(actual)));
    }
  }

  PinUpdate update_for(const Answers& answers) const {
    PinAudit audit(baseline, scope);
    show(audit, answers);
    return audit.update(baseline);
  }

  /// Through a file, as in a real run.
  void save(const PinUpdate& changes) {
    apply_updates(baseline, {&changes, 1});
    baseline.releases.clear();
    baseline = parse_baseline("known.json", format_baseline(baseline));
  }
  void update(const Answers& answers) { save(update_for(answers)); }

  Report audit(const Answers& answers) const {
    PinAudit audit(baseline, scope);
    show(audit, answers);
    Report report;
    audit.report_on(baseline, report);
    return report;
  }

  bool accepts(std::uint64_t bits, const Result& actual) const {
    return acceptance_of(baseline, scope.subject)({case_of(bits), right_answer, actual},
                                                  diagnosis_of(actual));
  }

  const Surface* surface = find_surface("python.repr");
  AuditScope scope{"subject", {{{surface, {Type::f64}}}, {surface}}};
  Baseline baseline;
};

TEST_F(PinAudits, AVaryingPinAcceptsAnyWrongAnswerOfItsCaseButNoRightOne) {
  update({{1, {.form = Form::varying}}, {2, {.form = Form::unsteady}}});
  EXPECT_THAT(baseline.known.at(0).example, HasSubstr("wrong, varying"));
  EXPECT_TRUE(accepts(1, {.form = Form::varying}));
  EXPECT_TRUE(accepts(1, wrong_answer));
  for (const Form form : {Form::unsteady, Form::hang, Form::unsupported})
    EXPECT_FALSE(accepts(1, {.form = form}));
  EXPECT_FALSE(accepts(2, {.form = Form::unsteady}));
  EXPECT_FALSE(accepts(2, wrong_answer));
  EXPECT_THAT(audit({{1, wrong_answer}}).stale, IsEmpty());
  EXPECT_THAT(update_for({{1, wrong_answer}}).added, IsEmpty());
  EXPECT_THAT(audit({{1, right_answer}}).stale, ElementsAre(HasSubstr("no longer diverging")));
}

TEST_F(PinAudits, ACrashOfNoParticularCaseIsPinnedForItsRouteAndIsNeverStale) {
  update({{1, {.form = Form::flaky}}, {2, {.form = Form::flaky}}, {3, wrong_answer}});
  EXPECT_EQ(baseline.known.at(0).pins.size(), 1);
  EXPECT_TRUE(accepts(9, {.form = Form::flaky}));
  EXPECT_FALSE(accepts(9, {.form = Form::crash}));
  EXPECT_THAT(audit({{1, right_answer}, {3, {.form = Form::flaky}}}).stale, IsEmpty());
  const Answers calm = {{1, right_answer}, {3, wrong_answer}};
  EXPECT_THAT(audit(calm).notes, ElementsAre(HasSubstr("did not come this time")));
  update(calm);
  EXPECT_TRUE(accepts(9, {.form = Form::flaky}));
}

TEST_F(PinAudits, TheFirstReleasesPinOfSuchACrashHoldsWhereverItStrikes) {
  baseline = {.known = {{{"subject"},
                         {"python.repr", Type::f64},
                         Kind::flaky,
                         {},
                         "heap",
                         "",
                         {pin_of(case_of(1), {.form = Form::flaky})}}},
              .is_of_first_release = true};
  EXPECT_TRUE(accepts(2, {.form = Form::flaky}));
  EXPECT_THAT(audit({{1, right_answer}}).stale, IsEmpty());
  update({{1, right_answer}});
  EXPECT_THAT(baseline.known.at(0).pins, ElementsAre(route_pin_of(case_of(1), Form::flaky)));
  EXPECT_EQ(baseline.known.at(0).reason, "heap");
}

TEST_F(PinAudits, ANarrowedRunNeitherStalesNorLosesThePinsOutsideIt) {
  update({{1, wrong_answer}, {2, wrong_answer}, {3, wrong_answer}});
  EXPECT_THAT(audit({{1, wrong_answer}}).stale, ElementsAre(HasSubstr("2 of 3 pins no longer in")));
  scope.is_narrowed = true;
  EXPECT_THAT(audit({{1, wrong_answer}}).stale, IsEmpty());
  EXPECT_THAT(audit({{1, wrong_answer}}).not_tested, ElementsAre(HasSubstr("2 pins")));
  EXPECT_THAT(audit({{2, right_answer}}).stale,
              ElementsAre(HasSubstr("1 of 3 pins no longer div")));
  update({{2, right_answer}, {4, {.form = Form::unsupported}}});
  EXPECT_TRUE(accepts(1, wrong_answer));
  EXPECT_FALSE(accepts(2, wrong_answer));
  EXPECT_TRUE(accepts(4, {.form = Form::unsupported}));
  EXPECT_FALSE(accepts(5, {.form = Form::unsupported}));
}

TEST_F(PinAudits, NewCasesMakeNoOldPinStaleAndAreNamedAsTheCause) {
  constexpr std::uint64_t old_case = 0x3FB999999999999A;
  constexpr std::uint64_t new_case = 0x3FB123456789ABCD;
  const Result absent{.form = Form::unsupported};
  update({{old_case, absent}});
  baseline.releases["subject"] = first_release;
  const Report red = audit({{old_case, absent}, {new_case, wrong_answer}});
  EXPECT_THAT(red.stale, IsEmpty());
  EXPECT_THAT(red.notes, ElementsAre(HasSubstr("only the newer release turned it red")));
  const Report mixed = audit({{old_case, wrong_answer}, {new_case, wrong_answer}});
  EXPECT_THAT(mixed.stale, ElementsAre(HasSubstr("answered now")));
  EXPECT_THAT(mixed.notes, ElementsAre(HasSubstr("lacked 1 of the 2 cases")));
  EXPECT_THAT(audit({{old_case, wrong_answer}, {new_case, right_answer}}).notes, IsEmpty());
}

TEST_F(PinAudits, PinsOfASurfaceThatIsNotLoadedStay) {
  baseline.known = {{{"subject"},
                     {"lua.tostring", Type::f64},
                     Kind::tie,
                     {},
                     "",
                     "one",
                     {pin_of(case_of(1), wrong_answer)}}};
  update({{1, right_answer}});
  EXPECT_EQ(baseline.known.at(0).id(), "lua.tostring/f64/tie");
  EXPECT_EQ(baseline.known.at(0).example, "one");
  EXPECT_THAT(audit({{1, right_answer}}).stale, IsEmpty());
}

TEST_F(PinAudits, SubjectsShareEachPinAndAcceptJustTheirOwnAfterAnyUpdates) {
  Random random(15, 0);
  std::map<std::string, Answers> latest;
  for (int round = 0; round < 12; ++round) {
    scope.subject = std::string(1, static_cast<char>('a' + random.next() % 3));
    for (std::uint64_t bits = 0; bits < 20; ++bits)
      latest[scope.subject][bits] = random.next() % 2 == 0 ? right_answer : wrong_answer;
    update(latest[scope.subject]);
    std::set<Pin> all;
    for (const KnownFinding& known : baseline.known) {
      for (const Pin& pin : known.pins) EXPECT_TRUE(all.insert(pin).second);
    }
    for (const auto& [subject, answers] : latest) {
      scope.subject = subject;
      for (const auto& [bits, actual] : answers)
        EXPECT_EQ(accepts(bits, wrong_answer), actual.text == "wrong");
    }
  }
}

TEST_F(PinAudits, LinesAreShortAndOnePinDisturbsOneOfThem) {
  Answers answers;
  for (std::uint64_t bits = 0; bits < 500; ++bits) answers[bits] = wrong_answer;
  const auto lines_of_pins = [&] {
    update(answers);
    std::set<std::string> lines;
    const std::string text = format_baseline(baseline);
    for (const std::string_view line : split(text, '\n')) {
      if (line.starts_with("      \"")) lines.emplace(trim(line, " ,"));
      EXPECT_LE(line.size(), 100) << line;
    }
    return lines;
  };
  const std::set<std::string> before = lines_of_pins();
  answers[500] = wrong_answer;
  const std::set<std::string> after = lines_of_pins();
  EXPECT_LE(std::ranges::count_if(before, [&](const auto& line) { return !after.contains(line); }),
            1);
}

}  // namespace
}  // namespace reprdiff

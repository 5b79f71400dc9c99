#include "dialects/ieee/rules.hpp"

#include <functional>
#include <memory>
#include <optional>

#include "dialects/ieee/spelling.hpp"
#include "number/block_prover.hpp"
#include "number/digits.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"

namespace reprdiff::ieee {
namespace {

/// The two answers of a comparison, by value.
struct SpeltPair {
  Spelt expected;
  Spelt actual;

  bool are_finite() const {
    return expected.category <= Category::finite && actual.category <= Category::finite;
  }
};

/// Null unless both are numbers. It lasts until the thread's next call.
const SpeltPair* read_both(const Comparison& comparison) {
  thread_local SpeltPair pair;
  const auto read = [](const Result& answer, Spelt& out) {
    return answer.form == Result::Form::text && read_spelling(answer.text, out);
  };
  return read(comparison.expected, pair.expected) && read(comparison.actual, pair.actual) ? &pair
                                                                                          : nullptr;
}

/// Whether a decimal that is not the expected one will do.
using Allowance = bool (*)(const Case&, const SpeltPair&, Requirement);

bool meets_requirement(const Case& item, const SpeltPair& pair, Requirement requirement) {
  if (requirement == Requirement::closest) return false;
  return (requirement == Requirement::round_trip ||
          pair.actual.value.size() == pair.expected.value.size()) &&
         nearest(item.format(), pair.actual.value) == item.bits;
}

bool is_equally_close(const Comparison& comparison) {
  const SpeltPair* pair = read_both(comparison);
  const Case& item = comparison.item;
  return pair != nullptr && pair->are_finite() &&
         meets_requirement(item, *pair, Requirement::shortest) &&
         exact_value(pair->actual.value) + exact_value(pair->expected.value) ==
             2 * exact_value(item.format(), item.bits);
}

Standing standing_in_print(Allowance allows, const Comparison& comparison, const Demands& demands) {
  const SpeltPair* pair = read_both(comparison);
  if (pair == nullptr) {
    return comparison.actual.form == Result::Form::text ? Standing::misspelt : Standing::wrong;
  }
  const auto& [expected, actual] = *pair;
  if (!pair->are_finite()) {
    const bool is_right = expected.category == actual.category &&
                          (expected.category == Category::nan || expected.value == actual.value);
    return is_right ? Standing::right : Standing::wrong;
  }
  const bool fits = fits_grammar(comparison.actual.text, demands.grammar);
  if (expected.value == actual.value ||
      (allows != nullptr && allows(comparison.item, *pair, demands.requirement))) {
    return fits ? Standing::right : Standing::misspelt;
  }
  // Wrong digits are the worse fault, but a tie would be tolerated.
  return !fits && allows != nullptr && is_equally_close(comparison) ? Standing::misspelt
                                                                    : Standing::wrong;
}

Standing standing_in_parse(const Comparison& comparison, const Demands&) {
  const auto is_nan = [&](const Result& answer) {
    return answer.form == Result::Form::bits && answer.text.empty() &&
           unpack(comparison.item.format(), answer.bits).category == Category::nan;
  };
  return is_nan(comparison.expected) && is_nan(comparison.actual) ? Standing::right
                                                                  : Standing::wrong;
}

BlockCheck block_check_of(Type type, Claim claim, Grammar grammar) {
  if (!NumberBlock::holds(format_of(type)) || best_vector_unit() == VectorUnit::none) return {};
  const auto syntax = [grammar](std::string_view text) { return fits_grammar(text, grammar); };
  return std::bind_front(&BlockProver::prove,
                         std::make_shared<BlockProver>(format_of(type), claim, syntax));
}

Claim claim_of(Requirement requirement) {
  if (requirement == Requirement::round_trip) return Claim::reads_back;
  return requirement == Requirement::shortest ? Claim::shortest : Claim::closest;
}

/// std::to_chars without a format does so where that takes no more characters than an exponent.
bool writes_whole_number_in_full(const Comparison& comparison) {
  const SpeltPair* pair = read_both(comparison);
  if (pair == nullptr || !pair->are_finite() || comparison.actual.text.contains('e')) return false;
  Decimal exact;
  exact_digits(comparison.item.format(), comparison.item.bits, exact);
  return exact.exponent >= 0 && exact == pair->actual.value;
}

int fixed_place(const Case& item) { return -item.integer_arg(0); }

int scientific_place(const Case& item) {
  if (unpack(item.format(), item.bits).is_special()) return 0;
  Decimal leading;
  significant_digits(item.format(), item.bits, 1, leading, Rounding::down);
  return leading.scientific_exponent() - item.integer_arg(0);
}

Rules rounding_rules(int (*place)(const Case&)) {
  const auto classify = [place](const Comparison& comparison) -> std::optional<Kind> {
    const SpeltPair* pair = read_both(comparison);
    if (pair == nullptr || !pair->are_finite()) return std::nullopt;
    // Digits that are right for the place of the last one, which is not the place asked for.
    const Decimal& shown = pair->actual.value;
    const int asked = place(comparison.item);
    if (shown.is_zero() || shown.exponent == asked) return std::nullopt;
    Decimal rounded;
    fixed_digits(comparison.item.format(), comparison.item.bits, -shown.exponent, rounded);
    if (rounded != shown) return std::nullopt;
    const Rational gap = abs(exact_value(shown) - exact_value(pair->expected.value));
    if (shown.exponent > asked && gap <= rational_power(10, asked)) return std::nullopt;
    return Kind::digit_count;
  };
  return {.classify = classify,
          .place = place,
          .standing = std::bind_front(standing_in_print, nullptr)};
}

}  // namespace

Rules shortest_rules() {
  return {.promise = Promise::shortest,
          .tolerates = is_equally_close,
          .causes = {{.text = "writes every digit of a large whole number",
                      .predicts = writes_whole_number_in_full}},
          .standing = std::bind_front(standing_in_print, meets_requirement),
          .block_check = [](Type type, const Demands& demands) {
            return block_check_of(type, claim_of(demands.requirement), demands.grammar);
          }};
}

Rules fixed_rules() { return rounding_rules(fixed_place); }

Rules scientific_rules() { return rounding_rules(scientific_place); }

Rules parse_rules() {
  return {.standing = standing_in_parse, .block_check = [](Type type, const Demands&) {
            return block_check_of(type, Claim::reads_back, Grammar::any);
          }};
}

}  // namespace reprdiff::ieee

#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cases/case.hpp"
#include "judge/demands.hpp"
#include "judge/kind.hpp"
#include "number/number_block.hpp"

// What a dialect tells the judge. Every function here is called from many threads at once.

namespace reprdiff {

/// A case with both answers.
struct Comparison {
  const Case& item;
  const Result& expected;
  const Result& actual;
};

/// A model of a fault. A finding names the first cause that predicts all of its outputs.
struct Cause {
  std::string text;
  /// Whether an implementation with this fault would give `actual`, which is an answer.
  std::function<bool(const Comparison&)> predicts;
  /// Optional: the arithmetic for a finding's example, in one line.
  std::function<std::string(const Comparison&)> show;
  /// Whether the fault would show wherever the model says so. If so, the cause is dropped when the
  /// subject gets a case right that the model gets wrong.
  bool holds_everywhere = false;
};

/// What a surface's text promises about the value.
enum class Promise {
  shortest,  ///< the fewest digits that read back
  rounded,   ///< the value rounded to some place; also the choice for a surface that gives bits
  none,      ///< the text is not a number
};

struct Rules {
  Promise promise = Promise::rounded;

  /// Optional: whether an answer that differs from the oracle's conforms all the same.
  std::function<bool(const Comparison&)> tolerates;

  /// Optional: whether the printed text is a spelling of the very same bits, for --ignore spelling.
  std::function<bool(const Comparison&)> reads_back;

  /// Optional: the kind of a divergence between two answers, or nothing to leave it to the judge.
  std::function<std::optional<Kind>(const Comparison&)> classify;

  /// Optional: rewrites the surface's text, input or output, as a plain decimal or 0x hex float,
  /// for a syntax that the judge cannot read. It already knows padding, signs on either side,
  /// thousands separators, currency signs, D exponents and hex floats.
  std::function<std::string(const Case&, const std::string&)> plain_number;

  /// The dialect's own causes, tried before the common ones in judge/causes.hpp. At most 32.
  std::vector<Cause> causes;

  /// The dialect's run-time parser, such as "python.float". A printing surface's text is read back
  /// through it inside the subject, and a literal is compared with it.
  std::string parser;

  /// Optional: the power of ten that a case rounds to, if its text does not show that.
  std::function<int(const Case&)> place;

  /// Only for a surface that is judged by value: how an answer stands that is not the expected one.
  std::function<Standing(const Comparison&, const Demands&)> standing;
  /// Optional: a quick check for one thread, or nothing if there is none for the type.
  std::function<BlockCheck(Type, const Demands&)> block_check;
};

}  // namespace reprdiff

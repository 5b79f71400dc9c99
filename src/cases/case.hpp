#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cases/type.hpp"

namespace reprdiff {

struct Surface;

/// An argument as in a case line: null, an integer or a string.
using Arg = std::variant<std::monostate, std::int64_t, std::string>;
using Args = std::vector<Arg>;

/// One input to one surface. The input is `bits` or `text`, as the surface says.
struct Case {
  const Surface* surface = nullptr;
  Type type = Type::f64;
  std::uint8_t route = 0;  ///< index into Surface::routes
  Bits bits;
  std::string text;
  Args args;
  std::string label;  ///< the value as a table spelt it, such as "1/3"; not part of the case

  const Format& format() const { return format_of(type); }
  /// These throw unless the argument exists and has that type, as Surface::check ensures.
  int integer_arg(std::size_t index) const {
    return static_cast<int>(std::get<std::int64_t>(args.at(index)));
  }
  const std::string& text_arg(std::size_t index) const {
    return std::get<std::string>(args.at(index));
  }
  /// For Surface::draw_args: makes an argument an empty string to write into, keeping its memory.
  std::string& reset_text_arg(std::size_t index) {
    if (!std::holds_alternative<std::string>(args.at(index))) args[index] = std::string();
    std::get<std::string>(args[index]).clear();
    return std::get<std::string>(args[index]);
  }
};

/// Whether the arguments have the shape of `pattern`, a letter each: s string, i integer that fits
/// 32 bits, n such an integer or null, l any integer.
bool has_args(const Case& item, std::string_view pattern);

/// A total order that ignores labels: by surface name, type, route, input and arguments.
std::strong_ordering compare_cases(const Case& a, const Case& b);

/// What a reference, an oracle or a subject made of a case. Results are reused, so set them through
/// the members below, which leave nothing of the old value behind and keep its memory.
struct Result {
  enum class Form : unsigned char {
    text,
    bits,
    error,  ///< the implementation refused the case; `text` names the error
    // The rest are not answers; `text` says what happened.
    crash,
    hang,
    no_output,
    flaky,     ///< its run failed, but no smaller run does
    varying,   ///< wrong each time it is asked, in different ways
    unsteady,  ///< right only some of the times it is asked
    unsupported,
    not_delivered,
    abandoned,  ///< given up on, so the run cannot pass
    untested,   ///< there is no way to ask it; listed in the report, and no finding
  };

  Form form = Form::untested;
  Type type = Type::f64;          ///< of `bits`
  bool coarse = false;            ///< the transport cannot read the sign of zero or tell NaNs apart
  bool is_compile_error = false;  ///< an error whose `text` quotes a compiler, and so may vary
  Bits bits;
  std::string text;  ///< beside bits: whatever else came back, such as "end=3 ERANGE"

  bool is_answer() const { return form <= Form::error; }
  bool was_asked() const { return form < Form::abandoned; }

  void set(Form new_form, std::string_view new_text) {
    form = new_form;
    coarse = is_compile_error = false;
    bits = {};
    text.assign(new_text);
  }
  /// Starts an empty text result and returns the text to append to.
  std::string& start_text() {
    form = Form::text;
    coarse = is_compile_error = false;
    bits = {};
    text.clear();
    return text;
  }
  void set_error(std::string_view name) { set(Form::error, name); }
  void set_bits(Type new_type, Bits new_bits, std::string_view detail = {}) {
    set(Form::bits, detail);
    type = new_type;
    bits = new_bits;
  }
};

/// Whether either is coarse, and their bits are both zeros or both NaNs.
bool look_alike_if_coarse(const Result& a, const Result& b);

/// Whether both are answers and the same, bit for bit as far as a coarse result can show.
inline bool same_answer(const Result& a, const Result& b) {
  if (a.form != b.form || !a.is_answer() || a.text != b.text) return false;
  return a.form != Result::Form::bits ||
         (a.type == b.type && (a.bits == b.bits || look_alike_if_coarse(a, b)));
}

}  // namespace reprdiff

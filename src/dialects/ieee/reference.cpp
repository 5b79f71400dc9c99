#include "dialects/ieee/reference.hpp"

#include "dialects/ieee/spelling.hpp"
#include "number/digits.hpp"
#include "number/layout.hpp"
#include "number/parse.hpp"
#include "number/printf.hpp"

namespace reprdiff::ieee {
namespace {

void print_rounded(const Case& item, char conversion, Result& out) {
  out.start_text() = unpack(item.format(), item.bits).negative ? "-" : "";
  append_printf_magnitude(out.text, item.format(), item.bits, conversion, item.integer_arg(0),
                          false);
}

}  // namespace

void model_shortest(const Case& item, Version, Result& out) {
  out.set(Result::Form::text, format_value(item.format(), item.bits));
}

void model_fixed(const Case& item, Version, Result& out) { print_rounded(item, 'f', out); }

void model_scientific(const Case& item, Version, Result& out) { print_rounded(item, 'e', out); }

void model_parse(const Case& item, Version, Result& out) {
  thread_local Spelt number;
  read_spelling(item.text, number);
  out.set_bits(item.type, number.category == Category::finite
                              ? nearest(item.format(), number.value)
                              : pack(item.format(), {number.category, number.value.negative}));
}

}  // namespace reprdiff::ieee

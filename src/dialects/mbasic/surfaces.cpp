#include "dialects/mbasic/surfaces.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "cases/common_rules.hpp"
#include "cases/hard_cases.hpp"
#include "cases/routes.hpp"
#include "dialects/mbasic/case_rules.hpp"
#include "dialects/mbasic/digits.hpp"
#include "dialects/mbasic/generators.hpp"
#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/plain_numbers.hpp"
#include "dialects/mbasic/read.hpp"
#include "dialects/mbasic/references.hpp"
#include "dialects/mbasic/rules.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

/// Text goes between the quotes of a DATA statement, where there are no escapes.
std::string check_quotable(std::string_view what, std::string_view text, std::size_t limit) {
  if (text.size() > limit) return std::format("the {} is longer than {} characters", what, limit);
  if (std::ranges::any_of(text, [](char c) { return c < ' ' || c > '~' || c == '"'; })) {
    return std::format("the {} must be printable ASCII without a double quote", what);
  }
  return "";
}

std::string check_format(const Case& item) {
  if (item.text_arg(0).empty()) return "given an empty format, MBASIC reads stray memory";
  return check_quotable("format", item.text_arg(0), max_format_length);
}

std::string check_literal(const Case& item) {
  if (std::string problem = check_text(item); !problem.empty()) return problem;
  std::string_view constant = item.text;
  consume_sign(constant);
  const bool starts_well =
      !constant.empty() && std::string_view("0123456789.&").contains(constant.front());
  return starts_well && trim(read_literal(item.text).rest).empty()
             ? ""
             : "the text must be one numeric constant, such as 1.5E-3, 2# or &HFF";
}

std::string check_operation(const Case& item) {
  if (parse_operation(item)) return "";
  return "the arguments must be one of + - * /, the right operand's bits (4, 8 or 16 hex digits) "
         R"(and the target's type, such as ["/","82400000","mbf64"])";
}

std::string check_item(const Case& item) {
  if (item.text.find_first_of(",:'") != std::string::npos)
    return "the text must be one item, without a comma, a colon or a quote";
  return check_text(item);
}

std::string check_expression(const Case& item) {
  if (!parse_operation(item)) {
    return R"(the arguments must be one of + - * / and the right operand's bits, such as ["/","0003"])";
  }
  if (value_of_operation(item).warning != Warning::none)
    return "it overflows or divides by zero, which mbasic.arith tests";
  const Operation operation = operation_of(item);
  const bool is_written =
      whole_constant(item.type, item.bits) && whole_constant(operation.right_type, operation.right);
  return is_written || !is_on_route(item, "constants")
             ? ""
             : "the route constants takes only whole numbers below a million";
}

SurfaceHooks printing_hooks(Reference reference, bool has_hard_cases = false) {
  return {.reference = std::move(reference), .complete = [=](Conversion& conversion) {
            conversion.surface.generators = value_generators();
            conversion.rules = printing_rules();
            if (!has_hard_cases) return;
            add_hard_cases(conversion.surface,
                           {.most = [](Type type) { return digit_count(type == Type::mbf64); }});
          }};
}

void complete_using(Conversion& conversion) {
  Surface& surface = conversion.surface;
  surface.check = check_format;
  surface.generators = value_generators();
  surface.draw_args = draw_format;
  surface.case_rules = using_case_rules();
  conversion.rules = using_rules();
}

void complete_items(Conversion& conversion) {
  conversion.surface.case_rules = items_case_rules();
  conversion.surface.generators = value_generators();
  conversion.rules = items_rules();
}

void complete_expression(Conversion& conversion) {
  Surface& surface = conversion.surface;
  surface.check = check_expression;
  surface.generators = value_generators();
  surface.draw_args = draw_expression;
  surface.case_rules = expression_case_rules();
  conversion.rules = expression_rules();
}

void complete_arith(Conversion& conversion) {
  Surface& surface = conversion.surface;
  surface.check = check_operation;
  surface.generators = value_generators();
  surface.draw_args = draw_operation;
  surface.result_types = surface.types;
  conversion.rules = bits_rules(Intake::operation);
}

SurfaceHooks reading_hooks(Reference reference, Intake intake) {
  return {.reference = std::move(reference), .complete = [=](Conversion& conversion) {
            Surface& surface = conversion.surface;
            const bool is_val = intake == Intake::text;
            const bool is_literal = intake == Intake::literal;
            surface.check = is_val ? check_text : is_literal ? check_literal : check_item;
            surface.spell = spell_constant;
            surface.generators = text_generators(!is_val);
            surface.case_rules = text_case_rules(intake == Intake::keyboard ? 40 : 6);
            conversion.rules = bits_rules(intake);
            if (is_literal) surface.result_types = {Type::mbf32};
            if (!is_val && !is_literal) return;
            surface.case_rules.push_back(hard_text_rule());
            add_hard_cases(surface);
          }};
}

/// A function has no reference. Since an error ends a program, few drawn values may cause one.
SurfaceHooks function_hooks(bool takes_negatives, int highest_exponent = 255) {
  return {.complete = [=](Conversion& conversion) {
    conversion.surface.generators = value_generators();
    conversion.surface.draw_args = [=](Random& random, Case& item) {
      item.args.clear();
      if (random.one_in(200)) return;
      Real value = to_real(item.type, item.bits);
      value.negative = value.negative && takes_negatives;
      if (value.exponent > highest_exponent) value.exponent = random.between(127, highest_exponent);
      item.bits = to_bits(value);
    };
  }};
}

}  // namespace

Hooks surface_hooks() {
  return {.surfaces = {{"print", printing_hooks(model_print, true)},
                       {"str", printing_hooks(model_str)},
                       {"write", printing_hooks(model_write)},
                       {"using", {model_using, complete_using}},
                       {"items", {.complete = complete_items}},
                       {"expression", {model_expression, complete_expression}},
                       {"arith", {model_arith, complete_arith}},
                       {"val", reading_hooks(model_val, Intake::text)},
                       {"literal", reading_hooks(model_literal, Intake::literal)},
                       {"read", reading_hooks(model_read, Intake::data)},
                       {"input", reading_hooks(model_input, Intake::keyboard)},
                       {"function.sqr", function_hooks(false)},
                       {"function.log", function_hooks(false)},
                       {"function.exp", function_hooks(true, 135)},
                       {"function.cint", function_hooks(true, 143)}}};
}

std::string check_text(const Case& item) {
  return check_quotable("text", item.text, max_text_length);
}

}  // namespace reprdiff::mbasic

#include "dialects/fpc/case_rules.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/hard_cases.hpp"
#include "cases/pairwise.hpp"
#include "dialects/fpc/float_to_str.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/str.hpp"

namespace reprdiff::fpc {
namespace {

/// SysUtils prints no more significant digits than this.
int most_in_sysutils(Type type) { return std::min(profile_of(type).digits, 17); }

std::vector<Args> field_arguments(Type type) {
  std::vector<Args> lists;
  const int full = width_for_digits(type, profile_of(type).digits);
  for (const int width : {-3, 0, 1, width_for_digits(type, 2), width_for_digits(type, 3), full - 1,
                          full, full + 1, 256}) {
    lists.push_back({width});
  }
  for (const int width : {-3, 0, 9, 256}) {
    for (const int decimals : {-1, 0, 1, 5, 19, 217}) lists.push_back({width, decimals});
  }
  return lists;
}

/// The arguments of hard cases are made for a Double. Other types need another width.
void fit_width_to_type(Case& item) {
  if (item.args.size() != 1) return;
  item.args[0] = width_for_digits(item.type, item.integer_arg(0) - width_for_digits(Type::f64, 0));
}

std::vector<Args> float_format_arguments(Type) {
  constexpr std::array precisions = {-1, 0, 2, 7, 15, 18};
  constexpr std::array digits = {-1, 0, 1, 4, 19};
  constexpr std::array<int, 3> sizes = {float_format_names.size(), precisions.size(),
                                        digits.size()};
  std::vector<Args> lists;
  for (const ChoiceRow& row : covering_rows(sizes))
    lists.push_back({std::string(float_format_names[row[0]]), precisions[row[1]], digits[row[2]]});
  return lists;
}

std::vector<Args> pattern_arguments(Type) {
  return as_arguments(covering_texts({{"%", "%0:", "<%"},
                                      {"", "-"},
                                      {"", "1", "08", "30"},
                                      {"", ".", ".0", ".1", ".7", ".19"},
                                      {"e", "f", "g", "n", "m", "E", "G"},
                                      {"", "%%", ">"}}));
}

std::vector<Args> picture_arguments(Type) {
  return as_arguments(covering_texts({{"", "$", "\"#\""},
                                      {"", "0", "#", "000", "#,##0"},
                                      {"", ".", ".0", ".##", ".00##"},
                                      {"", "E+0", "e-00", "E+0000"},
                                      {"", " %", ";(0.0)", ";;'nil'"}}));
}

/// The cases of `rule` that hold a point, with a comma in its place, on the routes that have one.
CaseRule with_decimal_comma(CaseRule rule) {
  return [rule = std::move(rule)](Case start, const std::function<void(const Case&)>& add) {
    rule(std::move(start), [&](Case item) {
      if (!item.text.contains('.')) return;
      item.text = with_point(item.text, Point::comma);
      for (int route = 0; route < route_count(*item.surface); ++route) {
        item.route = route;
        if (point_of(item) == Point::comma) add(item);
      }
    });
  };
}

}  // namespace

std::vector<Args> as_arguments(const std::vector<std::string>& texts) {
  std::vector<Args> lists;
  lists.reserve(texts.size());
  for (const std::string& text : texts) lists.push_back({text});
  return lists;
}

void add_field_cases(Surface& surface) {
  surface.case_rules.push_back(argument_rule(field_arguments));
  surface.case_rules.push_back(carrying_tie_rule([](int precision) {
    return std::vector<Args>{{0, precision}, {width_for_digits(Type::f64, precision)}};
  }));
  add_hard_cases(surface,
                 {.args = [](int digits, int) -> std::optional<Args> {
                    return Args{width_for_digits(Type::f64, digits)};
                  },
                  .most = [](Type type) { return std::min(profile_of(type).digits, 18); }});
  CaseRule& rule = surface.case_rules.back();
  rule = [rule](Case start, const std::function<void(const Case&)>& add) {
    rule(std::move(start), [&](Case item) {
      fit_width_to_type(item);
      add(item);
    });
  };
  auto& draw = surface.generators.back().draw;
  draw = [draw](std::uint64_t index, Random& random, Case& item) {
    draw(index, random, item);
    fit_width_to_type(item);
  };
}

void add_float_to_str_cases(Surface& surface) {
  surface.case_rules.push_back(carrying_tie_rule(
      [](int precision) { return std::vector<Args>(precision == 10 || precision == 15 ? 1 : 0); }));
  add_hard_cases(surface,
                 {.most = [](Type type) { return std::min(profile_of(type).digits, 15); }});
}

void add_float_format_cases(Surface& surface) {
  surface.case_rules.push_back(argument_rule(float_format_arguments));
  surface.case_rules.push_back(carrying_tie_rule([](int precision) {
    return std::vector<Args>{{precision % 2 == 0 ? "ffGeneral" : "ffExponent", precision, 2},
                             {precision % 2 == 0 ? "ffNumber" : "ffFixed", 15, precision}};
  }));
  add_hard_cases(surface, {.args = [](int digits, int) -> std::optional<Args> {
                             return Args{"ffExponent", digits, 3};
                           },
                           .most = most_in_sysutils});
}

void add_pattern_cases(Surface& surface) {
  surface.case_rules.push_back(argument_rule(pattern_arguments));
  surface.case_rules.push_back(carrying_tie_rule([](int precision) {
    return as_arguments(covering_texts({{std::format("%.{}", precision)}, {"e", "f", "g", "n"}}));
  }));
  add_hard_cases(surface, {.args = [](int digits, int) -> std::optional<Args> {
                             return Args{std::format("%.{}e", digits)};
                           },
                           .most = most_in_sysutils});
}

void add_picture_cases(Surface& surface) {
  const auto decimals = [](int count) { return count > 0 ? "." + std::string(count, '0') : ""; };
  surface.case_rules.push_back(argument_rule(picture_arguments));
  surface.case_rules.push_back(carrying_tie_rule([=](int precision) {
    return as_arguments({"#,##0" + decimals(precision), "0" + decimals(precision) + "E+00"});
  }));
  add_hard_cases(surface, {.args = [=](int digits, int) -> std::optional<Args> {
                             return Args{"0" + decimals(digits - 1) + "E+0"};
                           },
                           .most = most_in_sysutils});
}

void add_real_text_cases(Surface& surface) {
  surface.case_rules.insert(surface.case_rules.end(),
                            {text_rule(float_grammar_texts), hard_text_rule(),
                             with_decimal_comma(text_rule(decimal_productions))});
  add_hard_cases(surface);
}

void add_real_literal_cases(Surface& surface) {
  surface.case_rules.insert(surface.case_rules.end(),
                            {text_rule(decimal_productions, 0), hard_text_rule()});
  add_hard_cases(surface);
}

}  // namespace reprdiff::fpc

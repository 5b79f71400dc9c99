#include "dialects/mbasic/case_rules.hpp"

#include <string>

#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "dialects/mbasic/operation.hpp"
#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff::mbasic {
namespace {

std::vector<Args> covering_fields(Type /*type*/) {
  std::vector<Args> lists;
  for (const std::string& format : covering_texts({{"", "+"},
                                                   {"", "$$", "**", "**$"},
                                                   {"#", "####", "#,###", "##########"},
                                                   {"", ".", ".#", ".###", ".########"},
                                                   {"", "^^^^"},
                                                   {"", "-", "+"}})) {
    lists.push_back({format});
  }
  return lists;
}

std::vector<Args> field_with_decimals(int precision) {
  if (precision > 6) return {};
  const std::string decimals(precision, '#');
  return {{"###." + decimals}, {"##." + decimals + "^^^^"}};
}

/// Each pair of types under each operator, with results that need more digits than an operand.
void add_typed_operations(Case item, const std::function<void(const Case&)>& add) {
  for (const auto& [left, right] :
       {std::pair{1, 3}, {-2, 3}, {6, 3}, {200, 200}, {32767, 1}, {-32767, 2}, {3001, 1001}}) {
    item.bits = nearest(item.format(), Rational(left));
    for (const Type type : number_types) {
      for (const char symbol : operators) {
        set_operation(item, {symbol, type, nearest(format_of(type), Rational(right))});
        item.args.pop_back();
        for (int route = 0; route < route_count(*item.surface); ++route) {
          item.route = route;
          add(item);
        }
      }
    }
  }
}

void add_whole_numbers(Case item, const std::function<void(const Case&)>& add) {
  const int most_digits = item.type == Type::i16 ? 5 : item.type == Type::mbf32 ? 6 : 15;
  for (int digits = 0; digits <= most_digits; ++digits) {
    for (const int sign : {1, -1}) {
      item.bits = nearest(item.format(), Rational(power(10, digits) / 9 * sign));
      for (int route = 0; route < route_count(*item.surface); ++route) {
        item.route = route;
        add(item);
      }
    }
  }
}

Choices basic_grammar_texts() {
  Choices texts = decimal_productions();
  texts.append_range(
      damaged_texts(Choices{"-12.50E+10", ".25D-1", "31.5#", "7%", "&H1F", "&O17"},
                    {{"+", "-", " ", "0", "$"}, {" ", "_"}, {"x", ".", "E", "!", "#", "%"}}));
  return texts;
}

}  // namespace

std::vector<CaseRule> using_case_rules() {
  return {argument_rule(covering_fields), carrying_tie_rule(field_with_decimals)};
}

std::vector<CaseRule> expression_case_rules() { return {add_typed_operations}; }

std::vector<CaseRule> items_case_rules() { return {add_whole_numbers}; }

std::vector<CaseRule> text_case_rules(int most_refused) {
  return {text_rule(basic_grammar_texts, most_refused)};
}

}  // namespace reprdiff::mbasic

#include "cases/common_rules.hpp"

#include <algorithm>
#include <utility>

#include "cases/carrying_ties.hpp"
#include "cases/hard_texts.hpp"
#include "cases/pairwise.hpp"

namespace reprdiff {
namespace {

using AddCase = std::function<void(const Case&)>;

void add_crossed(Case& item, const std::vector<Args>& lists, const std::vector<Bits>& values,
                 const AddCase& add) {
  for (const Args& args : lists) {
    item.args = args;
    for (const Bits bits : values) {
      item.bits = bits;
      add(item);
    }
  }
}

}  // namespace

CaseRule text_rule(std::function<std::vector<std::string>()> make_texts, int most_refused) {
  return [make_texts = std::move(make_texts), most_refused](Case item, const AddCase& add) {
    const Surface& surface = *item.surface;
    if (!surface.table_args.empty()) item.args = surface.table_args.front();
    std::vector<Case> refused;
    Result answer;
    for (std::string& text : make_texts()) {
      item.text = std::move(text);
      if (!fault_in(item).empty()) continue;
      if (surface.reference && most_refused != INT_MAX) surface.reference(item, {}, answer);
      answer.form == Result::Form::error ? refused.push_back(item) : add(item);
    }
    const std::size_t kept = std::min<std::size_t>(refused.size(), most_refused);
    for (std::size_t at = 0; at < kept; ++at) add(refused[at * refused.size() / kept]);
  };
}

CaseRule hard_text_rule() { return text_rule(hard_texts, 0); }

CaseRule argument_rule(std::function<std::vector<Args>(Type)> make_args) {
  return [make_args = std::move(make_args)](Case item, const AddCase& add) {
    add_crossed(item, make_args(item.type), argument_values(item.type), add);
  };
}

CaseRule carrying_tie_rule(std::function<std::vector<Args>(int precision)> make_args) {
  return [make_args = std::move(make_args)](Case item, const AddCase& add) {
    if (!is_real(item.type)) return;
    for (int precision = 0; precision <= item.format().max_digits(); ++precision) {
      add_crossed(item, make_args(precision), carrying_ties(item.format(), precision), add);
    }
  };
}

}  // namespace reprdiff

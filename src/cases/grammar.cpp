#include "cases/grammar.hpp"

#include <set>

namespace reprdiff {

std::vector<std::string> damaged_texts(std::span<const std::string> texts,
                                       const Additions& additions) {
  std::vector<std::string> result;
  std::set<std::string> seen;
  const auto add = [&](const std::string& text) {
    if (seen.insert(text).second) result.push_back(text);
  };
  for (const std::string& text : texts) add(text);
  for (const std::string& text : texts) {
    const auto insert = [&](std::size_t at, const Choices& choices) {
      for (const std::string& choice : choices) add(std::string(text).insert(at, choice));
    };
    for (std::size_t at = 0; at <= text.size(); ++at) {
      add(text.substr(0, at));
      insert(at, additions.separators);
    }
    insert(0, additions.leads);
    if (text.starts_with('+') || text.starts_with('-')) insert(1, additions.leads);
    insert(text.size(), additions.junk);
  }
  return result;
}

std::vector<std::string> decimal_productions() {
  return covering_texts({{"", "+", "-"},
                         {"7", "", "0", "120", "007"},
                         {"", ".", ".5", ".0", ".0250"},
                         {"", "e2", "E2", "e+2", "e-2", "E-02", "e0", "e-0", "e00", "e12", "d2"}},
                        2);
}

std::vector<std::string> longest_float_productions() {
  return {"-12.50e+10", ".25E-1", "31", "-0x1A.8p+10", "+Infinity", "nan(7)"};
}

std::vector<std::string> float_grammar_texts() {
  std::vector<std::string> texts = decimal_productions();
  texts.append_range(damaged_texts(longest_float_productions()));
  return texts;
}

std::vector<std::string> integer_grammar_texts() {
  std::vector<std::string> texts = covering_texts(
      {{"", "+", "-"},
       {"", "0", "00", "0x", "0X", "0o", "0O", "0b", "0B", "$", "%", "&", "&H", "x", "#"},
       {"", "0", "101", "12", "17", "18", "9a", "Ff", "fg", "zZ"}});
  const Choices longest = {"-1203", "0", "+017", "-0x1Af", "0x10", "0o17", "0b101", "-$1F", "%101"};
  texts.append_range(damaged_texts(longest));
  return texts;
}

}  // namespace reprdiff

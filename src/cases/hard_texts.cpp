#include "cases/hard_texts.hpp"

#include <format>
#include <set>

#include "cases/pairwise.hpp"
#include "number/exact.hpp"
#include "number/parse.hpp"
#include "util/embedded.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

void add_listed_texts(Choices& texts) {
  Decimal value;
  for (const auto& [path, content] : embedded_files()) {
    if (!path.starts_with("tables/") || !path.ends_with(".txt")) continue;
    const bool has_only_texts = path.ends_with("texts.txt");
    for (const std::string_view line : split(content, '\n')) {
      const std::string_view text = trim(line, "\"");
      if ((has_only_texts || line.starts_with('"')) && parse_decimal(text, value)) {
        texts.emplace_back(text);
      }
    }
  }
}

void add_zeros(Choices& texts) {
  for (const int exponent : {1,   9,   22,  23,  38,  39,   99,   128,   256,   291,
                             308, 309, 324, 400, 999, 4932, 5000, 32768, 99999, 999'999'999}) {
    texts.push_back(std::format("0.0e{}", exponent));
    texts.push_back(std::format("0.0e-{}", exponent));
    texts.push_back(std::format("0e{}", exponent));
  }
}

/// The lengths pass each limit that a reader is likely to put on a count or an exponent.
void add_offset_lengths(Choices& texts) {
  for (const int length : {20, 40, 70, 130, 240, 330, 800, 1100, 5000, 11000, 33000, 100'000}) {
    const std::string zeros(length, '0');
    texts.push_back(std::format("0.{}9e{}", zeros, length));
    texts.push_back(std::format("7{}.0e-{}", zeros, length));
    if (length > 1100) continue;
    texts.push_back(std::format("{}1.5", zeros));
    texts.push_back(std::format("1.5e{}2", zeros));
  }
}

void add_wrapping_exponents(Choices& texts) {
  for (const int bits : {7, 8, 15, 16, 31, 32, 63, 64}) {
    for (const int offset : {-1, 0, 5}) {
      const std::string exponent = Integer(power(2, bits) + offset).get_str();
      texts.push_back("1.5e" + exponent);
      texts.push_back("1.5e-" + exponent);
    }
    texts.push_back("0.0e" + power(2, bits).get_str());
  }
}

Choices make_hard_texts() {
  Choices texts = covering_texts({{"1.25", "3", "4.", ".5", "60.0"},
                                  {"e", "E"},
                                  {"", "+", "-"},
                                  {"0", "00", "000", "1", "01", "001", "10", "010"}});
  texts.append_range(Choices{"7.8459735791271921e65", "3.571e266", "3.08984926168550152811e-32",
                             "2.22507385850720113605740979670913197593481954635164564e-308",
                             "0.500000000000000166533453693773481063544750213623046875",
                             "3.518437208883201171875e13", "62.5364939768271845828",
                             "8.10109172351e-10", "7.038531e-26", "1.1754942807573643e-38"});
  add_zeros(texts);
  add_wrapping_exponents(texts);
  add_listed_texts(texts);
  add_offset_lengths(texts);
  std::set<std::string> seen;
  std::erase_if(texts, [&](const std::string& text) { return !seen.insert(text).second; });
  return texts;
}

}  // namespace

const std::vector<std::string>& hard_texts() {
  static const std::vector<std::string> texts = make_hard_texts();
  return texts;
}

}  // namespace reprdiff

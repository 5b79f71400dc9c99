#include "dialects/c/sscanf.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <span>
#include <utility>

#include "cases/common_rules.hpp"
#include "cases/grammar.hpp"
#include "cases/hard_cases.hpp"
#include "cases/routes.hpp"
#include "dialects/c/conformance.hpp"
#include "dialects/c/generators.hpp"
#include "dialects/c/integers/texts.hpp"
#include "dialects/c/numeral.hpp"
#include "dialects/c/reading_rules.hpp"
#include "dialects/c/reading_status.hpp"
#include "dialects/c/scanning.hpp"
#include "dialects/c/traits.hpp"
#include "judge/integers/rules.hpp"
#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff::c {
namespace {

void model_sscanf(const Case& item, Version glibc, Result& out) {
  set_scan_result(item, scan_text(item, glibc), out);
}

/// Puts each float of the answer in the place of the scan's own, if its item may be read so.
void take_allowed_floats(const Case& item, const Result& actual, Scan& scan) {
  std::vector<Bits> given{actual.bits};
  for (std::string_view word : split(actual.text, ' ')) {
    if (consume(word, "then=")) given.push_back(parse_bits(item.format(), word).value_or(Bits{}));
  }
  for (std::size_t at = 0; at < std::min(given.size(), scan.values.size()); ++at) {
    if (is_allowed_value(item.format(), scan_numeral(scan.items[at]), given[at]))
      scan.values[at] = given[at];
  }
}

/// 7.21.6.2, with or without the prefix 0b.
bool conforms_as_sscanf(const Comparison& seen) {
  const auto& [item, expected, actual] = seen;
  Result allowed;
  for (const Version standard : {Version{}, with_trait(Trait::no_binary_prefix)}) {
    Scan scan = scan_text(item, standard);
    if (is_real(item.type)) take_allowed_floats(item, actual, scan);
    set_scan_result(item, scan, allowed);
    if (scan.is_undefined || same_answer(allowed, actual)) return true;
    // Libraries disagree on whether a conversion that does not assign counts against EOF.
    if (scan.values.empty() && scan.has_converted && scan.ran_out_of_input)
      return actual.text == matching_failure;
  }
  return false;
}

/// A fault that the probe remarks on after an answer that is otherwise right.
Cause remarked_fault(std::string text, std::string_view remark) {
  return {std::move(text), [remark](const Comparison& seen) {
            return seen.actual.bits == seen.expected.bits &&
                   trim(seen.actual.text) == trim(seen.expected.text + std::string(remark));
          }};
}

Choices scan_conversions(Type type) {
  if (is_real(type)) return {"f", "g", "e", "a", "F", "G", "E", "A"};
  return name_of(type).starts_with('i') ? Choices{"d", "i"} : Choices{"u", "x", "o", "X"};
}

int base_of_conversion(const std::string& conversion) {
  return first_base({.args = {"%" + conversion}});
}

/// Adds each text under one format.
class ScanCases {
 public:
  ScanCases(Case item, const std::function<void(const Case&)>& add)
      : item_(std::move(item)), add_(add) {}

  void operator()(const std::string& format, std::span<const std::string> texts) {
    item_.args = {format};
    for (const std::string& text : texts) {
      item_.text = text;
      add_(item_);
    }
  }

 private:
  Case item_;
  const std::function<void(const Case&)>& add_;
};

void add_scanned_grammar(const Case& item, const std::function<void(const Case&)>& add) {
  ScanCases add_all(item, add);
  if (is_real(item.type)) return add_all("%f", float_grammar_texts());
  const int width = item.format().width;
  const Choices shapes = integer_shapes();
  for (const std::string& conversion : scan_conversions(item.type)) {
    if (width == 32) add_all("%" + conversion, shapes);
    if (width >= 32) add_all("%" + conversion, texts_in_base(base_of_conversion(conversion)));
  }
  Choices ends;
  for (const std::string& text : decimal_boundaries()) {
    if (bit_length(Integer(text)) <= width) ends.push_back(text);
  }
  const std::string conversion = scan_conversions(item.type).front();
  add_all("%" + conversion, ends);
  if (width < 64) return;
  for (const char* length : {"l", "j", "z", "t"})
    add_all(std::format("%{}{}", length, conversion), texts_in_base(10));
}

/// Each width ends a number at each of its characters.
void add_scanned_widths(const Case& item, const std::function<void(const Case&)>& add) {
  ScanCases add_all(item, add);
  Choices texts = is_real(item.type) ? longest_float_productions()
                                     : Choices{"123", "-101", "+017", "0x1f", "-0X1A", "00012"};
  texts.push_back("  " + texts.front());
  const Choices conversions = scan_conversions(item.type);
  for (int width = 1; width <= (is_real(item.type) ? 12 : 6); ++width) {
    for (const std::string& conversion : conversions | std::views::take(3)) {
      add_all(std::format("%{}{}", width, conversion), texts);
      add_all(std::format("%{0}{1}%{0}{1}", width, conversion), texts);
    }
  }
}

/// Several directives, on a text that ends or goes wrong at each place.
void add_scanned_sequences(const Case& item, const std::function<void(const Case&)>& add) {
  ScanCases add_all(item, add);
  const Choices conversions = scan_conversions(item.type);
  std::size_t turn = 0;
  for (const auto& [format, text] : {std::pair{"%C", " 12 "},
                                     {"%C ", "12 \n"},
                                     {" %C%C", "\t1 2"},
                                     {"%C%C%C", "1-2+3"},
                                     {"%C;%C:%C", "1;23:45"},
                                     {"%C , %C", "1 ,2"},
                                     {"%*C %C", "10 23"},
                                     {"%C %*C", "10 23"},
                                     {"%*2C%C", "1023"},
                                     {"v=%C!", "v= 17!"},
                                     {"%C%%%C", "50 %7"}}) {
    const std::string& conversion = conversions[turn++ % conversions.size()];
    add_all(fill_in(format, {{"C", conversion}}), damaged_texts(Choices{text}, {{}, {"?"}, {}}));
  }
}

void draw_scan(std::uint64_t /*index*/, Random& random, Case& item) {
  const Choices conversions = scan_conversions(item.type);
  item.args.resize(1);
  std::string& format = item.reset_text_arg(0);
  item.text.clear();
  for (int left = random.pick({1, 1, 1, 2, 3}); left > 0; --left) {
    const std::string& conversion = random.pick(conversions);
    format += left > 1 && random.one_in(4) ? "%*" : "%";
    if (random.one_in(3)) append_integer(format, random.between(1, random.pick({4, 12, 40})));
    if (is_real(item.type)) {
      append_any_numeral(random, item.format(), item.text);
    } else {
      const int width = item.format().width;
      if (width == 64) format += random.pick({"", "l", "j", "z", "t"});
      append_integer_spelling(random, base_of_conversion(conversion), width, item.text);
    }
    format += conversion;
    if (left == 1 && !random.one_in(4)) break;
    const auto [expected, given] = random.pick<std::pair<const char*, const char*>>(
        {{"", " "}, {" ", "\n\t"}, {":", ":"}, {" ;", " ;"}, {"%%", "%"}, {"", ""}});
    format += expected;
    item.text += given;
  }
  damage_text(random, item.text);
}

void complete_sscanf(Conversion& conversion, Rules rules) {
  Surface& surface = conversion.surface;
  surface.follows_version = true;
  surface.check = [](const Case& item) -> std::string {
    // The probe swaps points and commas in the text, so the format could no longer match them.
    if (is_on_route(item, "comma") && item.text_arg(0).find_first_of(".,") != std::string::npos)
      return "on the route comma, the format must have no point or comma";
    return check_sscanf(item);
  };
  surface.case_rules = {add_scanned_widths, add_scanned_sequences, add_scanned_grammar};
  surface.generators = {{"formats", draw_scan, true}};
  conversion.rules = std::move(rules);
  conversion.rules.tolerates = conforms_as_sscanf;
  conversion.rules.causes.push_back(
      remarked_fault("stores more than a conversion assigns", " and a stray store"));
  conversion.rules.causes.push_back(
      remarked_fault("leaves the file at another place", " and the file is out of place"));
}

}  // namespace

SurfaceHooks float_sscanf_hooks() {
  return {.reference = model_sscanf, .complete = [](Conversion& conversion) {
            complete_sscanf(conversion, float_reading_rules(model_sscanf, [](const Case& item) {
                              const Scan scan = scan_text(item, with_trait(Trait::scans_leniently));
                              return scan.items.empty() ? "" : scan.items.front();
                            }));
            conversion.surface.case_rules.push_back(hard_text_rule());
            add_hard_cases(conversion.surface);
          }};
}

SurfaceHooks integer_sscanf_hooks() {
  return {.reference = model_sscanf, .complete = [](Conversion& conversion) {
            complete_sscanf(conversion, integer_reading_rules(first_base));
            add_status_faults(conversion.rules);
            conversion.surface.only_own_generators = true;
          }};
}

}  // namespace reprdiff::c

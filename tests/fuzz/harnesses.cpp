#include "fuzz/harnesses.hpp"

#include <array>

#include "answer/filter.hpp"
#include "baseline/baseline_file.hpp"
#include "cases/generator.hpp"
#include "cli/config.hpp"
#include "commands/explain.hpp"
#include "compare/tallying.hpp"
#include "dialects/registry.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "support/cli.hpp"
#include "support/tables.hpp"
#include "util/files.hpp"
#include "util/text.hpp"

#include <nlohmann/json.hpp>

namespace reprdiff {
namespace {

const Selection& everything() {
  static const Selection selection = select_surfaces();
  return selection;
}

/// A generated case of each surface and type.
const std::vector<Case>& sample_cases() {
  static const std::vector<Case> cases = [] {
    std::vector<Case> all;
    for (const auto& [surface, types] : everything().chosen) {
      for (const Type type : types)
        CaseSequence(*surface, type, mixed_generator, 1).draw(3, 0, all.emplace_back());
    }
    return all;
  }();
  return cases;
}

/// The first byte of the input chooses the case.
Case consume_case(std::string_view& input) {
  const std::size_t choice = input.empty() ? 0 : static_cast<unsigned char>(input.front());
  input.remove_prefix(input.empty() ? 0 : 1);
  return sample_cases()[choice % sample_cases().size()];
}

template <typename TextOf>
std::vector<std::string> seeds_by_case(TextOf text_of) {
  std::vector<std::string> seeds;
  for (const Case& item : sample_cases())
    seeds.push_back(static_cast<char>(seeds.size()) + text_of(item));
  return seeds;
}

Result reference_answer(const Case& item) {
  Result result;
  if (fault_in(item).empty()) item.surface->reference(item, {}, result);
  return result;
}

void feed_table(std::string_view input) {
  if (to_lower(input).contains("generate")) return;  // millions of cases are slow, and no fault
  static const TemporaryFolder folder;
  write_file(folder.path() / "table", input);
  for (const Row& row : read_table(folder.path() / "table", everything())) {
    reference_answer(row.item);
  }
}

std::vector<std::string> table_seeds() {
  std::vector<std::string> seeds = {"0.1 # a comment\r\n", "1/3\n2^-24\n", "0x1.8p3\n-inf\n",
                                    "0x3FB999999999999A\n", "\"1_0\"\n"};
  for (const Case& item : sample_cases()) {
    const Result expected = reference_answer(item);
    seeds.push_back(format_case_line(item, &expected));
  }
  return seeds;
}

void feed_format_spec(std::string_view input) {
  Case item = consume_case(input);
  for (Arg& arg : item.args) {
    if (std::holds_alternative<std::string>(arg)) {
      arg = std::string(input);
      break;
    }
  }
  reference_answer(item);
}

std::string first_text_arg(const Case& item) {
  const auto* text = item.args.empty() ? nullptr : std::get_if<std::string>(&item.args.front());
  return text == nullptr ? "" : *text;
}

void feed_literal(std::string_view input) {
  Case item = consume_case(input);
  if (item.surface->input == Medium::text) item.text = input;
  reference_answer(item);
}

void feed_explain(std::string_view input) { explain_value(std::string(input), std::nullopt); }

void feed_module(std::string_view input) {
  for (const Dialect& dialect : all_dialects()) {
    for (const Conversion& conversion : dialect.conversions) {
      if (dialect.read_table) dialect.read_table(conversion.surface, "table", input);
    }
  }
}

Report report_of(const Case& item, const Result& actual) {
  const Answerers nobody("subject", {}, 1, false);
  const Result expected = reference_answer(item);
  Tally tally = empty_tally(*item.surface, item.type);
  const Divergence difference{item, expected, actual};
  if (!same_answer(expected, actual)) tally_differences(nobody, {}, {&difference, 1}, tally);
  return {.subjects = {{{.name = "subject"}, {tally}}}};
}

/// Every transport of the case decodes the text, and the judge and the reports take the result.
void feed_probe_output(std::string_view input) {
  const Case item = consume_case(input);
  static std::map<std::pair<const Surface*, Type>, std::vector<Transport>> made;
  std::vector<Transport>& transports = made[{item.surface, item.type}];
  if (transports.empty()) {
    transports =
        conversion_of(*item.surface).transports({.run = {"subject", "{src}"}}, item.type, 0);
    transports.push_back(filter_transport());
  }
  for (const Transport& transport : transports) {
    if (Result actual; transport.probe.decode(input, item, actual)) {
      const Report report = report_of(item, actual);
      format_terminal_report(report, {});
      format_json(report_to_json(report));
    }
  }
}

std::string answer_line(const Case& item) {
  const Result result = reference_answer(item);
  if (result.form == Result::Form::bits)
    return "#" + format_bits(format_of(result.type), result.bits);
  return "=" + result.text;
}

void feed_report(std::string_view input) {
  const RulesOf rules_of = [](const Surface& surface) -> const Rules& {
    return conversion_of(surface).rules;
  };
  format_terminal_report(report_from_json(parse_json(input), everything(), rules_of), {});
}

std::vector<std::string> report_seeds() {
  Result actual;
  actual.start_text() = "1.5";
  return {format_json(report_to_json(report_of(sample_cases().front(), actual)))};
}

void feed_config(std::string_view input) { parse_config("reprdiff.json", std::string(input)); }

void feed_baseline(std::string_view input) {
  const std::string text = format_baseline(parse_baseline("known.json", std::string(input)));
  // What was read must be written so that it reads back the same.
  if (format_baseline(parse_baseline("known.json", text)) != text)
    throw std::logic_error("a baseline changed on its way through a file");
}

std::vector<std::string> stored_sample(const std::string& name) {
  return {read_file(source_path("tests/gate/samples/v1/" + name))};
}

constexpr auto all_harnesses = std::to_array<Harness>({
    {"table", feed_table, table_seeds},
    {"config", feed_config, [] { return stored_sample("reprdiff.json"); }},
    {"baseline", feed_baseline, [] { return stored_sample("known.json"); }},
    {"format_spec", feed_format_spec, [] { return seeds_by_case(first_text_arg); }},
    {"literal", feed_literal,
     [] { return seeds_by_case([](const Case& item) { return item.text; }); }},
    {"explain", feed_explain,
     [] { return std::vector<std::string>{"0.1", "1/3", "0xK3FFF8000000000000000", "half 1.0"}; }},
    {"module", feed_module,
     [] { return std::vector<std::string>{"@a = global [1 x float] [float 1.5] ; a comment\n"}; }},
    {"probe_output", feed_probe_output, [] { return seeds_by_case(answer_line); }},
    {"report", feed_report, report_seeds},
});

}  // namespace

std::span<const Harness> harnesses() { return all_harnesses; }

}  // namespace reprdiff

#include "fuzz/harnesses.hpp"

#include <array>
#include <filesystem>

#include "answer/filter.hpp"
#include "baseline/baseline_file.hpp"
#include "cases/condition.hpp"
#include "cases/generator.hpp"
#include "cli/config.hpp"
#include "commands/explain.hpp"
#include "compare/tallying.hpp"
#include "dialects/registry.hpp"
#include "manifest/hooks.hpp"
#include "number/block_prover.hpp"
#include "number/digits.hpp"
#include "number/parse.hpp"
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

/// The first two bytes of the input choose the case.
Case consume_case(std::string_view& input) {
  std::size_t choice = 0;
  for (int byte = 0; byte < 2 && !input.empty(); ++byte, input.remove_prefix(1))
    choice = choice << 8 | static_cast<unsigned char>(input.front());
  return sample_cases()[choice % sample_cases().size()];
}

template <typename TextOf>
std::vector<std::string> seeds_by_case(TextOf text_of) {
  std::vector<std::string> seeds;
  for (const Case& item : sample_cases())
    seeds.push_back(
        std::string{static_cast<char>(seeds.size() >> 8), static_cast<char>(seeds.size())} +
        text_of(item));
  return seeds;
}

Result reference_answer(const Case& item) {
  Result result;
  if (item.surface->reference && fault_in(item).empty()) item.surface->reference(item, {}, result);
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
    seeds.push_back(format_case_line(item, expected.is_answer() ? &expected : nullptr));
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
  if (expected.was_asked() && !same_answer(expected, actual))
    tally_differences(nobody, {}, {&difference, 1}, tally);
  return {.subjects = {{{.name = "subject"}, {tally}}}};
}

/// Every transport of the case decodes the text, and the judge and the reports take the result.
void feed_probe_output(std::string_view input) {
  const Case item = consume_case(input);
  static std::map<std::pair<const Surface*, Type>, std::vector<Transport>> made;
  std::vector<Transport>& transports = made[{item.surface, item.type}];
  if (transports.empty()) {
    if (const Wiring& wiring = conversion_of(*item.surface).transports)
      transports = wiring({.run = {"subject", "{src}"}}, item.type, 0);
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

void feed_condition(std::string_view input) {
  const Condition condition = parse_condition(input);
  const Condition again =
      condition.is_empty() ? condition : parse_condition(format_condition(condition));
  for (const Case& item : sample_cases()) {
    if (again.matches(item) != condition.matches(item))
      throw std::logic_error("a condition changed on its way through text");
  }
}

std::vector<std::string> condition_seeds() {
  return {"abs >= 1e16 and not power-of-two", R"(conversion = "g" and (precision = 0 or zero))",
          R"(route != "f-string" or flags contains "#")", "value < -2^53"};
}

/// The input takes the place of the example's manifest, and each of its probes is then written.
void feed_manifest(std::string_view input) {
  static const TemporaryFolder folder;
  if (std::filesystem::is_empty(folder.path()))
    std::filesystem::copy(source_path("examples/lua"), folder.path());
  write_file(folder.path() / "manifest.json", input);
  const Dialect dialect = make_dialect(read_manifest(folder.path()));
  for (const Conversion& conversion : dialect.conversions) {
    const Type type = conversion.surface.types.front();
    for (const Transport& transport : conversion.transports({.run = {"lua", "{src}"}}, type, 0))
      transport.probe.files({});
  }
}

/// Whatever the vector code proves of a text and the doubles near it must be so by exact
/// arithmetic.
void feed_digit_check(std::string_view input) {
  const auto is_decimal = [](std::string_view text) {
    Decimal ignored;
    return parse_decimal(text, ignored);
  };
  Decimal decimal;
  const bool is_number = parse_decimal(input, decimal);
  const Bits right = is_number ? nearest(formats::f64, decimal) : bits_of(1.0);
  NumberBlock block;
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    block.bits.at(at) = right.low() + at % 3 - 1;
    block.set_text(at, input);
  }
  for (const Claim claim : {Claim::reads_back, Claim::closest}) {
    NumberBlock::Column<std::uint8_t> doubts{};
    BlockProver(formats::f64, claim, is_decimal).prove(block, doubts);
    for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
      if (doubts.at(at) != 0) continue;
      Decimal shortest = decimal;
      if (claim == Claim::closest) shortest_digits(formats::f64, right, shortest);
      if (!is_number || block.bits.at(at) != right.low() || shortest.digits != decimal.digits)
        throw std::logic_error("the fast check accepts what the exact one rejects");
    }
  }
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
    {"condition", feed_condition, condition_seeds},
    {"manifest", feed_manifest,
     [] { return std::vector{read_file(source_path("examples/lua/manifest.json"))}; }},
    {"digit_check", feed_digit_check,
     [] { return std::vector<std::string>{"0.1", "-1.7976931348623157e+308", "12345.678E-9"}; }},
});

}  // namespace

std::span<const Harness> harnesses() { return all_harnesses; }

}  // namespace reprdiff

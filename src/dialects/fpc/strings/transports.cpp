#include "dialects/fpc/strings/transports.hpp"

#include <array>
#include <format>

#include "dialects/fpc/frame.hpp"
#include "dialects/fpc/strings/source.hpp"
#include "judge/strings/routes.hpp"
#include "judge/strings/samples.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff::fpc::strings {
namespace {

struct Way {
  std::string_view name;
  Channel channel;
  bool sends_lines = false;
};
constexpr std::array<Way, 3> ways = {{{"bytes", Channel::bytes},
                                      {"integers", Channel::integers},
                                      {"lines", Channel::integers, true}}};

/// A wide string that came by UTF8Decode leaves by UTF8Encode, whatever it holds in between.
const Operation& echo_for(const Way& way, const StringType& type) {
  static const Operation held{.expression = "{s}", .yield = Yield::same_type};
  static const Operation encoded{.expression = "UTF8Encode({utf16})", .yield = Yield::printable};
  return way.sends_lines && type.unit != Unit::byte ? encoded : held;
}

/// An operation made for one type.
struct Instance {
  const Operation* operation;
  const StringType* type;

  bool is_echo() const { return operation->model == nullptr; }
  /// The number by which a batch asks for it.
  std::int32_t choice() const {
    const auto row = is_echo() ? 0 : operation - operations().data() + 1;
    return static_cast<std::int32_t>(row * 10 + (type - string_types.data()));
  }
};

/// An operation on no string must not need the case's type to exist.
Instance instance_of(const Operation& operation, Type type) {
  return {&operation, &string_type(operation.input == Input::none ? Type::ansistring : type)};
}

std::string receiving_code(const Way& way, const StringType& type,
                           std::span<const std::string> literals) {
  std::string code;
  if (!literals.empty()) {
    std::vector<std::string> constants;
    for (const std::string& text : literals) constants.push_back(constant_of(text, type, "()"));
    code = std::format("const\n  Literal{0}: array[0..{1}] of {0} = (\n    {2});\n\n", type.name,
                       literals.size() - 1, join(constants, ",\n    "));
  }
  const std::string routines = std::format(
      "{}{}", pascal_file(way.sends_lines ? "strings/next_line.inc" : "strings/next_units.inc"),
      pascal_file("strings/receive.inc"));
  const bool is_narrow = type.unit == Unit::byte;
  const std::string_view decoded = is_narrow       ? "line"
                                   : type.is_array ? "UnicodeStringToUCS4String(UTF8Decode(line))"
                                                   : "UTF8Decode(line)";
  return code +
         fill_in(routines, {{"{type}", type.name},
                            {"{first}", std::to_string(type.first_index())},
                            {"{element}", type.element},
                            {"{line type}", is_narrow ? type.name : "AnsiString"},
                            {"{decoded}", decoded},
                            {"{literal}",
                             literals.empty() ? "t" : std::format("Literal{}[place]", type.name)},
                            {"{joined}", joined_parts(type)}});
}

/// The instances must be in order of type.
std::string program_of(const Way& way, std::span<const Instance> instances,
                       std::span<const std::string> literals) {
  std::string receivers = "var\n  route, place, a, b: LongInt;\n\n";
  std::string answers;
  std::string choices;
  const StringType* last_type = nullptr;
  for (const Instance& instance : instances) {
    const auto [operation, type] = instance;
    if (std::exchange(last_type, type) != type) receivers += receiving_code(way, *type, literals);
    answers += fill_in(pascal_file("strings/answer.inc"),
                       {{"{choice}", std::to_string(instance.choice())},
                        {"{type}", type->name},
                        {"{on s}", statement_of(*operation, *type, {"s"}, "!")},
                        {"{on items[1]}", statement_of(*operation, *type, {"items[1]"}, "!")}});
    choices += std::format("  {0}: Answer{0};\n", instance.choice());
  }
  // Some libraries keep the UTF-8 routines in SysUtils.
  const bool needs_sysutils = answers.contains("Exception") || answers.contains("UTF8Encode") ||
                              answers.contains("UTF8Decode") || way.sends_lines;
  return std::string(code_page_directive) + framed(way.channel, needs_sysutils,
                                                   routines_for(answers) + receivers + answers,
                                                   "case choice of\n" + choices + "end;");
}

const std::string& program_of_everything() {
  static const std::string source = [] {
    std::vector<Instance> instances;
    instances.reserve(string_types.size() * (operations().size() + 1));
    for (const StringType& type : string_types)
      instances.push_back({&echo_for(ways.front(), type), &type});
    for (const Operation& operation : operations()) {
      for (const Type type : operation.types) instances.push_back(instance_of(operation, type));
    }
    std::ranges::stable_sort(instances, {}, &Instance::type);
    return program_of(ways.front(), instances, table_strings());
  }();
  return source;
}

/// Puts cases on one route to one instance.
struct Questioner {
  const Way* way;
  Instance instance;
  StringRoute route;

  bool has_own_literals(std::span<const Case> cases) const {
    return route == StringRoute::literal && !are_in_table(cases);
  }

  std::vector<SourceFile> files(std::span<const Case> cases) const {
    std::vector<std::string> literals;
    if (has_own_literals(cases)) {
      std::ranges::transform(cases, std::back_inserter(literals), &Case::text);
    } else if (way->channel == Channel::bytes) {
      return {{"probe.pas", program_of_everything()}};
    } else if (route == StringRoute::literal) {
      literals = table_strings();
    }
    return {{"probe.pas", program_of(*way, {&instance, 1}, literals)}};
  }

  void send_string(std::string_view text, std::string& input) const {
    if (way->sends_lines) {
      input.append(text) += '\n';
      return;
    }
    Sender sender(way->channel, input);
    const Units elements = elements_of(text, instance.type->type);
    sender.number(static_cast<std::int32_t>(elements.size()));
    for (const char32_t element : elements) sender.number(static_cast<std::int32_t>(element));
  }

  void encode(std::span<const Case> cases, std::string& input) const {
    const bool is_literal = route == StringRoute::literal;
    const bool uses_table = is_literal && !has_own_literals(cases);
    Sender sender(way->channel, input);
    sender.number(static_cast<std::int32_t>(cases.size()));
    sender.number(instance.choice());
    for (std::size_t at = 0; at < cases.size(); ++at) {
      const Case& item = cases[at];
      const bool has_needle = has_args(item, "s");
      sender.number(static_cast<std::int32_t>(route));
      sender.number(static_cast<std::int32_t>(uses_table ? place_in_table(item.text) : at));
      for (std::size_t arg = 0; arg < 2; ++arg)
        sender.number(!has_needle && arg < item.args.size() ? item.integer_arg(arg) : 0);
      const std::string_view text = is_literal ? std::string_view() : item.text;
      const std::size_t cut = route == StringRoute::built ? middle_of(text) : text.size();
      send_string(text.substr(0, cut), input);
      send_string(text.substr(cut), input);
      send_string(has_needle ? item.text_arg(0) : std::string_view(), input);
    }
  }
};

/// The mark of an answer is out before an index can raise. No single element looks like this.
bool decode_element(std::string_view line, const Case& item, Result& out) {
  return decode_answer(line.starts_with("=!E") ? line.substr(1) : line, item, out);
}

/// Turns the hex elements of an echo back into text.
bool decode_listing(std::string_view line, const Case& item, Result& out) {
  decode_answer(line, item, out);
  const StringType& type = string_type(item.type);
  Units units;
  for (const std::string_view digits : split(out.text, ' ')) {
    const std::optional<std::uint32_t> unit = parse_integer<std::uint32_t>(digits, 16);
    if (!unit) return true;
    units.push_back(*unit);
  }
  if (type.is_array && units.back() == 0) units.pop_back();
  append_units(out.start_text(), units, type.unit);
  return true;
}

/// UTF8Decode turns anything else into question marks.
bool survives_decoding(const Case& item) {
  const std::string text = has_args(item, "s") ? item.text + item.text_arg(0) : item.text;
  return is_utf8(text) && !text.contains("\uFFFE") && !text.contains("\uFFFF");
}

Probe probe_of(const Questioner& questioner, const Implementation& implementation) {
  const auto& [way, instance, route] = questioner;
  Probe probe{.files = std::bind_front(&Questioner::files, questioner),
              .encode = std::bind_front(&Questioner::encode, questioner),
              .decode = decode_answer};
  Sender(way->channel, probe.end_of_input).number(std::int32_t{-1});
  if (route == StringRoute::literal) probe.embeds = implementation.is_oracle ? 10'000 : 1'000;
  if (instance.operation->yield == Yield::element) probe.decode = decode_element;
  if (instance.type->unit == Unit::byte) return probe;
  if (way->sends_lines) {
    probe.can_carry = survives_decoding;
  } else if (instance.is_echo()) {
    probe.decode = decode_listing;
  }
  return probe;
}

}  // namespace

Wiring string_wiring(const Operation& operation) {
  return [&operation](const Implementation& implementation, Type type, int route_number) {
    const auto route = static_cast<StringRoute>(route_number);
    const Instance instance = instance_of(operation, type);
    std::vector<Transport> transports;
    for (const Way& way : ways) {
      transports.push_back(
          {std::string(way.name), probe_of({&way, instance, route}, implementation)});
      if (operation.input == Input::none) continue;
      const Instance echo{&echo_for(way, *instance.type), instance.type};
      transports.back().proofs = {
          {.name = std::format("string as {} on route {}", way.name, route_number),
           .carries_text = true,
           .echo = probe_of({&way, echo, route}, implementation),
           .samples = string_samples(type)}};
    }
    return transports;
  };
}

}  // namespace reprdiff::fpc::strings

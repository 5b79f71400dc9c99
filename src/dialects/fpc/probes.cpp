#include "dialects/fpc/probes.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <format>

#include "dialects/fpc/arguments.hpp"
#include "dialects/fpc/frame.hpp"
#include "dialects/fpc/real.hpp"
#include "dialects/fpc/routes.hpp"
#include "dialects/fpc/val.hpp"
#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff::fpc {
namespace {

void send_real(Sender& sender, const Case& item) { sender.real(item); }

void send_text(Sender& sender, const Case& item) { sender.text(item.text); }

void send_field(Sender& sender, const Case& item) {
  sender.real(item);
  sender.number(static_cast<std::int32_t>(item.args.size()));
  for (std::size_t at = 0; at < item.args.size(); ++at) sender.number(item.integer_arg(at));
}

void send_float_format(Sender& sender, const Case& item) {
  sender.real(item);
  sender.number(static_cast<std::int32_t>(float_format_of(item)));
  sender.number(item.integer_arg(1));
  sender.number(item.integer_arg(2));
}

void send_pattern(Sender& sender, const Case& item) {
  sender.real(item);
  sender.text(item.text_arg(0));
}

bool decode_line(std::string_view line, const Case&, Result& out) {
  out.set(Result::Form::text, line);
  return true;
}

bool decode_echoed_text(std::string_view line, const Case&, Result& out) {
  out.set(Result::Form::text, parse_hex(line).value_or(std::string(line)));
  return true;
}

/// Bits only mean something if the type is what it is in FPC, which the first line shows.
bool decode_echoed_bits(std::string_view lines, const Case& item, Result& out) {
  const std::size_t end = lines.find('\n');
  if (end == std::string_view::npos) return false;
  decode_answer(lines.substr(0, end), item, out);
  if (out.form != Result::Form::bits) return true;
  if (out.bits == nearest(item.format(), Rational(3))) {
    return decode_answer(lines.substr(end + 1), item, out);
  }
  const std::string_view name = profile_of(item.type).name;
  out.set(Result::Form::not_delivered,
          out.bits.low() == bits_of(3.0).low()
              ? std::format("{} is really a Double", name)
              : std::format("{} is not laid out as in FPC: it holds 3 as {}", name,
                            format_bits(item.format(), out.bits)));
  return true;
}

/// A file in oracles/fpc/routines: variables, and a block that reads one case and answers it.
struct Routine {
  std::string_view name;
  void (*send)(Sender&, const Case&);
  bool needs_sysutils = false;
  int routes = 1;
  bool (*decode)(std::string_view, const Case&, Result&) = decode_answer;
};

constexpr std::array<Routine, 10> routines = {{
    {.name = "write", .send = send_field, .decode = decode_line},
    {"str", send_field},
    {"floattostr", send_real, true},
    {"floattostrf", send_float_format, true},
    {"format", send_pattern, true, route_names.size()},
    {"formatfloat", send_pattern, true},
    {"val", send_text},
    {"strtofloat", send_text, true},
    {.name = "echo_bits", .send = send_real, .decode = decode_echoed_bits},
    {.name = "echo_text", .send = send_text, .decode = decode_echoed_text},
}};

const Routine& routine_named(std::string_view name) {
  return routines.at(std::ranges::find(routines, name, &Routine::name) - routines.begin());
}

/// A routine made for one type and route.
struct Instance {
  const Routine* routine;
  Type type;
  int route = 0;

  /// The number by which a batch asks for it.
  std::int32_t choice() const {
    return static_cast<int>(routine - routines.data()) * 10'000 + static_cast<int>(type) * 100 +
           route;
  }
};

/// The variables of the routine, and then its block.
std::string code_of(const Instance& instance) {
  const RouteCode route = route_code(instance.route, instance.type);
  return fill_in(pascal_file(std::format("routines/{}.inc", instance.routine->name)),
                 {{"{type}", profile_of(instance.type).name},
                  {"{size}", std::to_string(byte_size(instance.type))},
                  {"{variables}", route.variables},
                  {"{statements}", route.statements}});
}

/// The routine goes into the main program. A subject that reads past a value then finds static
/// memory and gives the same wrong answer in every run, where on the stack it would find addresses.
std::string source_of_one(const Instance& instance) {
  const std::string code = code_of(instance);
  const std::size_t block = code.find("\nbegin\n");
  return framed(Channel::integers, instance.routine->needs_sysutils, code.substr(0, block),
                code.substr(block));
}

const std::string& source_of_everything() {
  static const std::string source = [] {
    std::string procedures;
    std::string choices;
    for (const Routine& routine : routines) {
      for (const Type type : real_types) {
        for (Instance instance{&routine, type}; instance.route < routine.routes; ++instance.route) {
          procedures +=
              std::format("procedure Answer{};\n{}\n", instance.choice(), code_of(instance));
          choices += std::format("  {0}: Answer{0};\n", instance.choice());
        }
      }
    }
    return framed(Channel::bytes, true, procedures, "case choice of\n" + choices + "end;");
  }();
  return source;
}

Probe reading_probe(Channel channel, const Instance& instance) {
  Probe probe;
  probe.files = [=](std::span<const Case>) {
    return std::vector<SourceFile>{{"probe.pas", channel == Channel::bytes
                                                     ? source_of_everything()
                                                     : source_of_one(instance)}};
  };
  probe.encode = [=](std::span<const Case> cases, std::string& input) {
    Sender sender(channel, input);
    sender.number(static_cast<std::int32_t>(cases.size()));
    sender.number(instance.choice());
    for (const Case& item : cases) instance.routine->send(sender, item);
  };
  Sender(channel, probe.end_of_input).number(std::int32_t{-1});
  probe.decode = instance.routine->decode;
  return probe;
}

Proof bits_proof(Channel channel, Type type, Proof::Leg leg) {
  return {.name = std::format("bits {} as {}", leg == Proof::Leg::input ? "in" : "out",
                              name_of(channel)),
          .leg = leg,
          .echo = reading_probe(channel, {&routine_named("echo_bits"), type}),
          .samples = bit_samples(type)};
}

Proof text_proof(Channel channel) {
  Proof proof{.name = std::format("text as {}", name_of(channel)),
              .carries_text = true,
              .echo = reading_probe(channel, {&routine_named("echo_text"), Type::f64})};
  for (const std::string& text :
       {std::string(), std::string(" -1.5e+10\t"), std::string(300, '9')}) {
    proof.samples.push_back({.text = text});
  }
  return proof;
}

Transport reading_transport(Channel channel, const Instance& instance) {
  Transport transport{std::string(name_of(channel)), reading_probe(channel, instance)};
  if (instance.routine->send == send_text) {
    transport.proofs = {text_proof(channel),
                        bits_proof(channel, instance.type, Proof::Leg::output)};
  } else {
    transport.proofs = {bits_proof(channel, instance.type, Proof::Leg::input)};
  }
  return transport;
}

std::string literal_source(Type type, std::span<const Case> cases) {
  constexpr std::size_t part_size = 100;
  std::string parts;
  std::string calls;
  for (std::size_t first = 0; first < cases.size(); first += part_size) {
    parts += std::format("procedure Part{};\nbegin\n", first);
    for (const Case& item : cases.subspan(first, std::min(part_size, cases.size() - first))) {
      parts += std::format("  x := {}; Send(x, {});\n", item.text, byte_size(type));
    }
    parts += "end;\n\n";
    calls += std::format("  Part{};\n", first);
  }
  return fill_in(pascal_file("literal.pas"), {{"{send}", pascal_file("send.inc")},
                                              {"{type}", profile_of(type).name},
                                              {"{parts}", parts},
                                              {"{calls}", calls},
                                              {"{count}", std::to_string(cases.size())}});
}

Probe literal_probe(const Implementation& implementation, Type type) {
  Probe probe;
  probe.files = [type](std::span<const Case> cases) {
    return std::vector<SourceFile>{{"probe.pas", literal_source(type, cases)}};
  };
  probe.embeds = implementation.is_oracle ? 10'000 : 1'000;
  probe.decode = decode_answer;
  probe.goes_alone = [](const Case& item) { return !literal(item.text, item.type); };
  probe.interpret_failure = [](const Failure& failure, const Case&, Result& out) {
    if (!failure.in_compile || failure.ending.how != Ending::How::exited) return false;
    out.set_error(compile_error);
    return true;
  };
  return probe;
}

}  // namespace

Wiring routine_wiring(std::string_view name) {
  return [routine = &routine_named(name)](const Implementation&, Type type, int route) {
    const Instance instance{routine, type, route};
    return std::vector{reading_transport(Channel::bytes, instance),
                       reading_transport(Channel::integers, instance)};
  };
}

Wiring literal_wiring() {
  return [](const Implementation& implementation, Type type, int) {
    std::vector<Transport> transports;
    for (const Channel channel : {Channel::bytes, Channel::integers}) {
      transports.push_back({"source",
                            literal_probe(implementation, type),
                            {bits_proof(channel, type, Proof::Leg::output)}});
    }
    return transports;
  };
}

}  // namespace reprdiff::fpc

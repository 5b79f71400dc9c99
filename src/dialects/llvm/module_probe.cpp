#include "dialects/llvm/module_probe.hpp"

#include <format>
#include <functional>

#include "dialects/llvm/diagnostics.hpp"
#include "dialects/llvm/encodings.hpp"
#include "dialects/llvm/parse.hpp"
#include "dialects/llvm/print.hpp"
#include "dialects/llvm/types.hpp"
#include "util/text.hpp"

namespace reprdiff::llvm {
namespace {

constexpr std::size_t globals_per_module = 5000;
constexpr int lowest_shell_failure = 126;  // a wrapper script reports a crash from here up

/// Writes a global's type and constant, and reads the constant that is printed for it.
using Writer = std::function<std::string(const Case&)>;
using Reader = std::function<void(std::string_view constant, const Case&, Result&)>;

std::string typed(Type type, std::string_view constant) {
  return std::format("{} {}", ir_type(type).name, constant);
}

std::string as_integer(Type type, std::string_view constant) {
  return std::format("i{0} bitcast ({1} to i{0})", format_of(type).width, typed(type, constant));
}

/// As LLVM prints an integer.
std::string signed_integer(Type type, Bits bits) {
  const int unused = 128 - format_of(type).width;
  return std::format("i{} {}", format_of(type).width,
                     static_cast<__int128_t>(bits.value << unused) >> unused);
}

std::string from_integer(const Case& item) {
  return std::format("bitcast ({} to {})", signed_integer(item.type, item.bits),
                     ir_type(item.type).name);
}

/// The literal that leaves the parser least to do. It is in lower case, which no printer is, so
/// that a command cannot pass by copying it.
std::string plainest_literal(Syntax syntax, const Case& item) {
  std::string text;
  if (syntax == Syntax::llvm22) {
    append_legacy_bits(text, item.type, item.bits);
  } else if (syntax == Syntax::llvm23) {
    append_raw_bits(text, item.type, item.bits);
  } else if (is_rfc_number(item.format(), item.bits)) {
    append_hex_float(text, item.format(), item.bits);
  } else {
    text = format_literal(syntax, item.type, item.bits);
  }
  std::string lower = to_lower(text);
  if (syntax == Syntax::llvm22 && ir_type(item.type).prefix != 0) lower[2] = text[2];
  return lower;
}

/// Part of a global's name, so that an answer is never taken for another case's.
std::string tag_of(const Case& item) {
  const std::uint64_t text = std::hash<std::string>()(item.text);
  return std::format(".{:016x}",
                     Random::mix(Random::mix(item.bits.high()) ^ item.bits.low()) ^ text);
}

/// "@v1.tag = global float 1.0, align 4 ; note" gives "1.0".
std::optional<std::string_view> constant_in(std::string_view line) {
  constexpr std::string_view keyword = " global ";
  const std::size_t at = line.find(keyword);
  if (!line.starts_with("@v") || at == std::string_view::npos) return std::nullopt;
  line = trim(line.substr(at + keyword.size()));
  line = line.substr(0, line.find_first_of(",;"));
  return trim(line.substr(std::min(line.find(' '), line.size())));
}

Probe module_probe(const Writer& write, const Reader& read) {
  Probe probe;
  probe.embeds = globals_per_module;
  probe.framing = Framing::exit_only;
  probe.files = [write](std::span<const Case> cases) {
    std::string text;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      text += std::format("@v{:04}{} = global {}, align 1\n", index, tag_of(cases[index]),
                          write(cases[index]));
    }
    return std::vector<SourceFile>{{"probe.ll", text}};
  };
  probe.decode = [read](std::string_view lines, const Case& item, Result& out) {
    const std::string_view line = trim(lines.substr(lines.rfind('\n') + 1));
    const std::optional<std::string_view> constant = constant_in(line);
    if (!constant) return false;
    if (line.contains(tag_of(item))) {
      read(*constant, item, out);
    } else {
      out.set(Result::Form::no_output, "the globals were renamed, dropped or put out of order");
    }
    return true;
  };
  return probe;
}

/// A probe whose cases are bits. Its run without cases has a zero of the type, so that a command
/// that lacks the type or bitcasts is found out by one run rather than one a case.
Probe bits_probe(Type type, const Writer& write, const Reader& read) {
  Probe probe = module_probe(write, read);
  probe.files = [files = probe.files, zero = Case{.type = type}](std::span<const Case> cases) {
    return files(cases.empty() ? std::span(&zero, 1) : cases);
  };
  return probe;
}

void read_text(std::string_view constant, const Case&, Result& out) {
  out.set(Result::Form::text, constant);
}

void read_integer(std::string_view constant, const Case& item, Result& out) {
  if (const std::optional<Uint128> value = parse_integer_constant(constant)) {
    out.set_bits(item.type, {*value & low_mask(item.format().width)});
  } else {
    out.set(Result::Form::not_delivered, "the bitcast was not folded");
  }
}

Reader literal_reader(Syntax syntax) {
  return [syntax](std::string_view constant, const Case& item, Result& out) {
    if (const std::optional<Bits> bits = parse_in_any_syntax(syntax, item.type, constant)) {
      out.set_bits(item.type, *bits);
    } else {
      read_text(constant, item, out);
    }
  };
}

bool reported_an_error(const Failure& failure) {
  return failure.ending.how == Ending::How::exited && failure.ending.code != 0 &&
         failure.ending.code < lowest_shell_failure;
}

Probe parse_probe(Syntax syntax, const Writer& write, const Reader& read) {
  Probe probe = module_probe(write, read);
  probe.goes_alone = [syntax](const Case& item) {
    return !parse_literal(syntax, item.type, item.text).accepted();
  };
  probe.interpret_failure = [](const Failure& failure, const Case& item, Result& out) {
    if (!reported_an_error(failure)) return false;
    out.set_error(refusal_in(failure.errors + failure.output, item, unexplained_refusal));
    return true;
  };
  return probe;
}

Probe print_probe(Type type, const Writer& write) {
  Probe probe = bits_probe(type, write, read_text);
  probe.interpret_failure = [](const Failure& failure, const Case&, Result& out) {
    if (!reported_an_error(failure)) return false;
    out.set(Result::Form::not_delivered, trim(failure.errors));
    return true;
  };
  return probe;
}

Transport bitcast_transport(Syntax syntax, Medium input, Type type) {
  const Probe echo = bits_probe(
      type, [](const Case& item) { return as_integer(item.type, from_integer(item)); },
      read_integer);
  if (input == Medium::bits) {
    return {
        "bitcasts",
        print_probe(type, [](const Case& item) { return typed(item.type, from_integer(item)); }),
        {{"bitcast in", Proof::Leg::input, false, echo, bit_samples(type)}}};
  }
  const auto write = [](const Case& item) { return as_integer(item.type, item.text); };
  return {"bitcasts",
          parse_probe(syntax, write, read_integer),
          {{"bitcast out", Proof::Leg::output, false, echo, bit_samples(type)}}};
}

Transport literal_transport(Syntax syntax, Medium input, Type type) {
  const Writer plainest = [syntax](const Case& item) {
    return typed(item.type, plainest_literal(syntax, item));
  };
  if (input == Medium::bits) {
    return {
        "literals",
        print_probe(type, plainest),
        {},
        std::format("{} printing apart from parsing: bits went in as hex literals", name_of(type))};
  }
  const auto write = [](const Case& item) { return typed(item.type, item.text); };
  const Probe echo = bits_probe(type, plainest, literal_reader(syntax));
  return {
      "literals",
      parse_probe(syntax, write, literal_reader(syntax)),
      {{dialect_name(syntax) + " literal out", Proof::Leg::output, false, echo, bit_samples(type)}},
      std::format("{} parsing apart from printing: bits came back as printed literals",
                  name_of(type))};
}

}  // namespace

std::vector<Transport> module_transports(Syntax syntax, Medium input, Type type) {
  if (type == Type::ppc128) return {literal_transport(syntax, input, type)};
  return {bitcast_transport(syntax, input, type), literal_transport(syntax, input, type)};
}

std::vector<Repro> module_repros(Syntax syntax, const Case& item, const Result& expected) {
  const auto repro = [](std::string_view written, std::string_view printed) {
    const auto global = [](std::string_view constant) {
      return constant.empty() ? "" : std::format("@v = global {}, align 1\n", constant);
    };
    return Repro{{"repro.ll", global(written)}, global(printed)};
  };
  if (item.surface->input == Medium::bits) {
    const std::string printed = typed(item.type, expected.text);
    std::vector<Repro> repros = {repro(typed(item.type, plainest_literal(syntax, item)), printed)};
    if (item.type != Type::ppc128) {
      repros.push_back(repro(typed(item.type, from_integer(item)), printed));
    }
    return repros;
  }
  const std::string written = typed(item.type, item.text);
  if (expected.form != Result::Form::bits) return {repro(written, "")};
  std::vector<Repro> repros;
  if (item.type != Type::ppc128) {
    repros.push_back(
        repro(as_integer(item.type, item.text), signed_integer(item.type, expected.bits)));
  }
  repros.push_back(
      repro(written, typed(item.type, format_literal(syntax, item.type, expected.bits))));
  return repros;
}

std::string module_body(std::string_view output) {
  std::string body;
  for (const std::string_view line : split(output, '\n')) {
    if (trim(line).empty() || line.starts_with("; ModuleID = ") ||
        line.starts_with("source_filename = ")) {
      continue;
    }
    body.append(line) += '\n';
  }
  return body;
}

}  // namespace reprdiff::llvm

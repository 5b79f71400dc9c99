#include "dialects/mbasic/transports.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "dialects/mbasic/decode.hpp"
#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/payload.hpp"
#include "dialects/mbasic/programs.hpp"
#include "dialects/mbasic/references.hpp"
#include "dialects/mbasic/source.hpp"

namespace reprdiff::mbasic {
namespace {

/// A pair of legs, and whether it is limited to the numbers that an IEEE double holds.
struct Legs {
  std::string_view name;
  Fetch fetch;
  Send send;
  bool only_ieee = false;
};

constexpr Legs by_file{"file", Fetch::file, Send::bytes};
constexpr Legs by_bytes{"bytes", Fetch::bytes, Send::bytes};
constexpr Legs by_arithmetic{"arithmetic", Fetch::arithmetic, Send::arithmetic};
constexpr Legs by_ieee_arithmetic{"53-bit arithmetic", Fetch::arithmetic, Send::arithmetic, true};

Probe make_probe(const Recipe& recipe, const Legs& legs, bool is_typed_in) {
  Probe probe{.embeds = capacity(recipe), .end_of_input = closing_commands()};
  probe.files = [recipe](std::span<const Case> cases) {
    std::vector<SourceFile> files = data_files(recipe, cases);
    files.insert(files.begin(), as_source_file(probe_program(recipe, cases)));
    return files;
  };
  if (is_typed_in || recipe.routine.intake == Intake::keyboard) {
    probe.encode = [recipe, is_typed_in](std::span<const Case> cases, std::string& input) {
      if (is_typed_in) input += probe_program(recipe, cases);
      input += typed_answers(recipe, cases);
    };
  }
  probe.decode = [recipe](std::string_view lines, const Case& item, Result& out) {
    return (recipe.echoes ? decode_echo : decode_conversion)(recipe, lines, item, out);
  };
  if (legs.only_ieee) {
    probe.can_carry = [intake = recipe.routine.intake](const Case& item) {
      return std::ranges::all_of(payload_of(intake, item).numbers, fits_ieee);
    };
  }
  if (recipe.echoes) return probe;

  probe.interpret_failure = [recipe](const Failure& failure, const Case&, Result& out) {
    return decode_error(recipe, failure, out);
  };
  probe.goes_alone = stops_the_program;
  return probe;
}

std::vector<Case> text_samples() {
  std::vector<Case> samples;
  for (const char* text : {"1.5E-3", " -1 2 ", "&hFf", "1,2:3'4", "1d+5#!%"}) {
    samples.push_back({.text = text});
  }
  samples.push_back({.text = std::string(max_text_length, '7')});
  return samples;
}

/// Numbers of the type, with arguments that fit the surface.
std::vector<Case> number_samples(Intake intake, Type type, const Legs& legs) {
  std::vector<Case> samples = bit_samples(type);
  for (Case& sample : samples) {
    if (legs.only_ieee && type == Type::mbf64) sample.bits.value &= ~low_mask(3);
    if (intake == Intake::number_and_format) sample.args = {" **$#,#.#^^^^-:_\\"};
    if (intake == Intake::operation) set_operation(sample, {'/', type, sample.bits, type});
  }
  return samples;
}

/// Bytes are always checked against arithmetic: an IEEE clone's MKD$ undoes its own CVD.
std::vector<Proof> proofs(const Routine& routine, const Legs& legs, bool is_typed_in) {
  std::vector<Proof> result;
  if (routine.intake <= Intake::text) {
    const Recipe echo{
        {.intake = routine.intake, .left = routine.left}, legs.fetch, Send::arithmetic, true};
    const bool is_text = routine.intake == Intake::text;
    result.push_back(
        {std::format("mbasic {} in {}", legs.name, std::to_underlying(routine.intake)),
         Proof::Leg::input, is_text, make_probe(echo, legs, is_typed_in),
         is_text ? text_samples() : number_samples(routine.intake, routine.type, legs)});
  }
  if (routine.gives_bits) {
    const Recipe echo{{.left = "X#"}, Fetch::arithmetic, legs.send, true};
    result.push_back({std::format("mbasic {} out", legs.name), Proof::Leg::output, false,
                      make_probe(echo, legs, is_typed_in),
                      number_samples(Intake::number, Type::mbf64, legs)});
  }
  return result;
}

}  // namespace

std::vector<Transport> transports(const Routine& routine, const Implementation& implementation) {
  const bool is_typed_in = !implementation.takes_source();
  // Only a program that runs beside its files can name them.
  const Legs& fastest = implementation.runs_in_probe_folder ? by_file : by_bytes;
  std::vector<Transport> result;
  const auto offer = [&](const Legs& legs, bool sees_types, std::string limits) {
    const Recipe recipe{routine, legs.fetch, legs.send, false, sees_types};
    result.push_back({std::string(legs.name), make_probe(recipe, legs, is_typed_in),
                      proofs(routine, legs, is_typed_in), std::move(limits)});
  };

  const bool is_literal = routine.intake == Intake::literal;
  const bool sends_doubles = routine.intake == Intake::operation ||
                             (routine.intake < Intake::operation && routine.type == Type::mbf64);
  offer(fastest, is_literal, "");
  offer(by_arithmetic, is_literal, "");
  offer(by_ieee_arithmetic, is_literal,
        sends_doubles ? "doubles of more than 53 bits, which the subject cannot hold" : "");
  if (is_literal) {
    for (const Legs& legs : {fastest, by_arithmetic, by_ieee_arithmetic}) {
      offer(legs, false, "a literal's type, since the subject divides singles as it does doubles");
    }
  }
  return result;
}

}  // namespace reprdiff::mbasic

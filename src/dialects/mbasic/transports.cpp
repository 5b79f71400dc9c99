#include "dialects/mbasic/transports.hpp"

#include <algorithm>
#include <format>

#include "dialects/mbasic/decode.hpp"
#include "dialects/mbasic/operation.hpp"
#include "dialects/mbasic/payload.hpp"
#include "dialects/mbasic/programs.hpp"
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
  if (is_typed_in) {
    probe.encode = [recipe](std::span<const Case> cases, std::string& input) {
      input += probe_program(recipe, cases);
    };
  }
  probe.decode = [recipe](std::string_view lines, const Case& item, Result& out) {
    return (recipe.echoes ? decode_echo : decode_conversion)(recipe, lines, item, out);
  };
  if (legs.only_ieee) {
    probe.can_carry = [id = recipe.surface](const Case& item) {
      return std::ranges::all_of(payload_of(id, item).numbers, fits_ieee);
    };
  }
  if (recipe.echoes) return probe;

  probe.interpret_failure = [recipe](const Failure& failure, const Case&, Result& out) {
    return decode_error(recipe, failure, out);
  };
  if (recipe.surface == SurfaceId::print || recipe.surface == SurfaceId::str) return probe;
  probe.goes_alone = [id = recipe.surface](const Case& item) {
    thread_local Result expected;
    answer(id, item, expected);
    return expected.form == Result::Form::error;
  };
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
std::vector<Case> number_samples(SurfaceId id, Type type, const Legs& legs) {
  std::vector<Case> samples = bit_samples(type);
  for (Case& sample : samples) {
    if (legs.only_ieee && type == Type::mbf64) sample.bits.value &= ~low_mask(3);
    if (id == SurfaceId::print_using) sample.args = {" **$#,#.#^^^^-:_\\"};
    if (id == SurfaceId::arith) set_operation(sample, {'/', type, sample.bits, type});
  }
  return samples;
}

/// Bytes are always checked against arithmetic: an IEEE clone's MKD$ undoes its own CVD.
std::vector<Proof> proofs(SurfaceId id, Type type, const Legs& legs, bool is_typed_in) {
  std::vector<Proof> result;
  if (id != SurfaceId::literal) {
    const SurfaceId shape = id == SurfaceId::str ? SurfaceId::print : id;
    const Recipe echo{shape, type, legs.fetch, Send::arithmetic, true};
    const bool is_text = id == SurfaceId::val;
    result.push_back({std::format("mbasic {} in {}", legs.name, static_cast<int>(shape)),
                      Proof::Leg::input, is_text, make_probe(echo, legs, is_typed_in),
                      is_text ? text_samples() : number_samples(id, type, legs)});
  }
  if (gives_bits(id)) {
    const Recipe echo{SurfaceId::print, Type::mbf64, Fetch::arithmetic, legs.send, true};
    result.push_back({std::format("mbasic {} out", legs.name), Proof::Leg::output, false,
                      make_probe(echo, legs, is_typed_in),
                      number_samples(SurfaceId::print, Type::mbf64, legs)});
  }
  return result;
}

}  // namespace

std::vector<Transport> transports(SurfaceId id, const Implementation& implementation, Type type) {
  const bool is_typed_in = !implementation.takes_source();
  // Only a program that runs beside its files can name them.
  const Legs& fastest = implementation.runs_in_probe_folder ? by_file : by_bytes;
  std::vector<Transport> result;
  const auto offer = [&](const Legs& legs, bool sees_types, std::string limits) {
    const Recipe recipe{id, type, legs.fetch, legs.send, false, sees_types};
    result.push_back({std::string(legs.name), make_probe(recipe, legs, is_typed_in),
                      proofs(id, type, legs, is_typed_in), std::move(limits)});
  };

  const bool is_literal = id == SurfaceId::literal;
  const bool sends_doubles = id == SurfaceId::arith || (!gives_bits(id) && type == Type::mbf64);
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

#include "manifest/wiring.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <set>
#include <utility>

#include "cases/table.hpp"
#include "number/exact.hpp"
#include "util/text.hpp"

namespace reprdiff::manifest {
namespace {

bool can_share(const Wording& a, const Wording& b) {
  const auto names = &FileTemplates::value_type::first;
  return a.group == b.group && a.environment == b.environment &&
         a.constants.empty() == b.constants.empty() &&
         std::ranges::contains(a.constants, "x") == std::ranges::contains(b.constants, "x") &&
         std::ranges::equal(a.files, b.files, {}, names, names);
}

/// The expression of the first form, if it is one line and needs no constant to be written.
std::string construct_of(const Manifest& manifest, const TransportSpec& transport,
                         const Variant& variant) {
  if (variant.has_constants()) return "";
  const Routine routine{variant};
  try {
    const std::string code =
        manifest.evaluate("expression", scope_of_routine(manifest, &transport, routine))
            .value_or("");
    return code.contains('\n') ? "" : code;
  } catch (const MissingVariable&) {
    return "";
  }
}

std::string limits_of(const Variant& variant, const TransportSpec& transport) {
  const std::string& own = variant.wording().limits;
  return own.empty() && variant.result().is_real() ? transport.limits : own;
}

}  // namespace

std::vector<Case> proof_samples(const ValueType& type) {
  using Kind = ValueType::Kind;
  if (type.kind == Kind::bits) return bit_samples(type.type);
  std::vector<std::string> texts = {"", "-1.5e+10", " \t1_0 ", "\\u0041\"'|",
                                    std::string(300, '7')};
  if (type.kind == Kind::bigint) {
    texts = {"0", "1", "-1", "4294967296", "-9007199254740993", power(7, 100).get_str()};
  } else if (type.kind == Kind::bytes) {
    texts.insert(texts.end(), {std::string("\0\n\r", 3), "\x80\xC3\xFF"});
  } else if (type.name != "text") {
    texts.insert(texts.end(), {"a\u00E9\u20AC", "\U0001F600"});
  }
  std::vector<Case> samples;
  for (const std::string& text : texts) samples.push_back({.type = type.type, .text = text});
  return samples;
}

Wirer::Wirer(ManifestPointer manifest, Hooks hooks)
    : manifest_(std::move(manifest)), hooks_(std::move(hooks)) {}

const SurfaceHooks& Wirer::hooks_of(const SurfaceSpec& surface) const {
  const auto found = hooks_.surfaces.find(surface.name);
  return found == hooks_.surfaces.end() ? no_hooks_ : found->second;
}

void Wirer::describe(const SurfaceSpec& spec, const Surface& surface) {
  surfaces_[&spec] = surface;
}

std::vector<Variant> Wirer::companions(const Variant& variant, const TransportSpec& transport,
                                       Sharing sharing) const {
  if (sharing >= Sharing::variant) return {variant};
  std::vector<Variant> found;
  for (const SurfaceSpec& surface : manifest_->surfaces) {
    if (&surface != variant.surface && (sharing != Sharing::group || !surfaces_.contains(&surface)))
      continue;
    for (std::size_t route = 0; route < surface.routes.size(); ++route) {
      if (sharing == Sharing::route && route != variant.route) continue;
      if (variant.fallback >= surface.routes[route].wordings.size()) continue;
      for (const Type type : surface.routes[route].types) {
        const Variant other{&surface, &hooks_of(surface), type, route, variant.fallback};
        if (can_share(other.wording(), variant.wording()) && other.suits(transport))
          found.push_back(other);
      }
    }
  }
  return found;
}

/// One case for each routine that the built-in table needs of a variant with constants.
std::vector<Case> Wirer::tabled_cases(const Variant& variant) {
  const std::vector<Case>& table = tables_.get(variant.surface, [&] {
    const Surface& surface = surfaces_.at(variant.surface);
    auto cases = std::make_unique<std::vector<Case>>();
    std::set<std::tuple<Type, int, std::string>> seen;
    read_built_in_table({{{&surface, surface.types}}, {&surface}}, [&](const Row& row) {
      const Variant own{variant.surface, variant.hooks, row.item.type, row.item.route};
      if (own.has_constants() &&
          seen.emplace(row.item.type, row.item.route, own.routine_key(row.item)).second) {
        cases->push_back(row.item);
      }
    });
    return cases;
  });
  std::vector<Case> cases;
  std::ranges::copy_if(table, std::back_inserter(cases), [&](const Case& item) {
    return item.type == variant.type && item.route == variant.route &&
           variant.can_express(*manifest_, item) &&
           !(variant.hooks->goes_alone && variant.hooks->goes_alone(item));
  });
  return cases;
}

/// A plain case, so that a route which never compiles is found to be missing at once.
std::vector<Case> Wirer::sample_cases(const Variant& variant) const {
  const Surface& surface = surfaces_.at(variant.surface);
  if (!variant.has_constants()) return {};
  Case item{&surface, variant.type, static_cast<std::uint8_t>(variant.route)};
  if (surface.input == Medium::bits) {
    item.bits = nearest(item.format(), Rational(1));
  } else {
    item.text = surface.input == Medium::text && is_real(item.type) ? "1.5" : "1";
  }
  for (const Args& args : surface.table_args.empty() ? std::vector<Args>(1) : surface.table_args) {
    item.args = args;
    if (fault_in(item).empty() && variant.can_express(*manifest_, item) &&
        !(variant.hooks->goes_alone && variant.hooks->goes_alone(item))) {
      return {item};
    }
  }
  return {};
}

/// Null if the routines with constants are too many for one program.
ProgramPointer Wirer::program_for(const Variant& variant, const TransportSpec& transport,
                                  Sharing sharing) {
  const std::vector<Variant> members = companions(variant, transport, sharing);
  const Variant& first = members.front();
  return programs_.get(
      {&transport, sharing, first.surface, first.type, first.route, first.fallback}, [&] {
        auto program = std::make_shared<Program>(*manifest_, transport);
        for (const Variant& member : members) {
          const bool is_tabled = member.has_constants() && sharing != Sharing::sample;
          program->add(member, is_tabled ? tabled_cases(member) : sample_cases(member));
          if (is_tabled && program->size() > transport.capacity)
            return std::make_unique<ProgramPointer>();
        }
        return std::make_unique<ProgramPointer>(program);
      });
}

/// From the widest to the narrowest. An interpreter gains nothing from a wide one.
std::vector<ProgramPointer> Wirer::programs_for(const Variant& variant,
                                                const TransportSpec& transport, bool is_compiled) {
  std::vector<ProgramPointer> programs;
  const bool shares = transport.shares && is_compiled && transport.wire != Wire::source;
  for (const Sharing sharing :
       {Sharing::group, Sharing::surface, Sharing::route, Sharing::variant, Sharing::sample}) {
    if (!shares && sharing != Sharing::sample) continue;
    const ProgramPointer program = program_for(variant, transport, sharing);
    if (!program || (program->size() == 0 && sharing != Sharing::sample)) continue;
    // The narrower of two with the same routines knows that it is lone.
    if (!programs.empty() && programs.back()->size() == program->size()) programs.pop_back();
    programs.push_back(program);
  }
  return programs;
}

std::vector<const ProofSpec*> Wirer::proofs_for(const Variant& variant,
                                                const TransportSpec& transport) const {
  std::vector<const ProofSpec*> proofs;
  const Input x = variant.inputs(0).front();
  const auto need = [&](const ValueType& type, bool is_output, bool is_required) {
    bool is_found = false;
    for (const ProofSpec& proof : transport.proofs) {
      if (proof.is_output != is_output || proof.type != type.name ||
          proof.has_constant() != (x.is_constant && !is_output)) {
        continue;
      }
      is_found = true;
      if (!std::ranges::contains(proofs, &proof)) proofs.push_back(&proof);
    }
    if (is_found || !is_required) return;
    throw Error("{}: \"proofs\" has no {} proof for {}, which {}.{} needs", transport.place,
                is_output ? "output" : "input", type.name, manifest_->name, variant.surface->name);
  };
  if (!x.is_constant || !pastes_source(variant)) need(x.type, false, !x.is_constant);
  need(variant.result(), true, variant.result().is_real());
  return proofs;
}

Proof Wirer::make_proof(const ProofSpec& proof, const TransportSpec& transport, bool is_shared) {
  const TransportSpec& host =
      *std::ranges::find(manifest_->transports, proof.host, &TransportSpec::name);
  const auto echo_of = [&](const ProofSpec& spec) {
    return Variant{&spec.echo, &hooks_.echoes, spec.echo.types.front(), 0, 0, &spec};
  };
  if (!echo_of(proof).suits(host)) {
    throw Error("{}: the \"types\" of the transport \"{}\" lack {} or {}", proof.echo.place,
                host.name, proof.type, proof.echo.returns);
  }
  const auto program_with = [&](auto is_wanted) {
    auto program = std::make_shared<Program>(*manifest_, host);
    for (const TransportSpec& any : manifest_->transports) {
      for (const ProofSpec& spec : any.proofs) {
        if (!is_wanted(spec)) continue;
        std::vector<Case> samples;
        if (spec.has_constant()) samples = proof_samples(value_type(spec.type, Type::str));
        std::erase_if(samples, [&](const Case& item) {
          return !echo_of(spec).can_express(*manifest_, item);
        });
        program->add(echo_of(spec), samples);
      }
    }
    return std::make_unique<ProgramPointer>(program);
  };
  const ProgramPointer program =
      !is_shared
          ? *program_with([&](const ProofSpec& spec) { return &spec == &proof; })
          : echoes_.get({&host, proof.has_constant()}, [&] {
              return program_with([&](const ProofSpec& spec) {
                return spec.host == host.name && spec.has_constant() == proof.has_constant() &&
                       echo_of(spec).suits(host);
              });
            });

  const ValueType type = value_type(proof.type, Type::str);
  Proof made{std::format("{} {} {}{}", manifest_->name, transport.name,
                         &proof - transport.proofs.data(), is_shared ? " shared" : ""),
             proof.is_output ? Proof::Leg::output : Proof::Leg::input,
             type.kind != ValueType::Kind::bits,
             make_probe(*manifest_, hooks_, program, echo_of(proof)), proof_samples(type)};
  if (hooks_.adapt_proof) hooks_.adapt_proof(made, transport.name);
  return made;
}

std::vector<Transport> Wirer::transports(const SurfaceSpec& surface,
                                         const Implementation& implementation, Type type,
                                         int route) {
  const bool is_compiled = !implementation.compile.empty();
  std::vector<Transport> offers;
  const std::size_t wordings = surface.routes.at(route).wordings.size();
  for (std::size_t fallback = 0; fallback < wordings; ++fallback) {
    const Variant variant{&surface, &hooks_of(surface), type, static_cast<std::size_t>(route),
                          fallback};
    for (const TransportSpec& transport : manifest_->transports) {
      if (!variant.suits(transport)) continue;
      const std::string construct = construct_of(*manifest_, transport, variant);
      const std::vector<ProgramPointer> programs = programs_for(variant, transport, is_compiled);
      for (const bool is_shared : {true, false}) {
        if (is_shared && !(is_compiled && transport.shares)) continue;
        std::vector<Proof> proofs;
        for (const ProofSpec* proof : proofs_for(variant, transport))
          proofs.push_back(make_proof(*proof, transport, is_shared));
        for (const ProgramPointer& program : programs) {
          offers.push_back({transport.name, make_probe(*manifest_, hooks_, program, variant),
                            proofs, limits_of(variant, transport), construct});
        }
      }
    }
  }
  return offers;
}

void Wirer::validate(const SurfaceSpec& surface) {
  if (!surfaces_.contains(&surface)) return;
  for (std::size_t route = 0; route < surface.routes.size(); ++route) {
    for (const Type type : surface.routes[route].types) {
      const std::vector<Transport> offers = transports(surface, {}, type, static_cast<int>(route));
      if (offers.empty()) {
        std::set<std::string> known;
        for (const TransportSpec& transport : manifest_->transports)
          known.insert_range(transport.types | std::views::keys);
        throw Error(
            "{}: no transport of {} can take {}, and the arguments, and give {}; its types are: {}",
            surface.place, manifest_->name, value_type(surface.input, type).name,
            value_type(surface.returns, type).name,
            join(std::ranges::to<std::vector>(known), ", "));
      }
      for (const Transport& offer : offers) {
        offer.probe.files({});
        for (const Proof& proof : offer.proofs) proof.echo.files({});
      }
    }
  }
}

}  // namespace reprdiff::manifest

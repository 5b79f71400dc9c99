#include "answer/probe_factory.hpp"

#include <algorithm>
#include <filesystem>

#include "answer/filter.hpp"
#include "answer/library_answerer.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

std::string digest_of(const std::vector<SourceFile>& files) {
  std::string all;
  for (const SourceFile& file : files) all += file.name + '\0' + file.content + '\0';
  return sha256(all);
}

void require_program(const Command& command, const Implementation& implementation) {
  if (command.empty() || command.front().contains('{') || implementation.runs_in_probe_folder)
    return;
  if (find_program(command.front(), implementation.directory)) return;
  throw CannotStart(command.front(), command.front().contains('/') ? "no such executable file"
                                                                   : "not found on PATH");
}

}  // namespace

ProbeFactory::ProbeFactory(Implementation implementation, HangPolicy hangs, std::string keep_folder)
    : implementation_(std::move(implementation)),
      hangs_(std::move(hangs)),
      keep_folder_(std::move(keep_folder)) {
  require_program(implementation_.compile, implementation_);
  if (!implementation_.is_library()) require_program(implementation_.run, implementation_);
}

void ProbeFactory::keep(const std::string& name, const std::vector<SourceFile>& files,
                        const Failure& failure) const {
  if (keep_folder_.empty()) return;
  std::string own_name = implementation_.name + "_" + name;
  std::ranges::replace_if(
      own_name, [](char c) { return !is_letter(c) && !is_digit(c) && c != '.' && c != '-'; }, '_');
  const std::filesystem::path folder = std::filesystem::path(keep_folder_) / own_name;
  write_sources(folder, files);
  write_file(folder / "output.txt",
             std::format(
                 "$ {}\n{}{}\n{}\n",
                 format_command(failure.in_compile ? implementation_.compile : implementation_.run),
                 failure.output, failure.errors, failure.ending.describe()));
}

std::string ProbeFactory::variant_of(const Probe& probe, Target target) const {
  const auto names = [&](std::string_view placeholder) {
    return mentions(implementation_.compile, placeholder) ||
           mentions(implementation_.run, placeholder);
  };
  const bool is_for_target = names("{surface}") || names("{type}");
  return (is_for_target ? target.surface->name + std::string(name_of(target.type)) : "") +
         join(probe.environment, "\n");
}

std::unique_ptr<ProbeDriver> ProbeFactory::driver_for(const Probe& probe, Target target) {
  const std::string variant = variant_of(probe, target);
  Implementation implementation = implementation_;
  implementation.environment.insert_range(implementation.environment.begin(), probe.environment);
  const auto has_kept = std::make_shared<std::atomic<bool>>();
  const auto builder = [this, implementation, target, variant, has_kept](
                           const std::vector<SourceFile>& files, bool is_reused) {
    const auto build = [&] {
      return std::make_shared<const Build>(implementation, files, hangs_.timeout,
                                           target.surface->name, name_of(target.type));
    };
    if (is_reused) {
      return builds_.get(digest_of(files) + variant,
                         [&] { return std::make_unique<std::shared_ptr<const Build>>(build()); });
    }
    std::shared_ptr<const Build> own = build();
    if (own->failure() && !has_kept->exchange(true))
      keep(target.name() + "/cases", files, *own->failure());
    return own;
  };
  return std::make_unique<ProbeDriver>(probe, builder, hangs_);
}

/// Many targets share one program, which is tried only once.
std::optional<Failure> ProbeFactory::try_out(ProbeDriver& driver, Target target,
                                             const std::string& name) {
  const Probe& probe = driver.probe();
  const std::vector<SourceFile> files = probe.files({});
  std::string key = digest_of(files) + variant_of(probe, target) + probe.end_of_input;
  if (probe.embeds != 0 && probe.encode) probe.encode({}, key);
  key += static_cast<char>(probe.framing);
  key += probe.embeds != 0 ? '1' : '0';
  const ProbeDriver::TryOut& result = try_outs_.get(key, [&] {
    auto first = std::make_unique<ProbeDriver::TryOut>(driver.try_out());
    if (first->failure) keep(name, files, *first->failure);
    return first;
  });
  driver.adopt(result);
  return result.failure;
}

const Echo& ProbeFactory::prove(const Proof& proof, Target target) {
  const Type type = proof.samples.at(0).type;
  return echoes_.get({proof.name, type}, [&] {
    auto echo =
        std::make_unique<Echo>(Echo{proof.leg, proof.carries_text, driver_for(proof.echo, target)});
    if (const std::optional<Failure> failure =
            try_out(*echo->driver, target, std::format("proof/{}/{}", proof.name, name_of(type)))) {
      echo->reason = describe(*failure);
    } else {
      echo->try_samples(proof.samples);
    }
    return echo;
  });
}

std::unique_ptr<Answerer> ProbeFactory::make(Target target, const Wiring& transports) {
  if (implementation_.model)
    return std::make_unique<ModelAnswerer>(implementation_.model, Version());
  if (implementation_.is_library()) return make_library_answerer(implementation_, target, hangs_);
  if (implementation_.is_filter) {
    const Transport filter = filter_transport();
    return std::make_unique<ProbeAnswerer>(driver_for(filter.probe, target),
                                           std::vector<const Echo*>(), Connection{filter.name});
  }
  std::unique_ptr<Answerer> best;
  double best_share = 0;
  Result absence;
  absence.set(Result::Form::not_delivered, "no transport fits this command");
  for (const Transport& transport : transports(implementation_, target.type, target.route)) {
    std::vector<const Echo*> echoes;
    double share = 1;
    for (const Proof& proof : transport.proofs) {
      const Echo& echo = *echoes.emplace_back(&prove(proof, target));
      share = std::min(share, echo.good_share);
      if (share > 0) continue;
      if (absence.form != Result::Form::unsupported) absence.text = echo.reason;
      break;
    }
    if (share <= best_share) continue;
    std::unique_ptr<ProbeDriver> driver = driver_for(transport.probe, target);
    if (const auto failure = try_out(*driver, target, target.name() + "/" + transport.name)) {
      const std::string construct = transport.construct.empty() ? "" : transport.construct + ": ";
      absence.set(Result::Form::unsupported, construct + describe(*failure));
      continue;
    }
    best_share = share;
    Connection connection{transport.name, digest_of(transport.probe.files({}))};
    if (!transport.limits.empty()) connection.limits = {transport.limits};
    best = std::make_unique<ProbeAnswerer>(std::move(driver), std::move(echoes), connection);
    if (share == 1) break;
  }
  if (best) return best;
  return std::make_unique<AbsentAnswerer>(absence.form, absence.text);
}

}  // namespace reprdiff

#include "answer/runner.hpp"

#include <algorithm>

#include "answer/conversation.hpp"
#include "answer/filter.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

using Form = Result::Form;

std::string digest_of(const std::vector<SourceFile>& files) {
  std::string all;
  for (const SourceFile& file : files) all += file.name + '\0' + file.content + '\0';
  return sha256(all);
}

bool came_back(const Echo& echo, const Case& sent, const Result& answer) {
  Result same;
  if (echo.carries_text) {
    same.start_text() = sent.text;
  } else {
    same.set_bits(sent.type, sent.bits);
  }
  return same_answer(same, answer);
}

/// An echo that cannot express a case says nothing of it. One that was given up on has failed.
bool is_beyond_the_echo(const Result& answer) {
  return answer.form == Form::untested && answer.text != given_up;
}

bool hides_negative_zero(const Case& sent, const Result& answer) {
  if (!answer.coarse) return false;
  const Unpacked value = unpack(sent.format(), sent.bits);
  return value.category == Category::zero && value.negative;
}

std::string describe_loss(const Echo& echo, const Case& sent, const Result& answer) {
  if (answer.form == Form::bits) {
    return std::format("{} came back as {}", format_bits(sent.format(), sent.bits),
                       format_bits(format_of(answer.type), answer.bits));
  }
  if (answer.form != Form::text) return answer.text;
  return std::format("{} came back as \"{}\"",
                     echo.carries_text ? '"' + printable(sent.text, 60) + '"'
                                       : format_bits(sent.format(), sent.bits),
                     printable(answer.text, 60));
}

void require_program(const Command& command, const Implementation& implementation) {
  if (command.empty() || command.front().contains('{') || implementation.runs_in_probe_folder)
    return;
  if (find_program(command.front(), implementation.directory)) return;
  throw CannotStart(command.front(), command.front().contains('/') ? "no such executable file"
                                                                   : "not found on PATH");
}

}  // namespace

bool Link::is_doubtful() const {
  return !std::ranges::all_of(echoes, [](const Echo* echo) { return echo->is_conclusive; });
}

void Link::excuse_undelivered(std::span<const Case> cases, std::span<const Result> expected,
                              std::span<Result> actual, std::span<const std::size_t> places) const {
  for (const Echo* echo : echoes) {
    const bool is_output = echo->leg == Proof::Leg::output;
    std::vector<Case> sent;
    std::vector<std::size_t> sent_places;
    for (const std::size_t at : places) {
      if (actual[at].form >= Form::unsupported) continue;
      if (is_output && (expected[at].form != Form::bits || actual[at].form != Form::bits)) continue;
      sent.push_back(is_output ? Case{.type = expected[at].type, .bits = expected[at].bits}
                               : cases[at]);
      sent_places.push_back(at);
    }
    const std::vector<Result> answers = echo->channel->answer(sent);
    for (std::size_t at = 0; at < sent.size(); ++at) {
      Result& verdict = actual[sent_places[at]];
      if (is_beyond_the_echo(answers[at])) continue;
      if (!came_back(*echo, sent[at], answers[at])) {
        verdict.set(Form::not_delivered, describe_loss(*echo, sent[at], answers[at]));
      } else if (!is_output && hides_negative_zero(sent[at], answers[at])) {
        verdict.set(Form::not_delivered, "the transport cannot show that the sign of zero arrived");
      }
    }
  }
}

BatchSource Link::answer(BatchSource source) const {
  if (channel) return converse(*channel, std::move(source));
  return [this, source = std::move(source)](std::size_t) {
    BatchPointer batch = source(full_batch_size);
    if (batch) std::ranges::fill(batch->answers(), absence);
    return batch;
  };
}

Runner::Runner(Implementation implementation, Seconds timeout)
    : implementation_(std::move(implementation)), timeout_(timeout) {
  require_program(implementation_.compile, implementation_);
  require_program(implementation_.run, implementation_);
}

std::unique_ptr<Channel> Runner::open_channel(const Probe& probe, const Surface& surface,
                                              Type type) {
  const auto names = [&](std::string_view placeholder) {
    return mentions(implementation_.compile, placeholder) ||
           mentions(implementation_.run, placeholder);
  };
  const std::string variant =
      names("{surface}") || names("{type}") ? surface.name + std::string(name_of(type)) : "";
  const auto builder = [this, &surface, type, variant](const std::vector<SourceFile>& files,
                                                       bool is_reused) {
    const auto build = [&] {
      return std::make_shared<const Build>(implementation_, files, timeout_, surface.name,
                                           name_of(type));
    };
    if (!is_reused) return build();
    return builds_.get(digest_of(files) + variant,
                       [&] { return std::make_unique<std::shared_ptr<const Build>>(build()); });
  };
  return std::make_unique<Channel>(probe, builder, timeout_);
}

const Echo& Runner::prove(const Proof& proof, const Surface& surface, Type type) {
  return echoes_.get({proof.name, proof.samples.at(0).type}, [&] {
    auto echo = std::make_unique<Echo>(
        Echo{proof.leg, proof.carries_text, open_channel(proof.echo, surface, type)});
    if (const std::optional<Failure> failure = echo->channel->try_out()) {
      echo->reason = describe(*failure);
      return echo;
    }
    const std::vector<Result> answers = echo->channel->answer(proof.samples);
    int good = 0;
    int bad = 0;
    bool is_blind = false;
    for (std::size_t at = 0; at < answers.size(); ++at) {
      const Case& sample = proof.samples[at];
      if (is_beyond_the_echo(answers[at])) continue;
      is_blind |= hides_negative_zero(sample, answers[at]);
      if (came_back(*echo, sample, answers[at])) {
        ++good;
      } else if (bad++ == 0) {
        echo->reason = describe_loss(*echo, sample, answers[at]);
      }
    }
    echo->good_share = good == 0 ? 0 : static_cast<double>(good) / (good + bad);
    echo->is_conclusive = bad == 0 && !is_blind;
    return echo;
  });
}

void Runner::choose(const std::vector<Transport>& transports, const Surface& surface, Type type,
                    Link& link) {
  double best_share = 0;
  link.absence.set(Form::not_delivered, "no transport fits this command");
  for (const Transport& transport : transports) {
    std::vector<const Echo*> echoes;
    double share = 1;
    for (const Proof& proof : transport.proofs) {
      const Echo& echo = *echoes.emplace_back(&prove(proof, surface, type));
      share = std::min(share, echo.good_share);
      if (share > 0) continue;
      if (link.absence.form != Form::unsupported) link.absence.text = echo.reason;
      break;
    }
    if (share <= best_share) continue;
    std::unique_ptr<Channel> channel = open_channel(transport.probe, surface, type);
    if (const std::optional<Failure> failure = channel->try_out()) {
      link.absence.set(Form::unsupported, describe(*failure));
      continue;
    }
    best_share = share;
    link.transport = transport.name;
    link.limits = transport.limits;
    link.probe_sha256 = digest_of(transport.probe.files({}));
    link.channel = std::move(channel);
    link.echoes = std::move(echoes);
    if (share == 1) break;
  }
}

const Link& Runner::link(const Surface& surface, Type type, int route, const Wiring& transports) {
  std::string name = std::format("{}/{}", surface.name, name_of(type));
  if (!surface.routes.empty()) name += "/" + surface.routes.at(route);
  return links_.get(name, [&] {
    auto link = std::make_unique<Link>(Link{name});
    if (implementation_.is_filter) {
      const Transport filter = filter_transport();
      link->transport = filter.name;
      link->channel = open_channel(filter.probe, surface, type);
    } else {
      choose(transports(implementation_, type, route), surface, type, *link);
    }
    return link;
  });
}

std::vector<const Link*> Runner::links() const {
  std::vector<const Link*> all;
  links_.for_each([&](const Link& link) { all.push_back(&link); });
  return all;
}

}  // namespace reprdiff

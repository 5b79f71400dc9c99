#include "compare/session.hpp"

#include <algorithm>

#include "dialects/registry.hpp"
#include "report/report.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"
#include "util/text.hpp"

namespace reprdiff {
namespace {

Backend in_process(const Reference& reference, Version version) {
  return {.model = reference, .version = version};
}

Backend never_answering(const std::string& reason) {
  return {.model = [reason](const Case&, Version, Result& out) {
    out.set(Result::Form::untested, reason);
  }};
}

/// Answers with the surface of the same last name in another dialect.
Backend counterpart_in(const Dialect& dialect, const Surface& surface) {
  const Surface* other = find_surface(dialect.name + surface.name.substr(surface.name.find('.')));
  const std::string reason = dialect.name + " has no such case";
  if (other == nullptr || other->input != surface.input) return never_answering(reason);
  return {.model = [other, reason](const Case& original, Version, Result& out) {
    Case item = original;
    item.surface = other;
    item.route = 0;
    if (std::ranges::count(other->types, item.type) == 0 || !fault_in(item).empty()) {
      return out.set(Result::Form::untested, reason);
    }
    other->reference(item, {}, out);
  }};
}

void refuse_the_oracle(const Oracle& oracle, const Implementation& subject) {
  if (!oracle.missing.empty() || oracle.model) return;
  const auto is_subject = [&](const Implementation& other) {
    return is_same_implementation(other, subject);
  };
  if (is_subject(oracle.implementation) || std::ranges::any_of(oracle.aliases, is_subject)) {
    throw Error("the subject is the oracle itself ({}), so a pass would prove nothing",
                oracle.description);
  }
}

}  // namespace

Session::Session(SessionOptions options)
    : options_(std::move(options)),
      reference_(
          "reference", [this](const Surface& surface) { return reference_backend(surface); },
          options_.jobs),
      oracle_(
          "oracle", [this](const Surface& surface) { return oracle_backend(surface); },
          options_.jobs) {}

const Oracle& Session::oracle_of(const Dialect& dialect) {
  return oracles_.get(&dialect, [&] {
    auto oracle = std::make_unique<Oracle>();
    if (options_.against != nullptr) {
      oracle->description = "the " + options_.against->name + " reference";
    } else if (options_.uses_oracles) {
      *oracle = dialect.find_oracle(options_.oracle_settings);
      oracle->implementation.is_oracle = true;
    } else {
      oracle->missing = "--oracle none was given";
    }
    if (options_.requires_oracles && !oracle->missing.empty()) {
      throw Error("--require-oracle: no oracle for {}: {}", dialect.name, oracle->missing);
    }
    return oracle;
  });
}

Runner& Session::oracle_runner(const Dialect& dialect) {
  // A timeout chosen for the subject must not make a loaded machine lose its oracle.
  const Seconds timeout = std::max(options_.timeout, SessionOptions().timeout);
  return runners_.get(&dialect, [&] {
    return std::make_unique<Runner>(oracle_of(dialect).implementation, timeout);
  });
}

Backend Session::reference_backend(const Surface& surface) {
  return in_process(surface.reference,
                    surface.follows_version ? oracle_of(dialect_of(surface)).version : Version{});
}

Backend Session::oracle_backend(const Surface& surface) {
  if (options_.against != nullptr) return counterpart_in(*options_.against, surface);
  const Dialect& dialect = dialect_of(surface);
  const Oracle& oracle = oracle_of(dialect);
  if (!oracle.missing.empty()) return never_answering("no oracle");
  return oracle.model ? in_process(oracle.model, oracle.version) : Backend{&oracle_runner(dialect)};
}

Provenance Session::oracle_provenance(const Dialect& dialect) {
  const Oracle& oracle = oracle_of(dialect);
  if (!oracle.missing.empty()) return {.name = "reference"};
  Provenance provenance;
  if (options_.against == nullptr && !oracle.model)
    provenance = provenance_of(oracle_runner(dialect));
  provenance.name = options_.against != nullptr ? options_.against->name : dialect.oracle_name;
  provenance.version = oracle.description;
  if (!oracle.file.empty() && !provenance.files.contains(oracle.file))
    provenance.files[oracle.file] = sha256_of_file(oracle.file);
  return provenance;
}

Subject::Subject(Session& session, const Implementation& implementation, const Selection& selection,
                 bool is_judged)
    : party_(
          implementation.name,
          [this](const Surface& surface) { return Backend{&runners_.at(&dialect_of(surface))}; },
          session.options().jobs) {
  if (implementation.is_filter && selection.chosen.size() > 1 &&
      !mentions(implementation.run, "{surface}")) {
    throw Error("a filter answers one surface, such as {}; select one, or pass it {{surface}}",
                selection.chosen.front().surface->name);
  }
  for (const Dialect* dialect : dialects_in(selection)) {
    Implementation adapted = implementation;
    if (!adapted.is_filter && dialect->adapt_subject) {
      dialect->adapt_subject(adapted);
    } else if (!adapted.is_filter && !adapted.takes_source()) {
      throw Error(
          "the command needs {{src}} where the probe's source file goes, as in --run '{} {{src}}'; "
          "for a program that reads one case a line, use --filter",
          adapted.run.front());
    }
    runners_.try_emplace(dialect, adapted, session.options().timeout);
    if (is_judged) refuse_the_oracle(session.oracle_of(*dialect), adapted);
  }
}

const Implementation& Subject::implementation_for(const Dialect& dialect) const {
  return runners_.at(&dialect).implementation();
}

Provenance Subject::provenance() const {
  Provenance all;
  for (const auto& [dialect, runner] : runners_) {
    Provenance one = provenance_of(runner);
    one.probes.merge(all.probes);
    all = std::move(one);
  }
  return all;
}

std::vector<std::string> Subject::limits() const {
  std::vector<std::string> lines;
  for (const auto& [dialect, runner] : runners_) {
    for (const Link* link : runner.links()) {
      if (!link->limits.empty()) add_once(lines, link->limits);
    }
  }
  return lines;
}

}  // namespace reprdiff

#include "compare/session.hpp"

#include <algorithm>

#include "dialects/registry.hpp"
#include "util/error.hpp"
#include "util/hash.hpp"

namespace reprdiff {
namespace {

std::unique_ptr<Answerer> never_answering(const std::string& reason) {
  return std::make_unique<AbsentAnswerer>(Result::Form::untested, reason);
}

/// Answers with the surface of the same last name in another dialect.
std::unique_ptr<Answerer> counterpart_in(const Dialect& dialect, const Surface& surface) {
  const Surface* other = find_surface(dialect.name + surface.name.substr(surface.name.find('.')));
  const std::string reason = dialect.name + " has no such case";
  if (other == nullptr || other->input != surface.input || !other->reference)
    return never_answering(reason);
  const auto model = [other, reason](const Case& original, Version, Result& out) {
    Case item = original;
    item.surface = other;
    item.route = 0;
    if (!std::ranges::contains(other->types, item.type) || !fault_in(item).empty())
      return out.set(Result::Form::untested, reason);
    other->reference(item, {}, out);
  };
  return std::make_unique<ModelAnswerer>(model, Version());
}

}  // namespace

Session::Session(SessionOptions options)
    : options_(std::move(options)),
      reference_("reference", std::bind_front(&Session::make_reference, this), options_.jobs),
      oracle_("oracle", std::bind_front(&Session::make_oracle, this), options_.jobs) {}

const Oracle& Session::oracle_of(const Dialect& dialect) {
  return oracles_.get(&dialect, [&] {
    auto oracle = std::make_unique<Oracle>();
    if (options_.against != nullptr) {
      oracle->description = "the " + options_.against->name + " reference";
    } else if (options_.uses_oracles) {
      *oracle = dialect.find_oracle(options_.oracle_settings);
      oracle->implementation.is_oracle = true;
      oracle->implementation.memory_limit =
          options_.memory_limit == 0
              ? 0
              : std::max(options_.memory_limit, SessionOptions().memory_limit);
    } else {
      oracle->missing = "--oracle none was given";
    }
    if (options_.requires_oracles && !oracle->missing.empty())
      throw Error("--require-oracle: no oracle for {}: {}", dialect.name, oracle->missing);
    return oracle;
  });
}

bool Session::oracle_lacks(const Surface& surface, Type type) {
  return std::ranges::contains(oracle_of(dialect_of(surface)).lacked_types, type);
}

Selection Session::testable(Selection selection) {
  for (Selected& selected : selection.chosen)
    std::erase_if(selected.types, [&](Type type) { return oracle_lacks(*selected.surface, type); });
  std::erase_if(selection.chosen, [](const Selected& selected) { return selected.types.empty(); });
  if (selection.chosen.empty())
    throw Error(
        "the oracle on this machine has none of these types; --oracle none does without it");
  return selection;
}

std::unique_ptr<Answerer> Session::make_reference(Target target) {
  const Surface& surface = *target.surface;
  if (!surface.reference) return never_answering("there is no reference for them");
  return std::make_unique<ModelAnswerer>(
      surface.reference,
      surface.follows_version ? oracle_of(dialect_of(surface)).version : Version());
}

const DirectAnswerer& Session::reference_for(Target target) const {
  return dynamic_cast<const DirectAnswerer&>(reference_.of(target));
}

std::unique_ptr<Answerer> Session::make_oracle(Target target) {
  if (options_.against != nullptr) return counterpart_in(*options_.against, *target.surface);
  const Dialect& dialect = dialect_of(*target.surface);
  const Oracle& oracle = oracle_of(dialect);
  if (!oracle.missing.empty()) return never_answering("no oracle");
  if (oracle_lacks(*target.surface, target.type))
    return never_answering("the oracle lacks the type");
  if (oracle.model) return std::make_unique<ModelAnswerer>(oracle.model, oracle.version);
  ProbeFactory& factory = factories_.get(&dialect, [&] {
    // A timeout chosen for the subject must not make a loaded machine lose its oracle.
    const HangPolicy hangs{std::max(options_.timeout, SessionOptions().timeout)};
    return std::make_unique<ProbeFactory>(oracle.implementation, hangs, options_.keep_folder);
  });
  return factory.make(target, conversion_of(*target.surface).transports);
}

Provenance Session::oracle_provenance(const Dialect& dialect) {
  const Oracle& oracle = oracle_of(dialect);
  if (!oracle.missing.empty()) return {.name = "reference"};
  std::map<std::string, Connection> connections = oracle_.connections();
  std::erase_if(connections,
                [&](const auto& entry) { return !entry.first.starts_with(dialect.name + "."); });
  Provenance provenance = provenance_of(oracle.implementation, connections);
  provenance.name = options_.against != nullptr ? options_.against->name : dialect.oracle_name;
  provenance.version = oracle.description;
  std::vector<std::string> files = oracle.other_files;
  if (!oracle.file.empty()) files.push_back(oracle.file);
  for (const std::string& file : files) {
    if (!provenance.files.contains(file)) provenance.files[file] = sha256_of_file(file);
  }
  return provenance;
}

}  // namespace reprdiff

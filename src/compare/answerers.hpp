#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "answer/answerer.hpp"
#include "util/once_map.hpp"

namespace reprdiff {

/// The reference, the oracles or a subject: an answerer for each target, made on first use. Any
/// number of threads may ask.
class Answerers {
 public:
  using Make = std::function<std::unique_ptr<Answerer>(Target)>;

  Answerers(std::string name, Make make, int jobs, bool has_routes = true)
      : name_(std::move(name)), make_(std::move(make)), jobs_(jobs), has_routes_(has_routes) {}

  const std::string& name() const { return name_; }
  int jobs() const { return jobs_; }
  /// False for a filter or a library, which has one way in and no other surface to consult.
  bool has_routes() const { return has_routes_; }

  const Answerer& of(Target target) const;

  /// Answers any mix of cases, in parallel, and compares nothing.
  std::vector<Result> ask(std::span<const Case> cases) const;

  /// Those of the answerers so far, by Target::name(). No other thread may be asking.
  std::map<std::string, Connection> connections() const;

 private:
  std::string name_;
  Make make_;
  int jobs_;
  bool has_routes_;
  mutable OnceMap<Target, Answerer> answerers_;
};

}  // namespace reprdiff

#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "manifest/routine.hpp"

namespace reprdiff::manifest {

/// The routines of one probe, numbered in the order in which they were added.
class Program {
 public:
  /// The manifest and the transport must outlive it.
  Program(const Manifest& manifest, const TransportSpec& transport)
      : manifest_(manifest), transport_(transport) {}

  /// Adds a routine for each form, or if the variant has constants, those that `cases` need.
  void add(const Variant& variant, std::span<const Case> cases = {});

  const TransportSpec& transport() const { return transport_; }
  std::size_t size() const { return routines_.size(); }
  bool has(const Variant& variant) const;
  /// The number of the first form of a variant without constants.
  std::size_t first_number(const Variant& variant) const;
  /// For a variant with constants: the routine that answers the case, if there is one.
  std::optional<std::size_t> number_for(const Variant& variant, const Case& item) const;

  /// The probe and the files beside it. `input` is for the wire `source`. Throws Error for a bad
  /// template.
  std::vector<SourceFile> files(std::string_view input) const;
  /// The same with a batch of no cases, made once.
  const std::vector<SourceFile>& files() const;

 private:
  struct Member {
    Variant variant;
    std::size_t first;
    std::map<std::string, std::size_t> numbers;  ///< by Variant::routine_key()
  };

  const Member& member_for(const Variant& variant) const;
  std::optional<std::vector<Scope>> list_named(std::string_view name, std::string_view input) const;

  const Manifest& manifest_;
  const TransportSpec& transport_;
  std::vector<Member> members_;
  std::vector<Routine> routines_;
  mutable std::mutex mutex_;
  mutable std::vector<SourceFile> files_;
};

using ProgramPointer = std::shared_ptr<const Program>;

/// The probe that puts a variant's cases to a program which holds it. A batch with other constants
/// gets a program of its own.
Probe make_probe(const Manifest& manifest, const Hooks& hooks, ProgramPointer program,
                 const Variant& variant);

}  // namespace reprdiff::manifest

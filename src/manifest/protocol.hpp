#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "manifest/hooks.hpp"
#include "manifest/inputs.hpp"

// What goes to a probe and what comes back, as "The protocol" in docs/manifests.md has it.

namespace reprdiff::manifest {

/// Ends each line on the wire `source`, where a line may hold any text. UTF-8 never has this byte.
inline constexpr char source_line_end = '\xFF';

/// One input on its way to a probe.
struct Field {
  /// Says whether the input could be sent so.
  std::function<bool(const Case&, std::string& out)> append;
  bool can_fail = false;
  bool is_text = false;
};

/// `encoding` overrides the type's, unless it is empty. Throws Error if it does not suit the type.
Field make_field(const TransportSpec& transport, const Input& input, const std::string& encoding,
                 const Hooks& hooks);

/// What is sent for a case.
struct Request {
  std::size_t routine;
  const std::vector<Field>* fields;
};

void encode_batch(Wire wire, std::span<const Case> cases, std::span<const Request> requests,
                  std::string& out);
std::string end_of_input(Wire wire);

/// Reads an answer line for a result of `type`. `item` is asked about other types of bits.
void decode_line(std::string_view line, const ValueType& type, const Case& item, Result& out);

}  // namespace reprdiff::manifest

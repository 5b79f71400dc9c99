#pragma once

#include <span>

#include "compare/judging.hpp"
#include "compare/session.hpp"

namespace reprdiff {

/// Sets Finding::shrunk wherever a simpler case diverges as the first example does, and the oracle
/// confirms it. Nothing else changes. The result depends on that example alone, so merged shards
/// show what one whole sweep would.
void shrink_examples(Session& session, const Party& subject, const Policy& policy,
                     std::span<Tally> tallies);

}  // namespace reprdiff

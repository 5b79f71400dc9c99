#pragma once

#include "answer/batch.hpp"
#include "answer/channel.hpp"

namespace reprdiff {

/// Yields the batches of `source` in order, with answers. One long-lived probe works ahead on later
/// batches while the caller deals with earlier ones. Use and destroy the result on one thread.
BatchSource converse(Channel& channel, BatchSource source);

}  // namespace reprdiff

#pragma once

#include "answer/answerer.hpp"
#include "answer/probe_driver.hpp"

namespace reprdiff {

/// Answerer::answer() for a probe. One that reads its cases stays alive, and works ahead on later
/// batches while the sink deals with earlier ones.
void stream_batches(ProbeDriver& driver, Target target, const BatchSource& source,
                    const BatchSink& sink);

}  // namespace reprdiff

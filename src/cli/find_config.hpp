#pragma once

#include <string>

namespace reprdiff {

/// The path of the nearest reprdiff.json, from the current folder up to the root of its repository,
/// or "". A config names commands to run, so this throws Error for one in an outer folder that
/// another user could have put there.
std::string find_config();

}  // namespace reprdiff

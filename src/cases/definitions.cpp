#include "cases/definitions.hpp"

#include <map>

namespace reprdiff {
namespace {

std::map<std::string, std::string>& definitions_by_name() {
  static std::map<std::string, std::string> all;
  return all;
}

}  // namespace

std::string definition_of(const Surface& surface) {
  const auto found = definitions_by_name().find(surface.name);
  return found == definitions_by_name().end() ? "" : found->second;
}

void set_definition(const Surface& surface, const std::string& json) {
  definitions_by_name()[surface.name] = json;
}

}  // namespace reprdiff

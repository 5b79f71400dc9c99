#include "dialects/fpc/frame.hpp"

#include <format>

#include "util/embedded.hpp"

namespace reprdiff::fpc {

std::string_view pascal_file(std::string_view name) {
  return embedded_file(std::format("oracles/fpc/{}", name));
}

std::string framed(Channel channel, bool needs_sysutils, std::string_view declarations,
                   std::string_view answer) {
  return fill_in(pascal_file("probe.pas"),
                 {{"{uses}", needs_sysutils ? "uses SysUtils;" : ""},
                  {"{input}", pascal_file(std::format("{}.inc", name_of(channel)))},
                  {"{send}", pascal_file("send.inc")},
                  {"{declarations}", declarations},
                  {"{answer}", answer}});
}

}  // namespace reprdiff::fpc

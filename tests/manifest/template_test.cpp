#include "manifest/template.hpp"

#include <gmock/gmock.h>

namespace reprdiff::manifest {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string rendered(const std::string& text, const Scope& scope) {
  return render({text, "t", true}, scope,
                [](const std::string& file) { return Template{"{{>" + file + "}}", file, true}; });
}

TEST(Templates, AValueIsNeverReadAsATemplate) {
  Scope scope;
  add_values(scope, {{"x", "{{y}}"}});
  EXPECT_EQ(rendered("f\"{{{x}}!r}\" {{0}} {{ x }}", scope), "f\"{{{y}}!r}\" {{0}} {{ x }}");
}

TEST(Templates, AVariableThatNamesItselfGetsTheNextDefinition) {
  const std::vector<Variables> layers = {{{"e", {"[{{e}}]"}}}, {{"e", {"x"}}}};
  Scope scope;
  add_variables(scope, layers);
  EXPECT_EQ(rendered("{{e}}", scope), "[x]");
}

TEST(Templates, LinesKeepTheirIndentAndEmptyOnesGo) {
  Scope scope;
  add_values(scope, {{"code", "a\nb"}, {"none", ""}});
  EXPECT_EQ(rendered("if:\n  {{code}}\n  {{none}}\n{{^none}}\nend\n{{/none}}\n", scope),
            "if:\n  a\n  b\nend\n");
}

TEST(Templates, ListsKnowTheirEnds) {
  Scope scope;
  add_frame(scope, {.list = [](std::string_view name) {
              return name == "all" ? std::optional(std::vector<Scope>(3)) : std::nullopt;
            }});
  EXPECT_EQ(rendered("{{#all}}{{index}}{{^last}},{{/last}}{{/all}}", scope), "0,1,2");
}

TEST(Templates, MistakesNameTheirLine) {
  const auto fails_with = [](const std::string& text, const char* message) {
    EXPECT_THAT([&] { rendered(text, {}); }, ThrowsMessage<Error>(HasSubstr(message)));
  };
  fails_with("\n{{x}}", "t:2: the variable \"x\" is not defined");
  fails_with("{{#x}}", "t:1: {{/x}} is missing");
  fails_with("\n\n{{/x}}", "t:3: {{/x}} closes nothing");
  fails_with("{{>self}}", "include each other");
}

}  // namespace
}  // namespace reprdiff::manifest

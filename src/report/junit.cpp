#include "report/junit.hpp"

#include <format>
#include <pugixml.hpp>
#include <sstream>

#include "report/terminal.hpp"
#include "util/text.hpp"
#include "util/utf8.hpp"

namespace reprdiff {
namespace {

pugi::xml_node add_named(pugi::xml_node parent, const char* element, const std::string& name) {
  pugi::xml_node node = parent.append_child(element);
  node.append_attribute("name") = name.c_str();
  return node;
}

pugi::xml_node add_test(pugi::xml_node suite, const std::string& name) {
  pugi::xml_node test = add_named(suite, "testcase", name);
  test.append_attribute("classname") = suite.attribute("name").value();
  return test;
}

void add_outcome(pugi::xml_node test, const char* element, const std::string& message,
                 const std::string& text = "") {
  pugi::xml_node outcome = test.append_child(element);
  outcome.append_attribute("message") = message.c_str();
  if (!text.empty()) outcome.text() = text.c_str();
}

/// Tests are named for what is tested and not for bugs, so that CI can follow one from run to run.
/// Many readers show only a test's first failure, so one holds all of its bugs.
void add_tally_test(pugi::xml_node suite, const Report& report, const SubjectReport& subject,
                    const Tally& tally) {
  pugi::xml_node test =
      add_test(suite, std::format("{}/{}", tally.surface->name, name_of(tally.type)));
  std::vector<std::string> titles;
  std::string text;
  for (const ListedBug& listed : bugs_of(report)) {
    std::uint64_t count = 0;
    for (const BugPart& part : listed.bug->parts)
      count += part.surface == tally.surface && part.type == tally.type ? part.count : 0;
    if (count == 0 || listed.subject != &subject || listed.bug->direction == ChangeDirection::fixed)
      continue;
    titles.push_back(
        std::format("{} ({})", printable(listed.bug->title), format_count(count, "case")));
    text += format_bug(report, listed, {});
  }
  if (!titles.empty() || (!report.changes && !tally.findings.empty())) {
    add_outcome(test, "failure", join(titles, "; "), text);
  } else if (!is_complete(tally)) {
    add_outcome(test, "error", "some planned cases were not tested");
  } else if (tally.compared == 0) {
    add_outcome(test, "skipped", "no case reached the subject");
  }
  test.append_child("system-out").text() =
      std::format("{} compared, {} known to the baseline", format_count(tally.compared, "case"),
                  format_count(tally.known))
          .c_str();
}

void add_verdict_test(pugi::xml_node suite, const Report& report) {
  pugi::xml_node test = add_test(suite, "verdict");
  const std::string notes = format_columns(footnotes_of(report, report.stale.size()));
  if (verdict_of(report) == Verdict::none) {
    add_outcome(test, "error", describe_verdict(report), notes);
  } else if (!report.stale.empty()) {
    add_outcome(test, "failure", "the baseline is stale", notes);
  }
  test.append_child("system-out").text() = (notes + describe_verdict(report)).c_str();
}

void add_counts(pugi::xml_node node) {
  for (const auto& [attribute, query] :
       {std::pair{"tests", ".//testcase"}, {"failures", ".//failure"}, {"errors", ".//error"}}) {
    node.append_attribute(attribute) = node.select_nodes(query).size();
  }
}

}  // namespace

std::string format_junit_report(const Report& report) {
  pugi::xml_document document;
  pugi::xml_node root = add_named(document, "testsuites", "reprdiff");
  for (const SubjectReport& subject : report.subjects) {
    if (report.changes && &subject != &report.subjects.back()) continue;
    const pugi::xml_node suite =
        add_named(root, "testsuite", "reprdiff." + printable(subject.provenance.name));
    for (const Tally& tally : subject.tallies) add_tally_test(suite, report, subject, tally);
  }
  add_verdict_test(add_named(root, "testsuite", "reprdiff"), report);
  for (pugi::xml_node suite : root) {
    add_counts(suite);
    suite.append_attribute("skipped") = suite.select_nodes(".//skipped").size();
  }
  add_counts(root);
  root.append_attribute("time") = std::format("{:.3f}", report.seconds).c_str();
  std::ostringstream out;
  document.save(out, "  ");
  return out.str();
}

}  // namespace reprdiff

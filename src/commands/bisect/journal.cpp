#include "commands/bisect/journal.hpp"

#include <exception>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>

#include "commands/bisect/checkout.hpp"
#include "report/json.hpp"
#include "util/files.hpp"
#include "util/hash.hpp"

namespace reprdiff {
namespace {

std::vector<std::string> with_cases(std::vector<std::string> key, const BisectCases& cases) {
  std::string digest;
  for (std::size_t place = 0; place < cases.size(); ++place) {
    const Result expected = cases.expected_at(place);
    digest += format_case_line(cases.case_at(place), expected.is_answer() ? &expected : nullptr);
    if (digest.size() > 1 << 16) digest = sha256(digest);
  }
  key.insert(key.end(), {REPRDIFF_VERSION, sha256(digest)});
  return key;
}

}  // namespace

Journal::Journal(std::vector<std::string> key, const BisectCases& cases,
                 const ProgressLines& progress)
    : cases_(cases), folder_("bisect", with_cases(std::move(key), cases), progress) {
  std::filesystem::create_directories(log_folder());
}

void Journal::save(const std::string& name, const Trial& trial) const {
  Json json = {{"trial", trial_to_json(trial.record)},
               {"subject", report_to_json({.subjects = {{trial.provenance}}})},
               {"right", Json::array()},
               {"others", Json::array()},
               {"confirmed", Json::array()}};
  for (const auto& [place, answer] : trial.answers) {
    if (answer.is_confirmed) json["confirmed"].push_back(place);
    if (same_answer(answer.result, cases_.expected_at(place))) {
      json["right"].push_back(place);
    } else {
      json["others"].push_back({place, answer.kind ? name_of(*answer.kind) : "",
                                result_to_json(answer.result, cases_.case_at(place).type),
                                answer.result.is_compile_error,
                                std::to_underlying(answer.result.form)});
    }
  }
  std::filesystem::create_directories(trial_folder());
  replace_file(trial_folder() / name, format_json(json));
}

std::optional<Trial> Journal::load(const std::string& name) const {
  if (!std::filesystem::exists(trial_folder() / name)) return std::nullopt;
  try {
    const Json json = Json::parse(read_file(trial_folder() / name));
    Trial trial{.record = trial_from_json(json.at("trial")),
                .provenance = report_from_json(json.at("subject"), {}, BisectCases::rules_of)
                                  .subjects.at(0)
                                  .provenance};
    trial.record.is_resumed = true;
    for (const std::size_t place : json.at("right"))
      trial.answers[place] = {cases_.expected_at(place)};
    for (const Json& other : json.at("others")) {
      const std::size_t place = other.at(0);
      trial.answers[place] = {result_from_json(other.at(2), cases_.case_at(place)),
                              parse_kind(other.at(1).get<std::string>())};
      trial.answers[place].result.is_compile_error = other.at(3);
      trial.answers[place].result.form = Result::Form{other.at(4).get<unsigned char>()};
    }
    for (const std::size_t place : json.at("confirmed"))
      trial.answers.at(place).is_confirmed = true;
    return trial;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

void Journal::note_temporary_folder(const std::filesystem::path& folder) const {
  const std::filesystem::path link = folder_.path() / "temporary";
  std::error_code absent;
  const std::filesystem::path old = std::filesystem::read_symlink(link, absent);
  if (!absent && old != folder && old.filename().string().starts_with("reprdiff-") &&
      !std::filesystem::is_symlink(old, absent)) {
    remove_large_folder(old);
  }
  std::filesystem::remove(link);
  std::filesystem::create_directory_symlink(folder, link);
}

void Journal::clear() const { std::filesystem::remove_all(trial_folder()); }

}  // namespace reprdiff

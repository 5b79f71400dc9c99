#include "cases/columns.hpp"

#include <format>

#include "cases/surface.hpp"

namespace reprdiff {
namespace {

template <typename Plain>
void put_packed(std::string& bytes, const Plain& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void put_packed_text(std::string& bytes, std::string_view text) {
  put_packed(bytes, static_cast<std::uint32_t>(text.size()));
  bytes += text;
}

template <typename Plain>
Plain take_packed(std::string_view& bytes) {
  Plain value;
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  bytes.remove_prefix(sizeof value);
  return value;
}

std::string_view take_packed_text(std::string_view& bytes) {
  const auto size = take_packed<std::uint32_t>(bytes);
  const std::string_view text = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return text;
}

struct ResultHeading {
  Result::Form form;
  Type type;
  bool coarse;
  bool is_compile_error;
};

}  // namespace

std::string Target::name() const {
  return std::format("{}/{}{}", surface->name, name_of(type),
                     surface->routes.empty() ? "" : "/" + surface->routes.at(route));
}

void CaseColumns::clear() {
  has_more_than_bits_ = false;
  bits_.clear();
  texts_.clear();
  arguments_.clear();
  labels_.clear();
}

void CaseColumns::append_rest(const Case& item) {
  has_more_than_bits_ = true;
  thread_local std::string packed;
  packed.clear();
  for (const Arg& arg : item.args) {
    packed += static_cast<char>(arg.index());
    if (const auto* integer = std::get_if<std::int64_t>(&arg)) put_packed(packed, *integer);
    if (const auto* text = std::get_if<std::string>(&arg)) put_packed_text(packed, *text);
  }
  texts_.append(size(), item.text);
  arguments_.append(size(), packed);
  labels_.append(size(), item.label);
}

void CaseColumns::read_rest(std::size_t index, Case& item) const {
  if (!texts_.is_blank()) item.text = texts_[index];
  if (!labels_.is_blank()) item.label = labels_[index];
  std::size_t count = 0;
  for (std::string_view packed = arguments_[index]; !packed.empty(); ++count) {
    if (count == item.args.size()) item.args.emplace_back();
    switch (take_packed<char>(packed)) {
      case 0: item.args[count] = std::monostate(); break;
      case 1: item.args[count] = take_packed<std::int64_t>(packed); break;
      default: item.reset_text_arg(count) += take_packed_text(packed);
    }
  }
  item.args.resize(count);
}

void CaseColumns::read(std::size_t index, Case& item) const {
  item.surface = target_.surface;
  item.type = target_.type;
  item.route = target_.route;
  item.bits = bits_[index];
  item.text.clear();
  item.label.clear();
  if (has_more_than_bits_ || !item.args.empty()) read_rest(index, item);
}

std::vector<Case> CaseRange::to_vector() const {
  std::vector<Case> all;
  all.reserve(size_);
  for (const Case& item : *this) all.push_back(item);
  return all;
}

std::span<const Case> CaseRange::spread(std::vector<Case>& scratch) const {
  if (columns_ == nullptr) return {cases_ + first_, size_};
  if (scratch.size() < size_) scratch.resize(size_);
  for (std::size_t at = 0; at < size_; ++at) columns_->read(first_ + at, scratch[at]);
  return std::span(scratch).first(size_);
}

void ResultColumn::set(std::size_t index, const Result& result) {
  if (index >= starts_.size()) starts_.resize(index + 1);
  starts_[index] = bytes_.size() + 1;
  put_packed(bytes_,
             ResultHeading{result.form, result.type, result.coarse, result.is_compile_error});
  if (result.form == Result::Form::bits) put_packed(bytes_, result.bits);
  put_packed_text(bytes_, result.text);
}

void ResultColumn::read(std::size_t index, Result& result) const {
  if (!has(index)) return result.set(Result::Form::untested, "no answer is recorded");
  std::string_view packed = std::string_view(bytes_).substr(starts_[index] - 1);
  const auto heading = take_packed<ResultHeading>(packed);
  result.form = heading.form;
  result.type = heading.type;
  result.coarse = heading.coarse;
  result.is_compile_error = heading.is_compile_error;
  result.bits = heading.form == Result::Form::bits ? take_packed<Bits>(packed) : Bits();
  result.text = take_packed_text(packed);
}

}  // namespace reprdiff

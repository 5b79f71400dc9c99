#include <algorithm>
#include <functional>
#include <utility>

#include "manifest/program.hpp"
#include "manifest/protocol.hpp"
#include "util/text.hpp"

namespace reprdiff::manifest {
namespace {

/// Cases with constant arguments mostly share routines, so a run may take many.
constexpr std::size_t cases_per_routine = 16;

/// Writes the cases of one variant for a program, and reads their answers.
class Exchange {
 public:
  Exchange(const Manifest& manifest, const Hooks& hooks, ProgramPointer program,
           const Variant& variant)
      : manifest_(manifest),
        transport_(program->transport()),
        program_(std::move(program)),
        variant_(variant),
        first_number_(program_->first_number(variant)),
        result_(variant.result()),
        is_bare_(variant.wording().is_bare) {
    const std::string encoding = variant.proof != nullptr ? variant.proof->encoding : "";
    for (std::size_t form = 0; form < variant.wording().forms.size(); ++form) {
      std::vector<Field>& fields = fields_.emplace_back();
      for (const Input& input : variant.inputs(form)) {
        if (!input.is_constant) fields.push_back(make_field(transport_, input, encoding, hooks));
      }
    }
  }

  std::vector<SourceFile> files(std::span<const Case> cases) const {
    const ProgramPointer program = program_for(cases);
    if (transport_.wire != Wire::source || cases.empty()) return program->files();
    std::string input;
    encode(cases, input);
    return program->files(input + end_of_input(transport_.wire));
  }

  void encode(std::span<const Case> cases, std::string& input) const {
    const bool has_constants = variant_.has_constants();
    const ProgramPointer program = program_for(cases);
    thread_local std::vector<Request> requests;
    requests.clear();
    for (const Case& item : cases) {
      const std::size_t form = fields_.size() == 1 ? 0 : variant_.form_of(item).value_or(0);
      requests.push_back(
          {has_constants ? program->number_for(variant_, item).value_or(0) : first_number_ + form,
           &fields_[form]});
    }
    encode_batch(transport_.wire, cases, requests, input);
  }

  bool decode(std::string_view line, const Case& item, Result& out) const {
    if (variant_.proof != nullptr) {
      decode_echo(line, out);
      return true;
    }
    if (is_bare_ || consume(line, "=")) {
      out.start_text() += line;
    } else {
      decode_line(line, result_, item, out);
      note_blindness(line, out);
      if (out.form == Result::Form::error && std::ranges::contains(manifest_.unsupported, out.text))
        out.set(Result::Form::unsupported, "raises " + out.text);
    }
    if (variant_.hooks->amend) variant_.hooks->amend(item, out);
    return true;
  }

  bool may_refuse() const {
    return lacks_check() || std::ranges::any_of(fields_, [](const auto& fields) {
             return std::ranges::any_of(fields, &Field::can_fail);
           });
  }

  bool can_carry(const Case& item) const {
    if (lacks_check() && !variant_.can_express(manifest_, item)) return false;
    thread_local std::string unused;
    unused.clear();
    return std::ranges::all_of(
        fields_[variant_.form_of(item).value_or(0)],
        [&](const Field& field) { return !field.can_fail || field.append(item, unused); });
  }

 private:
  /// Surface::check knows only a route's first wording.
  bool lacks_check() const {
    return variant_.fallback > 0 || (variant_.proof != nullptr && variant_.has_constants());
  }

  ProgramPointer program_for(std::span<const Case> cases) const {
    const auto is_known = [&](const Case& item) {
      return program_->number_for(variant_, item).has_value();
    };
    if (!variant_.has_constants() || std::ranges::all_of(cases, is_known)) return program_;
    auto own = std::make_shared<Program>(manifest_, transport_);
    own->add(variant_, cases);
    return own;
  }

  void note_blindness(std::string_view line, Result& out) const {
    out.coarse |= transport_.is_blind && line.starts_with('~') && out.form == Result::Form::bits &&
                  is_real(out.type) &&
                  unpack(format_of(out.type), out.bits).category == Category::zero;
  }

  /// An echo may give bits as a text in hex, and any NaN for a NaN.
  void decode_echo(std::string_view line, Result& out) const {
    const ValueType type = value_type(variant_.proof->type, variant_.type);
    decode_line(line, type, {.type = type.type}, out);
    note_blindness(line, out);
    if (out.form == Result::Form::unsupported) out.form = Result::Form::not_delivered;
    if (type.kind != ValueType::Kind::bits) return;
    const Format& format = format_of(type.type);
    if (out.form == Result::Form::text) {
      if (const std::optional<Bits> bits = parse_bits(format, out.text))
        out.set_bits(type.type, *bits);
    }
    out.coarse |=
        out.form == Result::Form::bits && unpack(format, out.bits).category == Category::nan;
  }

  const Manifest& manifest_;
  const TransportSpec& transport_;
  ProgramPointer program_;
  Variant variant_;
  std::size_t first_number_;
  ValueType result_;
  bool is_bare_;
  std::vector<std::vector<Field>> fields_;  ///< by form
};

/// An interpreter, or a compiler that also runs the program, fails before the probe begins.
bool is_refusal(const Failure& failure) {
  return !failure.began && failure.ending.how == Ending::How::exited && !failure.ending.succeeded();
}

}  // namespace

Probe make_probe(const Manifest& manifest, const Hooks& hooks, ProgramPointer program,
                 const Variant& variant) {
  const TransportSpec& transport = program->transport();
  const auto exchange =
      std::make_shared<const Exchange>(manifest, hooks, std::move(program), variant);
  Probe probe{.files = std::bind_front(&Exchange::files, exchange),
              .decode = std::bind_front(&Exchange::decode, exchange),
              .environment = variant.wording().environment};
  if (transport.wire == Wire::source) {
    probe.embeds = transport.capacity;
  } else {
    probe.encode = std::bind_front(&Exchange::encode, exchange);
    probe.end_of_input = end_of_input(transport.wire);
  }
  if (exchange->may_refuse()) probe.can_carry = std::bind_front(&Exchange::can_carry, exchange);
  if (variant.has_constants()) {
    const bool shares_routines =
        transport.wire != Wire::source && !std::ranges::contains(variant.wording().constants, "x");
    probe.embeds = transport.capacity * (shares_routines ? cases_per_routine : 1);
    probe.goes_alone = variant.hooks->goes_alone;
    probe.interpret_failure = [&manifest](const Failure& failure, const Case&, Result& out) {
      if (is_refusal(failure)) out.set_error(manifest.refusal);
      return is_refusal(failure);
    };
  }
  if (variant.hooks->adapt_probe)
    variant.hooks->adapt_probe(probe, variant.type, static_cast<int>(variant.route));
  return probe;
}

}  // namespace reprdiff::manifest

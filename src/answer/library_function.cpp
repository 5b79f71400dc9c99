#include "answer/library_function.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstring>
#include <format>
#include <limits>
#include <type_traits>
#include <utility>

#include "answer/library_loader.hpp"
#include "cases/surface.hpp"

namespace reprdiff {
namespace {

/// An integer or a pointer. The ABIs of 64-bit Linux pass all of these alike, and ignore any that
/// the function does not declare, so one call serves every list of arguments.
using Word = std::uint64_t;
using Words = std::array<Word, 6>;

/// Fills the buffer between calls, so that no byte of an earlier answer can pass for part of this.
constexpr char unwritten = '?';

constexpr int long_double_precision = std::numeric_limits<long double>::digits;
#ifdef __SIZEOF_FLOAT128__
using Quadruple = __float128;
#else
using Quadruple = long double;
#endif

struct DoublePair {
  double leading;
  double trailing;
};

/// Visits the C type of a value. Any that C lacks goes as its bits.
template <typename Visit>
auto with_c_type(Type type, Visit visit) {
  switch (type) {
    case Type::f16: return visit(std::type_identity<_Float16>());
    case Type::bf16: return visit(std::type_identity<__bf16>());
    case Type::f32: return visit(std::type_identity<float>());
    case Type::f64: return visit(std::type_identity<double>());
    case Type::f80: return visit(std::type_identity<long double>());
    case Type::f128: return visit(std::type_identity<Quadruple>());
    case Type::ppc128: return visit(std::type_identity<DoublePair>());
    default: return visit(std::type_identity<Word>());
  }
}

template <typename Value>
Value c_value_of(Uint128 bits) {
  Value value;
  std::memcpy(static_cast<void*>(&value), &bits, sizeof value);
  return value;
}

template <typename Value>
Uint128 bits_of_c_value(Value value) {
  Uint128 bits = 0;
  std::memcpy(&bits, &value, sizeof value);
  return bits;
}

Uint128 call_with(void* function, Type input_type, Uint128 input, const Words& words,
                  Type result_type) noexcept {
  return with_c_type(input_type, [&]<typename Input>(std::type_identity<Input>) {
    return with_c_type(result_type, [&]<typename Output>(std::type_identity<Output>) {
      using Function = Output(Input, Word, Word, Word, Word, Word, Word);
      return bits_of_c_value(reinterpret_cast<Function*>(function)(
          c_value_of<Input>(input), words[0], words[1], words[2], words[3], words[4], words[5]));
    });
  });
}

Word word_of(const void* pointer) { return reinterpret_cast<Word>(pointer); }

/// An argument that the case leaves out is INT_MIN, or a null pointer where others have a text.
Word word_of_argument(const Case& item, std::size_t index) {
  const auto is_text = [index](const Args& args) {
    return index < args.size() && std::holds_alternative<std::string>(args[index]);
  };
  if (is_text(item.args)) return word_of(item.text_arg(index).c_str());
  if (index < item.args.size() && std::holds_alternative<std::int64_t>(item.args[index]))
    return std::get<std::int64_t>(item.args[index]);
  return std::ranges::any_of(item.surface->table_args, is_text) ? 0 : INT_MIN;
}

std::size_t argument_count(const Surface& surface) {
  std::size_t count = surface.argument_names.size();
  for (const Args& args : surface.table_args) count = std::max(count, args.size());
  return count;
}

bool has_nul(const Case& item) {
  return item.text.contains('\0') || std::ranges::any_of(item.args, [](const Arg& arg) {
           return std::holds_alternative<std::string>(arg) &&
                  std::get<std::string>(arg).contains('\0');
         });
}

/// A signed integer is widened to a Word.
Uint128 input_of(const Case& item) {
  if (item.surface->input != Medium::bits) return word_of(item.text.c_str());
  const Format& format = item.format();
  const bool is_widened =
      format.encoding == Encoding::integer && unpack(format, item.bits).negative;
  return is_widened ? item.bits.value | ~low_mask(format.width) : item.bits.value;
}

/// The smaller the buffer, the more overruns show.
std::size_t buffer_size_for(Target target) {
  if (target.surface->input != Medium::bits) return 1 << 21;
  return format_of(target.type).width <= 64 && argument_count(*target.surface) == 0 ? 1 << 12
                                                                                    : 1 << 16;
}

/// A C function has no way to name an error, so any refusal counts as the one that is due.
void refuse(const Case& item, std::string_view how, Result& out) {
  out.form = Result::Form::untested;
  if (item.surface->reference) item.surface->reference(item, {}, out);
  if (out.form != Result::Form::error) out.set_error(how);
}

}  // namespace

std::string obstacle_to_calling(Target target) {
  const bool has_f80 = target.type == Type::f80 || result_type_of(target.blank_case()) == Type::f80;
  if (has_f80 && long_double_precision != formats::f80.precision)
    return "this machine has no C type for f80";
  return argument_count(*target.surface) < Words().size() ? "" : "it has too many arguments";
}

LibraryFunction::LibraryFunction(Target target, std::atomic<std::uint64_t>& calling)
    : target_(target), calling_(calling), buffer_(make_guarded_buffer(buffer_size_for(target))) {
  if (target.surface->output != Medium::bits) std::ranges::fill(buffer_, unwritten);
  ::fegetmode(&own_mode_);
}

std::expected<std::unique_ptr<LibraryFunction>, std::string> LibraryFunction::load(
    const LibraryName& name, Target target, std::atomic<std::uint64_t>& calling) {
  std::unique_ptr<LibraryFunction> result(new LibraryFunction(target, calling));
  const std::expected<void*, std::string> function = load_function(name);
  result->leave_library();
  if (!function) return std::unexpected(function.error());
  result->function_ = *function;
  return result;
}

void LibraryFunction::leave_library() {
  calling_.store(0, std::memory_order_relaxed);
  ::fegetmode(&library_mode_);
  ::fesetmode(&own_mode_);
}

void LibraryFunction::take_printed(const char* end, Outcome& outcome) {
  outcome.is_null = end == nullptr;
  outcome.end = static_cast<std::ptrdiff_t>(word_of(end) - word_of(buffer_.data()));
  const std::size_t size = static_cast<std::size_t>(outcome.end) > buffer_.size() ? 0 : outcome.end;
  outcome.text.assign(buffer_.data(), size);
  std::memset(buffer_.data(), unwritten, std::min(size + sizeof(NumberBlock::Row), buffer_.size()));
}

void LibraryFunction::finish(const Case& item, Bits value, const Outcome& outcome,
                             Result& out) const {
  const Surface& surface = *item.surface;
  const auto end = static_cast<std::size_t>(outcome.end);
  if (surface.output != Medium::bits) {
    if (outcome.is_null) return refuse(item, "returned a null pointer", out);
    if (end > buffer_.size())
      return out.set(Result::Form::crash, "returned a pointer outside its buffer");
    return out.set(Result::Form::text, outcome.text);
  }
  const Type type = result_type_of(item);
  out.set_bits(type, {value.value & low_mask(format_of(type).width)});
  if (surface.input == Medium::bits) return;
  if (end > item.text.size()) return out.set(Result::Form::crash, "set *end outside its text");
  if (surface.finish_parse) return surface.finish_parse(item, end, outcome.error, out);
  if (end < item.text.size() || outcome.is_null)
    refuse(item, std::format("stopped after {} of {} bytes", end, item.text.size()), out);
}

void LibraryFunction::call(std::uint64_t number, const Case& item, Result& out) {
  const Surface& surface = *item.surface;
  if (has_nul(item)) return out.set(Result::Form::untested, "a C string cannot hold a NUL");
  const std::size_t argument_total = argument_count(surface);
  if (item.args.size() > argument_total)
    return out.set(Result::Form::untested, "they have more arguments than the function");
  const bool prints = surface.output != Medium::bits;
  const bool parses = !prints && surface.input != Medium::bits;
  const char* end = item.text.c_str() + item.text.size();
  Words words{};
  std::size_t count = 0;
  if (parses) words[count++] = word_of(static_cast<const void*>(&end));
  for (std::size_t index = 0; index < argument_total; ++index)
    words[count++] = word_of_argument(item, index);
  if (prints) words[count] = word_of(buffer_.data());
  const Uint128 input = input_of(item);

  enter_library();
  calling_.store(number + 1, std::memory_order_relaxed);
  errno = 0;
  const Uint128 returned =
      call_with(function_, surface.input == Medium::bits ? item.type : Type::u64, input, words,
                prints ? Type::u64 : result_type_of(item));
  outcome_.error = errno;
  leave_library();

  if (prints) {
    take_printed(c_value_of<const char*>(returned), outcome_);
  } else {
    outcome_.is_null = end == nullptr;
    outcome_.end = end == nullptr ? 0 : end - item.text.c_str();
  }
  finish(item, {returned}, outcome_, out);
}

template <typename Value>
void LibraryFunction::print_block(std::uint64_t first, NumberBlock& block) {
  const auto print = reinterpret_cast<char* (*)(Value, char*) noexcept>(function_);
  char* const buffer = buffer_.data();
  std::atomic<std::uint64_t>& calling = calling_;
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    calling.store(first + at + 1, std::memory_order_relaxed);
    const char* const end = print(c_value_of<Value>(block.bits[at]), buffer);
    const Word size = word_of(end) - word_of(buffer);
    if (size < NumberBlock::too_long) [[likely]] {
      block.sizes[at] = static_cast<std::uint8_t>(size);
      std::memcpy(block.rows[at].data(), buffer, sizeof(NumberBlock::Row));
      std::memset(buffer, unwritten, sizeof(NumberBlock::Row));
    } else {
      block.sizes[at] = NumberBlock::too_long;
      take_printed(end, block_outcomes_[at]);
    }
  }
}

/// A text that does not fit is left for answer_in_block(). One that is not read to its end is
/// marked as too long, so that nothing is proved of it.
template <typename Value>
void LibraryFunction::parse_block(std::uint64_t first, NumberBlock& block) {
  const auto parse = reinterpret_cast<Value (*)(const char*, const char**) noexcept>(function_);
  std::atomic<std::uint64_t>& calling = calling_;
  for (std::size_t at = 0; at < NumberBlock::capacity; ++at) {
    const std::string_view text = block.text(at);
    Outcome& outcome = block_outcomes_[at];
    if (text.size() == NumberBlock::too_long) [[unlikely]] {
      outcome.was_called = false;
      continue;
    }
    calling.store(first + at + 1, std::memory_order_relaxed);
    const char* end = text.data() + text.size();
    block.bits[at] =
        static_cast<std::uint64_t>(bits_of_c_value(parse(block.rows[at].data(), &end)));
    if (end != text.data() + text.size()) [[unlikely]] {
      block.sizes[at] = NumberBlock::too_long;
      outcome = {.end = end == nullptr ? 0 : end - text.data(), .is_null = end == nullptr};
    }
  }
}

void LibraryFunction::call_block(std::uint64_t first, NumberBlock& block) {
  enter_library();
  with_c_type(target_.type, [&]<typename Value>(std::type_identity<Value>) {
    if constexpr (sizeof(Value) <= sizeof(Word)) {
      target_.surface->input == Medium::bits ? print_block<Value>(first, block)
                                             : parse_block<Value>(first, block);
    }
  });
  leave_library();
}

void LibraryFunction::answer_in_block(std::uint64_t first, std::size_t at, const NumberBlock& block,
                                      const Case& item, Result& out) {
  if (block.sizes[at] == NumberBlock::too_long) {
    if (!block_outcomes_[at].was_called) return call(first + at, item, out);
    finish(item, {block.bits[at]}, block_outcomes_[at], out);
  } else if (item.surface->input == Medium::bits) {
    out.set(Result::Form::text, block.text(at));
  } else {
    out.set_bits(item.type, {block.bits[at]});
  }
}

}  // namespace reprdiff

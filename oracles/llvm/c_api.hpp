#pragma once

#include <dlfcn.h>

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace reprdiff::llvm_helper {

/// Every LLVM...Ref of the C API is an opaque pointer.
using Ref = void*;

/// A function of a loaded library, found by name. Throws std::runtime_error if it is missing.
template <typename Signature>
class Function;

template <typename Returned, typename... Parameters>
class Function<Returned(Parameters...)> {
 public:
  Function(void* library, const char* name) : address_(dlsym(library, name)) {
    if (address_ == nullptr) throw std::runtime_error(std::string("the library has no ") + name);
  }
  Returned operator()(Parameters... parameters) const {
    return reinterpret_cast<Returned (*)(Parameters...)>(address_)(parameters...);
  }
  void* address() const { return address_; }

 private:
  void* address_;
};

/// The part of llvm-c that is used, for LLVM 14 and later, so that no LLVM header is needed.
struct CApi {
  void* library;

  Function<void(int, const char* const*, const char*)> parse_options{library,
                                                                     "LLVMParseCommandLineOptions"};
  Function<Ref()> create_context{library, "LLVMContextCreate"};
  Function<void(Ref)> dispose_context{library, "LLVMContextDispose"};
  Function<Ref(const char*, std::size_t, const char*, int)> create_buffer{
      library, "LLVMCreateMemoryBufferWithMemoryRange"};
  Function<void(Ref)> dispose_buffer{library, "LLVMDisposeMemoryBuffer"};
  /// LLVM 22 deprecates the function that takes over its buffer, which is all that 14 to 21 have.
  bool parser_takes_buffer = dlsym(library, "LLVMParseIRInContext2") == nullptr;
  Function<int(Ref, Ref, Ref*, char**)> parse_module{
      library, parser_takes_buffer ? "LLVMParseIRInContext" : "LLVMParseIRInContext2"};
  Function<void(Ref)> dispose_module{library, "LLVMDisposeModule"};
  Function<void(char*)> dispose_message{library, "LLVMDisposeMessage"};
  Function<Ref(Ref)> first_global{library, "LLVMGetFirstGlobal"};
  Function<Ref(Ref)> initializer{library, "LLVMGetInitializer"};
  Function<char*(Ref)> print_value{library, "LLVMPrintValueToString"};
  Function<char*(Ref)> print_module{library, "LLVMPrintModuleToString"};
  Function<Ref(Ref)> type_of{library, "LLVMTypeOf"};
  Function<Ref(Ref, unsigned)> integer_type{library, "LLVMIntTypeInContext"};
  Function<Ref(Ref, unsigned, const std::uint64_t*)> integer{library,
                                                             "LLVMConstIntOfArbitraryPrecision"};
  Function<Ref(Ref)> as_integer{library, "LLVMIsAConstantInt"};
  Function<std::uint64_t(Ref)> integer_value{library, "LLVMConstIntGetZExtValue"};
  Function<Ref(Ref, double)> real{library, "LLVMConstReal"};
  Function<double(Ref, int*)> real_value{library, "LLVMConstRealGetDouble"};
  Function<Ref(Ref, Ref)> bitcast{library, "LLVMConstBitCast"};

  /// Given constants, a builder folds them and builds nothing.
  Function<Ref(Ref)> create_builder{library, "LLVMCreateBuilderInContext"};
  Function<void(Ref)> dispose_builder{library, "LLVMDisposeBuilder"};
  Function<Ref(Ref, Ref, Ref, const char*)> subtract{library, "LLVMBuildFSub"};
  Function<Ref(Ref, Ref, Ref, const char*)> shift_right{library, "LLVMBuildLShr"};
  Function<Ref(Ref, Ref, Ref, const char*)> truncate{library, "LLVMBuildTrunc"};
};

}  // namespace reprdiff::llvm_helper

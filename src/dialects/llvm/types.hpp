#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "cases/type.hpp"

namespace reprdiff::llvm {

/// A floating-point type of LLVM IR.
struct IrType {
  Type type;
  std::string_view name;
  char prefix;  ///< the letter after 0x in its legacy hex form; 0 if it uses a double's bits
  const char* c_api_function;
};

inline constexpr std::array ir_types = {
    IrType{Type::f64, "double", 0, "LLVMDoubleTypeInContext"},
    IrType{Type::f32, "float", 0, "LLVMFloatTypeInContext"},
    IrType{Type::f16, "half", 'H', "LLVMHalfTypeInContext"},
    IrType{Type::bf16, "bfloat", 'R', "LLVMBFloatTypeInContext"},
    IrType{Type::f80, "x86_fp80", 'K', "LLVMX86FP80TypeInContext"},
    IrType{Type::f128, "fp128", 'L', "LLVMFP128TypeInContext"},
    IrType{Type::ppc128, "ppc_fp128", 'M', "LLVMPPCFP128TypeInContext"},
};

/// The type with this value in a field, or null: find_ir_type(&IrType::name, "half").
template <typename Field, typename Value>
constexpr const IrType* find_ir_type(Field IrType::* field, const Value& value) {
  const auto found = std::ranges::find(ir_types, Field{value}, field);
  return found == ir_types.end() ? nullptr : &*found;
}

/// Throws std::invalid_argument for a type that LLVM lacks.
constexpr const IrType& ir_type(Type type) {
  const IrType* found = find_ir_type(&IrType::type, type);
  if (found == nullptr) throw std::invalid_argument("not a type of LLVM IR");
  return *found;
}

/// 0xL and 0xM write the low 64 bits first.
constexpr Bits swap_words(Bits bits) { return {bits.value << 64 | bits.high()}; }

/// The bit that makes a NaN quiet; the payload is below it. A pair's is in its leading double.
constexpr Uint128 quiet_bit(const Format& format) {
  return Uint128{1} << ((format == formats::ppc128 ? formats::f64 : format).precision - 2);
}

}  // namespace reprdiff::llvm

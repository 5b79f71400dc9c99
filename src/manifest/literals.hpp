#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "manifest/inputs.hpp"

// Inputs as they are written in a program.

namespace reprdiff::manifest {

const std::vector<std::string>& literal_styles();

/// The inside of a string literal, and the whole of it. Nothing if the style cannot hold the text.
std::optional<std::string> escaped_text(std::string_view text, std::string_view style);
std::optional<std::string> text_literal(std::string_view text, std::string_view style);

/// Whether the text can only be read as one number, or as no token at all.
bool looks_like_a_number(std::string_view text);

/// Whether the input is a real whose literal needs the variable "inf" or "nan"; that name, or "".
std::string special_name(const Input& input, const Case& item);

/// The variables of a type. The manifest and the transport, which may be null, must outlive the
/// scope.
Scope scope_of_type(const Manifest& manifest, const TransportSpec* transport,
                    const ValueType& type);

/// One of the spellings "literal", "escaped", "hex" and "parts" of a case's input, or nothing.
std::optional<std::string> spell_input(const Manifest& manifest, const TransportSpec* transport,
                                       const Input& input, const Case& item,
                                       std::string_view spelling);

/// The style of literals for a text type, or "".
std::string_view literal_style(const Manifest& manifest, const TransportSpec* transport,
                               const std::string& type);

}  // namespace reprdiff::manifest

#include "dialects/python/source.hpp"

#include <format>

#include "util/embedded.hpp"

namespace reprdiff::python {

std::string probe_source(std::string_view name, std::initializer_list<Replacement> holes) {
  std::string source;
  for (std::string_view line :
       split(trim(embedded_file(std::format("oracles/python/{}.py", name))), '\n')) {
    if (consume(line, "from ")) {
      source += probe_source(line.substr(0, line.find(' ')));
    } else {
      source.append(line).push_back('\n');
    }
  }
  return fill_in(source, holes);
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7F') {
      literal += std::format("\\x{:02x}", static_cast<int>(c));
    } else {
      literal += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
  }
  return literal + '"';
}

bool decode_python_answer(std::string_view line, const Case& item, Result& out) {
  decode_answer(line, item, out);
  if (out.form == Result::Form::error && (out.text == "NameError" || out.text == "AttributeError" ||
                                          out.text == "NotImplementedError")) {
    out.set(Result::Form::unsupported, "raises " + out.text);
  }
  return true;
}

}  // namespace reprdiff::python

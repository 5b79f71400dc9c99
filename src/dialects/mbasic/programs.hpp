#pragma once

#include <string>
#include <string_view>

#include "answer/probe.hpp"

// Whole BASIC programs, for `diff` and for repros.

namespace reprdiff::mbasic {

/// A program with LF line ends as a file for CP/M: a short upper-case name, and CR LF, without
/// which MBASIC silently runs nothing.
SourceFile as_source_file(std::string_view program);

/// Makes a program print a marker as it starts and ends, and then leave the interpreter. For an
/// implementation without {src}, the content is what to type. Throws Error for a program that is
/// not numbered text or that uses the last line number, 65529.
SourceFile prepare_program(const Implementation& implementation, const SourceFile& program);

/// What to type once an interpreter has a program. Some only load the file they are given, and wait
/// for RUN. One that has stopped at an error waits for SYSTEM, and may have swallowed input while
/// it polled for ^C.
std::string closing_commands();

/// Whether the output of a prepared program has the closing marker.
bool reached_end(std::string_view output);

/// What stands between those markers, with LF line ends. If an error stopped the program, its
/// message is kept.
std::string program_output(std::string_view output);

}  // namespace reprdiff::mbasic

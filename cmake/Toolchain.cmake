# Clang is for the fuzzers alone, and uses GCC's standard library.
set(least_version_of_GNU 16)
set(least_version_of_Clang 22)
set(least_version ${least_version_of_${CMAKE_CXX_COMPILER_ID}})
if(NOT least_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS least_version)
  message(FATAL_ERROR "reprdiff needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)

# The machine that runs the programs may have an older C++ runtime than the compiler's.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  add_link_options(-static-libstdc++ -static-libgcc)
endif()

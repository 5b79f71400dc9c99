find_package(Threads REQUIRED)
# Boost's shared libraries change their names with each release, which would tie the tarball to one.
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 CONFIG REQUIRED)
if(Boost_VERSION VERSION_GREATER_EQUAL 1.86)
  # Boost.Process is a compiled library from 1.86 on.
  find_package(Boost CONFIG REQUIRED COMPONENTS process)
else()
  find_package(Boost CONFIG REQUIRED COMPONENTS filesystem)
  add_library(Boost::process ALIAS Boost::filesystem)
endif()
find_package(CLI11 REQUIRED)
find_package(dragonbox REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(mpfr REQUIRED IMPORTED_TARGET mpfr)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# As shared libraries, these two would load a second C++ runtime beside our static one.
find_library(gmpxx_library NAMES libgmpxx.a gmpxx REQUIRED)
find_library(pugixml_library NAMES libpugixml.a pugixml REQUIRED)

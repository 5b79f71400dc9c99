if(CMAKE_VERSION VERSION_LESS 4.4)
  message(FATAL_ERROR "reprdiff needs CMake 4.4 or later, and this is ${CMAKE_VERSION}.")
endif()
cmake_minimum_required(VERSION 4.4)
project(reprdiff VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "Differential tester for the way runtimes print and read values")
include(cmake/Toolchain.cmake)

option(REPRDIFF_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Folders.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
reprdiff_folders(oracle_folders ${PROJECT_SOURCE_DIR}/oracles)
foreach(folder IN LISTS oracle_folders)
  if(EXISTS ${PROJECT_SOURCE_DIR}/oracles/${folder}/CMakeLists.txt)
    add_subdirectory(oracles/${folder})
  endif()
endforeach()

add_subdirectory(packaging)

if(REPRDIFF_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

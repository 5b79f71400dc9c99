# Sets `result` to the names of the folders directly inside `parent`.
function(reprdiff_folders result parent)
  file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${parent} ${parent}/*)
  set(folders)
  foreach(entry IN LISTS entries)
    if(IS_DIRECTORY ${parent}/${entry})
      list(APPEND folders ${entry})
    endif()
  endforeach()
  set(${result} ${folders} PARENT_SCOPE)
endfunction()

# Builds every source below `folder` as the library reprdiff_<name>.
function(reprdiff_library name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(reprdiff_${name} STATIC ${sources})
  target_include_directories(reprdiff_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(reprdiff_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# A reprdiff_library whose sources may include only their own folder, the layers that it links
# publicly, and any headers named after ALSO. The build fails otherwise.
function(reprdiff_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "PUBLIC;PRIVATE;ALSO")
  reprdiff_library(${name} ${folder} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  set(allowed ${folder} ${arg_ALSO})
  foreach(library IN LISTS arg_PUBLIC)
    list(APPEND allowed ${${library}_layers})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set(reprdiff_${name}_layers ${allowed} PARENT_SCOPE)

  list(JOIN allowed "|" pattern)
  file(GLOB_RECURSE files ${folder}/*.cpp ${folder}/*.hpp)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.layered)
  add_custom_command(OUTPUT ${stamp} DEPENDS ${files} COMMENT "Checking what ${folder} includes"
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder} -DALLOWED=${pattern}
      -DSTAMP=${stamp} -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake VERBATIM
    DEPENDS_EXPLICIT_ONLY)  # or each layer would wait for those below it
  target_sources(reprdiff_${name} PRIVATE ${stamp})
endfunction()

# Builds a program that reprdiff starts for an oracle; helper_program() finds it.
function(reprdiff_helper_program name)
  add_executable(${name} ${ARGN})
  if(TARGET reprdiff)
    add_dependencies(reprdiff ${name})
  endif()
  install(TARGETS ${name} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/reprdiff)
endfunction()

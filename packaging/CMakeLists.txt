set(manual ${PROJECT_BINARY_DIR}/reprdiff.1)
set(changelog ${PROJECT_BINARY_DIR}/changelog)
add_custom_command(OUTPUT ${manual}.gz DEPENDS reprdiff VERBATIM
  COMMAND reprdiff --man-page ${manual}
  COMMAND gzip -9nf ${manual})
add_custom_command(OUTPUT ${changelog}.gz DEPENDS changelog.in VERBATIM
  COMMAND gzip -9nfk ${changelog})
configure_file(changelog.in ${changelog} @ONLY)
add_custom_target(manual ALL DEPENDS ${manual}.gz ${changelog}.gz)

install(TARGETS reprdiff)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion.bash
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME reprdiff)
install(FILES ../README.md ../CHANGELOG.md ${changelog}.gz TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME reprdiff-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "reprdiff maintainers <maintainers@reprdiff.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "differential tester for printing and reading values")
set(CPACK_PACKAGE_DESCRIPTION [[
reprdiff shows where a compiler, interpreter, runtime or library prints or
reads values differently from CPython, Free Pascal, MBASIC, LLVM, C or
JavaScript, and sorts the differences into bugs.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fp-compiler, libc6-dev, libllvm22")
include(CPack)

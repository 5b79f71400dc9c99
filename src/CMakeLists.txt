# One library a layer. Each may use only those that it links.
reprdiff_layer(util util PRIVATE OpenSSL::Crypto PkgConfig::utf8proc)
reprdiff_embed(reprdiff_util)
target_compile_definitions(reprdiff_util PUBLIC REPRDIFF_VERSION="${PROJECT_VERSION}")
reprdiff_layer(number number
  PUBLIC reprdiff_util ${gmpxx_library} PkgConfig::gmp PkgConfig::mpfr dragonbox::dragonbox)
reprdiff_layer(cases cases PUBLIC reprdiff_number nlohmann_json::nlohmann_json)

reprdiff_layer(process process PUBLIC reprdiff_util Threads::Threads PRIVATE Boost::process)
file(RELATIVE_PATH helper_folder
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/reprdiff)
target_compile_definitions(reprdiff_process PRIVATE REPRDIFF_HELPER_FOLDER="${helper_folder}")
reprdiff_layer(answer answer PUBLIC reprdiff_cases reprdiff_process)

reprdiff_layer(judge judge PUBLIC reprdiff_cases)
reprdiff_layer(report report PUBLIC reprdiff_judge reprdiff_answer PRIVATE ${pugixml_library})

reprdiff_layer(manifest manifest ALSO dialects/dialect PUBLIC reprdiff_judge reprdiff_answer)

file(GLOB dialect_sources CONFIGURE_DEPENDS dialects/*.cpp)
add_library(reprdiff_dialects STATIC ${dialect_sources})
target_include_directories(reprdiff_dialects PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
reprdiff_folders(dialect_folders ${CMAKE_CURRENT_SOURCE_DIR}/dialects)
foreach(folder IN LISTS dialect_folders)
  reprdiff_layer(${folder} dialects/${folder} ALSO dialects/dialect
    PUBLIC reprdiff_manifest PRIVATE PkgConfig::mpfr PkgConfig::utf8proc)
  target_link_libraries(reprdiff_dialects PUBLIC reprdiff_${folder})
  string(APPEND folder_declarations "namespace ${folder} { std::vector<Dialect> dialects(); }\n")
  string(APPEND folder_functions "${folder}::dialects, ")
endforeach()
configure_file(dialects/dialect_folders.hpp.in dialect_folders.hpp @ONLY)

reprdiff_layer(baseline baseline ALSO dialects/dialect dialects/registry
  PUBLIC reprdiff_dialects reprdiff_report)
reprdiff_layer(compare compare PUBLIC reprdiff_baseline)
reprdiff_layer(commands commands PUBLIC reprdiff_compare)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(reprdiff ${cli_sources})
target_link_libraries(reprdiff PRIVATE reprdiff_commands CLI11::CLI11)

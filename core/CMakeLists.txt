find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Iconv REQUIRED)
find_package(hwy REQUIRED)
find_package(simdjson REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(VALIJSON_INCLUDE_DIR valijson/validator.hpp REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
# Not QuaZip: it exports the same names with other meanings, and libxlsxwriter would call those.
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(odbc REQUIRED IMPORTED_TARGET odbc)
pkg_check_modules(isal REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
# The fast reader makes several tiny calls for each element, and they cost less into a static library.
find_library(PUGIXML_LIBRARY NAMES libpugixml.a pugixml REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(sluice_core STATIC ${sources})
unify_by_folder(sluice_core ${sources})
# Highway includes this file once for each instruction set.
set_source_files_properties(text/byte_scan.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(GLOB contracts CONFIGURE_DEPENDS ../resources/schemas/* ../resources/api/*)
qt_add_resources(sluice_core contracts PREFIX / BASE ../resources FILES ${contracts})
qt_add_resources(sluice_core console PREFIX /api BASE ${SLUICE_SWAGGER_UI_DIR}
    FILES ${SLUICE_SWAGGER_UI_DIR}/swagger-ui-bundle.js ${SLUICE_SWAGGER_UI_DIR}/swagger-ui.css)
file(GLOB translations CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)
qt_add_resources(sluice_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# A compiled translation cannot list its sources, which PhraseBook needs.
qt_add_resources(sluice_core phrases PREFIX /translations BASE ../translations FILES ${translations})
target_include_directories(sluice_core PUBLIC .)
target_include_directories(sluice_core SYSTEM PRIVATE ${VALIJSON_INCLUDE_DIR})
target_compile_definitions(sluice_core PRIVATE VALIJSON_USE_EXCEPTIONS=1)
target_link_libraries(sluice_core
    PUBLIC Qt6::Core Qt6::Sql Threads::Threads
    PRIVATE SQLite::SQLite3 PostgreSQL::PostgreSQL LibXml2::LibXml2 LibArchive::LibArchive PkgConfig::minizip hwy::hwy simdjson::simdjson
            nlohmann_json::nlohmann_json PkgConfig::isal PkgConfig::xxhash ${PUGIXML_LIBRARY} PkgConfig::microhttpd
            yaml-cpp PkgConfig::rapidjson PkgConfig::xlsxwriter PkgConfig::odbc Iconv::Iconv Qt6::Network)

cmake_minimum_required(VERSION 3.25)
project(Sluice VERSION 0.1.0 LANGUAGES C CXX)

option(SLUICE_WARNINGS_AS_ERRORS "Stop the build at a warning" OFF)
option(SLUICE_FUZZ "Build the libFuzzer target (needs Clang)" OFF)
option(SLUICE_UNITY "Compile each folder as one unit: quicker from scratch, slower after a small change" ON)
set(SLUICE_SANITIZERS "" CACHE STRING "What to pass to -fsanitize")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SLUICE_WARNINGS_AS_ERRORS})

add_compile_options(-Wall -Wextra -Wpedantic)
add_compile_definitions(SLUICE_VERSION="${PROJECT_VERSION}" QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
if(SLUICE_SANITIZERS)
    add_compile_options(-fsanitize=${SLUICE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SLUICE_SANITIZERS})
endif()
if(SLUICE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Concurrent Widgets Charts Svg Network Test LinguistTools)

# Most of the time of the compiler and the linter goes into Qt's headers, so a unity build reads them once per folder.
function(unify_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SLUICE_UNITY} UNITY_BUILD_MODE GROUP)
    # GCC takes each included file for a header, in which a private type of a member would be a fault.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(source ${ARGN})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

include(installer/swagger_ui.cmake)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(installer)

enable_testing()
add_subdirectory(tests)

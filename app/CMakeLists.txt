file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(sluice-cli cli_main.cpp ${commands})
unify_by_folder(sluice-cli ${commands})
target_include_directories(sluice-cli PRIVATE .)
target_link_libraries(sluice-cli PRIVATE sluice_core)

add_executable(sluice window_main.cpp)
target_link_libraries(sluice PRIVATE sluice_ui)

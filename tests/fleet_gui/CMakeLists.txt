add_library(evening STATIC evening.h)
target_link_libraries(evening PUBLIC saltlift_gui_support saltlift_desktop)
target_compile_definitions(evening PRIVATE SALTLIFT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SALTLIFT_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
saltlift_use_precompiled(evening TRUE)

saltlift_tests(fleet-gui WIDGETS TIMEOUT 1500 LIBS evening)
# They take minutes, and must not be left for last.
get_directory_property(tests TESTS)
set_tests_properties(${tests} PROPERTIES COST 550)
add_custom_target(fleet_gui_tests)
add_dependencies(fleet_gui_tests ${tests})

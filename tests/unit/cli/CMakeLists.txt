find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME command_line_test COMMAND Python3::Interpreter -B -m unittest -v command_line_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(command_line_test PROPERTIES LABELS unit TIMEOUT 300
    ENVIRONMENT "SALTLIFT_CLI=$<TARGET_FILE:saltlift-cli>")

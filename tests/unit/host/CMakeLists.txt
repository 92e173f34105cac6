saltlift_tests(unit LIBS saltlift_host)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME served_test COMMAND Python3::Interpreter -B -m unittest served_test WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(served_test PROPERTIES LABELS unit ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/resources/host)

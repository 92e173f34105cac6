saltlift_tests(unit LIBS saltlift_host saltlift_simulator)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(host ${PROJECT_SOURCE_DIR}/resources/host)
foreach(test fix_test log_errors_test rehearse_test relay_test served_test)
    add_test(NAME ${test} COMMAND Python3::Interpreter -B -m unittest ${test} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${test} PROPERTIES LABELS unit ENVIRONMENT PYTHONPATH=${host}:${host}/rehearsal:${host}/reading:${host}/sandbox)
endforeach()

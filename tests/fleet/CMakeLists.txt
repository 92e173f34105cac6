# These drive saltlift-cli from outside, as a script would, and ask the lab's hosts for the truth. Each class has a fleet,
# and is a test of its own. The longest start first, by the minutes that each states.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB files CONFIGURE_DEPENDS *_test.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
foreach(file IN LISTS files)
    cmake_path(GET file STEM module)
    file(READ ${file} text)
    string(REGEX MATCHALL "class [A-Za-z]+\\([A-Za-z]+Test\\):\n(    minutes = [0-9]+)?" classes "${text}")
    foreach(class IN LISTS classes)
        if(class MATCHES "^class [A-Za-z]+Test\\(")
            continue()
        elseif(NOT class MATCHES "^class ([A-Za-z]+).*minutes = ([0-9]+)")
            message(FATAL_ERROR "${file}: ${class} does not begin with its minutes")
        endif()
        set(test ${module}.${CMAKE_MATCH_1})
        add_test(NAME ${test} COMMAND Python3::Interpreter -B -m unittest --failfast ${test}
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(${test} PROPERTIES LABELS fleet TIMEOUT 2400 COST ${CMAKE_MATCH_2}00
            ENVIRONMENT "SALTLIFT_CLI=$<TARGET_FILE:saltlift-cli>")
    endforeach()
endforeach()

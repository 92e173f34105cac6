saltlift_layer(simulator PUBLIC saltlift_played_relay saltlift_engine saltlift_host saltlift_store)

add_executable(saltlift-simulator main.cpp)
target_link_libraries(saltlift-simulator PRIVATE saltlift_simulator)
saltlift_use_precompiled(saltlift-simulator FALSE)
set_target_properties(saltlift-simulator PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

foreach(first 1 1001)
    add_test(NAME simulator_from_${first} COMMAND saltlift-simulator --seed ${first} --count 1000)
    set_tests_properties(simulator_from_${first} PROPERTIES LABELS simulator TIMEOUT 1800)
endforeach()
add_test(NAME simulator_from_2001 COMMAND saltlift-simulator --seed 2001 --count 60)
set_tests_properties(simulator_from_2001 PROPERTIES LABELS some-seeds TIMEOUT 1800)

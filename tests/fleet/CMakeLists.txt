# These drive saltlift-cli from outside, as a script would, and ask the lab's hosts for the truth.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB tests CONFIGURE_DEPENDS *_test.py)
foreach(test IN LISTS tests)
    cmake_path(GET test STEM name)
    add_test(NAME fleet_${name} COMMAND Python3::Interpreter -B -m unittest -v ${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(fleet_${name} PROPERTIES LABELS fleet TIMEOUT 2400 COST 200
        ENVIRONMENT "SALTLIFT_CLI=$<TARGET_FILE:saltlift-cli>")
endforeach()
# These wait out soaks and time limits, and so must start first.
set_tests_properties(fleet_bad_release_test fleet_bus_test fleet_guard_test fleet_harm_test PROPERTIES COST 1000)
set_tests_properties(fleet_master_proof_test fleet_rehearsal_test fleet_repair_test fleet_topology_test fleet_two_masters_test
    fleet_upgrade_test fleet_way_out_test fleet_window_test fleet_busy_estate_test fleet_causes_test PROPERTIES COST 500)

# Built by tests/bench/run, and never part of a pass or a fail.
add_executable(saltlift-bench EXCLUDE_FROM_ALL main.cpp measure.cpp scan_bench.cpp sample_bench.cpp scale_bench.cpp
    window_bench.cpp)
target_link_libraries(saltlift-bench PRIVATE saltlift_desktop saltlift_gui_support saltlift_host saltlift_inventory
    saltlift_report saltlift_engine saltlift_simulated_fleet saltlift_store)
set_target_properties(saltlift-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
saltlift_use_precompiled(saltlift-bench TRUE)

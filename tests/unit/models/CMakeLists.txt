add_library(saltlift_made_hosts INTERFACE)
target_include_directories(saltlift_made_hosts INTERFACE .)

saltlift_tests(unit LIBS saltlift_models)

find_package(Qt6 REQUIRED COMPONENTS DBus)
saltlift_tests(gui WIDGETS LIBS saltlift_gui_support saltlift_desktop saltlift_language saltlift_simulated_fleet Qt6::DBus Qt6::Network)
# Ten thousand hosts take minutes under the sanitizers.
set_tests_properties(large_night_test PROPERTIES LABELS large)

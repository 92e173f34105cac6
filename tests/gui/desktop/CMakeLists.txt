find_package(Qt6 REQUIRED COMPONENTS DBus)
saltlift_tests(gui WIDGETS LIBS saltlift_gui_support saltlift_desktop saltlift_language saltlift_simulated_fleet Qt6::DBus Qt6::Network)

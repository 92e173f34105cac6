add_subdirectory(support)
saltlift_tests(gui WIDGETS LIBS saltlift_gui_support)
add_subdirectory(desktop)

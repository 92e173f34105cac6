saltlift_tests(fleet WIDGETS TIMEOUT 900 LIBS saltlift_gui_support saltlift_desktop)

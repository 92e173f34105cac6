add_subdirectory(support)
add_subdirectory(fleet)
saltlift_tests(gui WIDGETS LIBS saltlift_gui_support)
add_subdirectory(desktop)

# GCC takes a file in a unity batch for a header, and warns about its local types.
set_target_properties(item_models_test PROPERTIES UNITY_BUILD OFF)

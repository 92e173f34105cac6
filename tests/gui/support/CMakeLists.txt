saltlift_layer(gui_support WIDGETS PUBLIC saltlift_ui Qt6::Test)

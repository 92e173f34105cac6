saltlift_layer(ui WIDGETS PUBLIC saltlift_models Qt6::Widgets)

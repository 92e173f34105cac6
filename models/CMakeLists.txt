saltlift_layer(models PUBLIC Qt6::Core)

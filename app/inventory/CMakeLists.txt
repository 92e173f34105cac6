saltlift_layer(inventory PUBLIC saltlift_models PRIVATE yaml-cpp)

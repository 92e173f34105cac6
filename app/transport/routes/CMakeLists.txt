saltlift_layer(routes PUBLIC saltlift_bus saltlift_host)

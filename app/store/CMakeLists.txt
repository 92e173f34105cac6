saltlift_layer(store PUBLIC saltlift_models PRIVATE Qt6::Sql)

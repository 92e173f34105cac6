saltlift_layer(cli PUBLIC saltlift_models saltlift_engine saltlift_ssh saltlift_store saltlift_report saltlift_inventory
    Qt6::Gui Qt6::Network)

add_executable(saltlift-cli main.cpp)
target_link_libraries(saltlift-cli PRIVATE saltlift_cli saltlift_language)
target_compile_definitions(saltlift-cli PRIVATE SALTLIFT_VERSION="${PROJECT_VERSION}")
saltlift_use_precompiled(saltlift-cli FALSE)

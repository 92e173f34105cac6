find_package(Qt6 REQUIRED COMPONENTS DBus)

saltlift_layer(desktop WIDGETS
    PUBLIC saltlift_ui saltlift_engine saltlift_store saltlift_ssh saltlift_report
    PRIVATE saltlift_inventory Qt6::DBus Qt6::Network)

add_executable(saltlift main.cpp ${PROJECT_SOURCE_DIR}/resources/icons/icons.qrc)
target_link_libraries(saltlift PRIVATE saltlift_desktop saltlift_language)
target_compile_definitions(saltlift PRIVATE SALTLIFT_VERSION="${PROJECT_VERSION}")
saltlift_use_precompiled(saltlift ON)

saltlift_layer(report
    PUBLIC saltlift_models
    PRIVATE saltlift_keychain saltlift_store Qt6::Gui Qt6::Network
    SOURCES ${PROJECT_SOURCE_DIR}/resources/report/report.qrc)

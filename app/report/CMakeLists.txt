saltlift_layer(report
    PUBLIC saltlift_models
    PRIVATE saltlift_store Qt6::Gui Qt6::Network Qt6Keychain::Qt6Keychain
    SOURCES ${PROJECT_SOURCE_DIR}/resources/report/report.qrc)

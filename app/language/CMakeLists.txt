find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
saltlift_layer(language PUBLIC Qt6::Core)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/saltlift_*.ts)
qt_add_lrelease(saltlift_language TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -nounfinished)
qt_add_resources(saltlift_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

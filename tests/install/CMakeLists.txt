# All of these test the .deb of this build folder.
set(folder ${CMAKE_CURRENT_BINARY_DIR}/package)
add_test(NAME make_package COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-package ${PROJECT_BINARY_DIR} ${folder})
set_tests_properties(make_package PROPERTIES LABELS install FIXTURES_SETUP package TIMEOUT 300)

function(package_test name label)
    string(REPLACE _ - script ${name})
    add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${folder})
    set_tests_properties(${name} PROPERTIES LABELS ${label} FIXTURES_REQUIRED package TIMEOUT 900)
endfunction()
package_test(package_test install)
package_test(language_test install)
package_test(clean_machine_test fleet)
set_tests_properties(clean_machine_test PROPERTIES COST 150 TIMEOUT 1800)

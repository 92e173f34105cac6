add_test(NAME lab_selftest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/selftest)
set_tests_properties(lab_selftest PROPERTIES LABELS fleet TIMEOUT 900 COST 150)

# What `cmake --install` puts where.

set(application_id io.github.saltlift.Saltlift)
set(data ${CMAKE_INSTALL_DATADIR})
string(TIMESTAMP SALTLIFT_DATE %Y-%m-%d UTC)

set(man_pages)
foreach(program saltlift saltlift-cli)
    set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
    configure_file(resources/man/${program}.1.in ${page}.in @ONLY)
    add_custom_command(OUTPUT ${page}.gz
        COMMAND ${PROJECT_SOURCE_DIR}/resources/man/generate $<TARGET_FILE:${program}> ${page}.in ${page}.gz
        DEPENDS ${program} ${page}.in resources/man/generate resources/man/fill.awk
        VERBATIM)
    list(APPEND man_pages ${page}.gz)

    install(TARGETS ${program})
    install(FILES resources/completion/saltlift.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
add_custom_target(man_pages ALL DEPENDS ${man_pages})

install(FILES ${man_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES resources/desktop/${application_id}.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/${application_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/icons/saltlift.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${application_id}.svg)
install(DIRECTORY docs/ TYPE DOC)
install(FILES CHANGELOG.md TYPE DOC)

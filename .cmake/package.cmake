# The .deb that `cpack` makes of an existing build.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME saltlift)
set(CPACK_PACKAGE_CONTACT "Saltlift maintainers <saltlift@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "upgrade and repair a Salt fleet over SSH")
set(CPACK_PACKAGE_DESCRIPTION
"Saltlift upgrades Salt inside a maintenance window: masters first, then minions
in waves. It proves that each agent answers on the new version, and repairs
hosts that an earlier upgrade left broken.

This package has the desktop application and its headless twin, saltlift-cli.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: Qt's plugins for the store, the screen and the icon, a font for the PDF, ssh, and
# the time zones. Debian 12 has the SVG plugins in the library's package.
set(svg_plugins "qt6-svg-plugins | libqt6svg6 (<< 6.7.2-5~)")
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-qpa-plugins, ${svg_plugins}, fonts-dejavu-core, openssh-client, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, gnome-keyring, qt6-wayland")

# Debian wants these two in every package.
string(TIMESTAMP changelog_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
set(changelog ${PROJECT_BINARY_DIR}/debian/changelog)
configure_file(.cmake/debian/changelog.in ${changelog} @ONLY)
execute_process(COMMAND gzip -9nf ${changelog} COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${changelog}.gz .cmake/debian/copyright TYPE DOC)

include(CPack)

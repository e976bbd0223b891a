include(GNUInstallDirs)
set(CPACK_PACKAGE_CONTACT "The Sluice authors <maintainers@sluice.invalid>" CACHE STRING "Whom the package names")

install(TARGETS sluice sluice-cli)
install(FILES org.sluice.Sluice.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES org.sluice.Sluice.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/icons/sluice.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME sluice-cli)
install(FILES spark_load.py sluice.service DESTINATION ${CMAKE_INSTALL_DATADIR}/sluice)
# As in the source, so that the links between them hold. What a run of an example leaves behind stays out.
set(documents ${CMAKE_INSTALL_DATADIR}/doc/sluice)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents})
install(DIRECTORY ../resources/examples ../resources/schemas DESTINATION ${documents}/resources
        REGEX "sqlite|ndjson$|by_genre" EXCLUDE)
install(CODE "set(programs \"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\")
              set(work \"${CMAKE_CURRENT_BINARY_DIR}/documents\")
              set(swagger \"${SLUICE_SWAGGER_UI_DIR}\")
              set(contact \"${CPACK_PACKAGE_CONTACT}\")
              set(version ${PROJECT_VERSION})
              set(manuals ${CMAKE_INSTALL_MANDIR}/man1)
              set(documents ${documents})")
install(SCRIPT documents.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sluice)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "loader of large XML, CSV and JSON into typed, related tables")
set(CPACK_PACKAGE_DESCRIPTION "Sluice streams files and archives that are too big to open into SQLite or
PostgreSQL, in flat memory and with every record accounted for. It has a window
and a command line, takes uploads, watches folders, and runs recipes that
clean, join and publish the tables.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No linker knows of Qt's plug-ins, or of the program that reads Deflate64.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, libqt6sql6-psql, qt6-qpa-plugins, unzip")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-dejavu-core, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, odbc-postgresql")
include(CPack)

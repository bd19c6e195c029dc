# What `cmake --install` installs, and how CPack packs it. Only the Linux half has been tried.
include(GNUInstallDirs)

if(APPLE)
  # The workbench looks for the other two beside itself.
  set(CMAKE_INSTALL_BINDIR hordesmith.app/Contents/MacOS)
  set(CMAKE_INSTALL_DOCDIR hordesmith.app/Contents/Resources)
  set_target_properties(hordesmith PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME Hordesmith
                                              MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
else()
  set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/hordesmith)
endif()
if(WIN32)
  set(dependencies RUNTIME_DEPENDENCIES PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" "^[Qq]t6" POST_EXCLUDE_REGEXES
                   "[Ss]ystem32" DIRECTORIES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()
install(TARGETS hordesmith hordesmith-cli hordesmith-play ${dependencies}
        RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR} BUNDLE DESTINATION .)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(WIN32 OR APPLE)
  qt_generate_deploy_app_script(TARGET hordesmith FILENAME_VARIABLE deploy)
  install(SCRIPT ${deploy})
else()
  set(share ${CMAKE_INSTALL_DATAROOTDIR})
  install(FILES hordesmith.desktop DESTINATION ${share}/applications)
  install(FILES hordesmith.xml DESTINATION ${share}/mime/packages)
  install(FILES ../resources/icons/app.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME hordesmith.svg)
  install(FILES copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

  add_custom_command(OUTPUT hordesmith-cli.1.gz hordesmith.1.gz hordesmith-play.1.gz
    DEPENDS hordesmith-cli hordesmith-cli.1.in hordesmith.1 hordesmith-play.1 man_pages.cmake
    COMMAND ${CMAKE_COMMAND} -DCLI=$<TARGET_FILE:hordesmith-cli> -P ${CMAKE_CURRENT_SOURCE_DIR}/man_pages.cmake)
  add_custom_target(man_pages ALL DEPENDS hordesmith-cli.1.gz)
  foreach(program hordesmith hordesmith-cli hordesmith-play)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endforeach()
endif()

set(CPACK_PACKAGE_NAME hordesmith)
set(CPACK_PACKAGE_VENDOR Hordesmith)
set(CPACK_PACKAGE_CONTACT "The Hordesmith developers")
set(CPACK_PACKAGE_DESCRIPTION "Edits a game's stage, monster, wave and card tables, with CSV in and out.
Projects enemy counts and difficulty, lets bots measure win rates, and plays
the game in a preview.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
  set(CPACK_GENERATOR NSIS ZIP)
  set(CPACK_PACKAGE_INSTALL_DIRECTORY Hordesmith)
  set(CPACK_PACKAGE_EXECUTABLES hordesmith Hordesmith)
  set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
  set(CPACK_NSIS_MODIFY_PATH ON)
  set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr HKCR ".horde" "" "Hordesmith.Project"
    WriteRegStr HKCR "Hordesmith.Project\shell\open\command" "" '"$INSTDIR\bin\hordesmith.exe" "%1"']])
  set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey HKCR ".horde"
    DeleteRegKey HKCR "Hordesmith.Project"]])
elseif(APPLE)
  set(CPACK_GENERATOR DragNDrop)
  set(CPACK_DMG_VOLUME_NAME Hordesmith)
else()
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_ARCHIVE_FILE_NAME hordesmith-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_FILE_NAME ${CPACK_ARCHIVE_FILE_NAME})
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/carry_libraries.cmake)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What is loaded at run time, which dpkg-shlibdeps cannot see.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libgl1, libgl1-mesa-dri, fonts-nanum, fonts-inter")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, hicolor-icon-theme, xdg-utils")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, tiled")
endif()
include(CPack)

# From a project to its GameData. It stands apart from the use cases, since it is all that the core's tests need.
add_library(hordesmith_analysis STATIC)
hordesmith_target(hordesmith_analysis FOLDERS analysis)
target_link_libraries(hordesmith_analysis PUBLIC hordesmith_db hordesmith_balance)

# Compiled into each program, under :/sample, :/stand_ins and so on.
set(base ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${base}/sample/* ${base}/graveyard/* ${base}/library/* ${base}/stand_ins/*
     ${base}/maps/* ${base}/sprites/* ${base}/icons/* ${base}/sounds/*
     ${base}/unity/* ${base}/loggers/* ${base}/playtest/* ${base}/proposal/* ${base}/recipes/*)
set_source_files_properties(${PROJECT_SOURCE_DIR}/LICENSE PROPERTIES QT_RESOURCE_ALIAS playtest/LICENSE)
qt_add_resources(hordesmith_analysis hordesmith PREFIX / BASE ${base} FILES ${files} ${PROJECT_SOURCE_DIR}/LICENSE)

# Draws our sprites into files. It stands apart, so that no use case sees Qt's graphics.
add_library(hordesmith_art STATIC)
hordesmith_target(hordesmith_art FOLDERS art)
target_link_libraries(hordesmith_art PRIVATE Qt6::Svg)

add_library(hordesmith_use_cases STATIC)
hordesmith_target(hordesmith_use_cases FOLDERS present editing proposal exchange lab replay playtest report
                  PRECOMPILE ${qtCoreHeaders} nlohmann/json.hpp)
target_link_libraries(hordesmith_use_cases PUBLIC hordesmith_analysis nlohmann_json::nlohmann_json
                                          PRIVATE hordesmith_art PkgConfig::zstd)

add_library(hordesmith_cli STATIC)
# CLI11 is slow to compile, so its one user, argument_parser.cpp, is a batch of its own.
hordesmith_target(hordesmith_cli FOLDERS cli CUTS cli/b)
target_link_libraries(hordesmith_cli PUBLIC hordesmith_use_cases PRIVATE CLI11::CLI11 ICU::uc)
target_compile_definitions(hordesmith_cli PRIVATE HORDESMITH_VERSION="${PROJECT_VERSION}")

add_executable(hordesmith-cli cli/main.cpp)
hordesmith_settings(hordesmith-cli)
target_link_libraries(hordesmith-cli PRIVATE hordesmith_cli)

add_library(hordesmith_player STATIC)
hordesmith_target(hordesmith_player MOC FOLDERS player)
target_link_libraries(hordesmith_player PUBLIC hordesmith_use_cases hordesmith_preview)
target_compile_definitions(hordesmith_player PUBLIC HORDESMITH_VERSION="${PROJECT_VERSION}")

# Every program has the English plural forms. Only those with a window speak Korean.
set(languages en ko)
set(speakers hordesmith_analysis hordesmith_player)
foreach(language target IN ZIP_LISTS languages speakers)
  set(source ${base}/translations/hordesmith_${language}.ts)
  set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/hordesmith_${language}.qm)
  add_custom_command(OUTPUT ${catalogue} DEPENDS ${source} COMMAND Qt6::lrelease -silent ${source} -qm ${catalogue})
  qt_add_resources(${target} ${language} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogue})
endforeach()

add_custom_target(translate USES_TERMINAL
                  COMMAND python3 ${base}/translations/update.py --lupdate $<TARGET_FILE:Qt6::lupdate>)

add_executable(hordesmith-play WIN32 player/main.cpp)
hordesmith_settings(hordesmith-play)
target_link_libraries(hordesmith-play PRIVATE hordesmith_player)

add_library(hordesmith_workbench STATIC)
hordesmith_target(hordesmith_workbench MOC FOLDERS workbench PRECOMPILE ${qtWidgetHeaders})
target_link_libraries(hordesmith_workbench PUBLIC hordesmith_player PRIVATE Qt6::Charts Qt6::Svg)
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(hordesmith_workbench manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
                 FILES ${pages} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
                       ${PROJECT_SOURCE_DIR}/installer/packages.txt)

add_executable(hordesmith WIN32 MACOSX_BUNDLE workbench/main.cpp)
hordesmith_settings(hordesmith)
target_link_libraries(hordesmith PRIVATE hordesmith_workbench)

if(NOT MSVC)
  # The time goes into the core, the database and Qt, not into these. -O1 compiles them in two thirds of the time.
  foreach(target use_cases cli player workbench)
    target_compile_options(hordesmith_${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endif()

if(LINUX)
  # Where a playtest build and the archive carry their libraries (see playtest/bundle.h). It is the older
  # DT_RPATH, because DT_RUNPATH would not reach the libraries that those need in their turn.
  foreach(program hordesmith hordesmith-cli hordesmith-play)
    set_target_properties(${program} PROPERTIES INSTALL_RPATH "$ORIGIN/lib/hordesmith;$ORIGIN/../lib/hordesmith"
                                                BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
  endforeach()
endif()

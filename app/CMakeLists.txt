add_library(hordesmith_services STATIC)
hordesmith_target(hordesmith_services services)
target_link_libraries(hordesmith_services PUBLIC hordesmith_db nlohmann_json::nlohmann_json PRIVATE PkgConfig::zstd)

# Compiled into both programs, under :/sample, :/stand_ins, :/maps, :/sprites, :/icons, :/sounds and :/unity.
set(base ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${base}/sample/* ${base}/stand_ins/* ${base}/maps/* ${base}/sprites/* ${base}/icons/*
     ${base}/sounds/* ${base}/unity/*)
qt_add_resources(hordesmith_services hordesmith PREFIX / BASE ${base} FILES ${files})

add_library(hordesmith_cli STATIC)
hordesmith_target(hordesmith_cli cli)
target_link_libraries(hordesmith_cli PUBLIC hordesmith_services PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(hordesmith_cli PRIVATE HORDESMITH_VERSION="${PROJECT_VERSION}")

add_executable(hordesmith-cli cli/main.cpp)
hordesmith_settings(hordesmith-cli)
target_link_libraries(hordesmith-cli PRIVATE hordesmith_cli)

add_library(hordesmith_workbench STATIC)
hordesmith_target(hordesmith_workbench workbench MOC)
target_link_libraries(hordesmith_workbench PUBLIC hordesmith_services hordesmith_preview PRIVATE Qt6::Charts Qt6::Svg)
target_compile_definitions(hordesmith_workbench PRIVATE HORDESMITH_VERSION="${PROJECT_VERSION}")

add_executable(hordesmith workbench/main.cpp)
hordesmith_settings(hordesmith)
target_link_libraries(hordesmith PRIVATE hordesmith_workbench)

find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(hordesmith_test_support STATIC)
hordesmith_target(hordesmith_test_support support)
target_link_libraries(hordesmith_test_support PUBLIC hordesmith_cli GTest::gmock nlohmann_json::nlohmann_json rapidcheck)
target_compile_definitions(hordesmith_test_support PUBLIC HORDESMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                          HORDESMITH_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# Optimising the assertions' code would double the build time and speed up nothing.
target_compile_options(hordesmith_test_support INTERFACE -O0)

# All that needs no display.
add_executable(hordesmith_tests main.cpp)
foreach(folder core db app installer)
  hordesmith_target(hordesmith_tests ${folder})
endforeach()
target_link_libraries(hordesmith_tests PRIVATE hordesmith_test_support PkgConfig::libzip PkgConfig::zstd ZLIB::ZLIB)
add_dependencies(hordesmith_tests hordesmith-cli)
gtest_discover_tests(hordesmith_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# These take the keyboard focus, so they run one at a time.
add_executable(hordesmith_window_tests workbench/main.cpp)
foreach(folder preview workbench)
  hordesmith_target(hordesmith_window_tests ${folder})
endforeach()
target_link_libraries(hordesmith_window_tests PRIVATE hordesmith_test_support hordesmith_workbench Qt6::Test)
gtest_discover_tests(hordesmith_window_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES RESOURCE_LOCK display TIMEOUT 300)

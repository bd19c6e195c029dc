find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_library(hordesmith_test_support STATIC)
hordesmith_target(hordesmith_test_support support)
target_link_libraries(hordesmith_test_support PUBLIC hordesmith_cli GTest::gmock nlohmann_json::nlohmann_json rapidcheck
                                              PkgConfig::libzip PkgConfig::zstd ZLIB::ZLIB)
target_compile_definitions(hordesmith_test_support PUBLIC HORDESMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                          HORDESMITH_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# These also run under the sanitizers.
add_executable(hordesmith_core_tests main.cpp)
foreach(folder core db)
  hordesmith_target(hordesmith_core_tests ${folder})
endforeach()
target_link_libraries(hordesmith_core_tests PRIVATE hordesmith_test_support)
gtest_discover_tests(hordesmith_core_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS core TIMEOUT 600)

add_library(hordesmith_killer MODULE)
hordesmith_target(hordesmith_killer killer)
set_target_properties(hordesmith_killer PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# The rest that needs no display.
add_executable(hordesmith_tests main.cpp)
foreach(folder app installer)
  hordesmith_target(hordesmith_tests ${folder})
endforeach()
target_link_libraries(hordesmith_tests PRIVATE hordesmith_test_support)
add_dependencies(hordesmith_tests hordesmith hordesmith-cli hordesmith-play man_pages hordesmith_killer)
# The limit leaves room for the sample's targets, which take thousands of bot runs, on a slow machine.
gtest_discover_tests(hordesmith_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 1800)

add_test(NAME Korean.HasEveryText COMMAND python3 ${PROJECT_SOURCE_DIR}/resources/translations/update.py --check
                                          --cli $<TARGET_FILE:hordesmith-cli> --lupdate $<TARGET_FILE:Qt6::lupdate>)

# These take the keyboard focus, so they run one at a time.
add_executable(hordesmith_window_tests workbench/main.cpp)
foreach(folder preview workbench)
  hordesmith_target(hordesmith_window_tests ${folder})
endforeach()
target_link_libraries(hordesmith_window_tests PRIVATE hordesmith_test_support hordesmith_workbench Qt6::Test)
gtest_discover_tests(hordesmith_window_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES RESOURCE_LOCK display TIMEOUT 300)

# Optimising the assertions' code would double the build time and speed up nothing.
foreach(target core_tests tests window_tests)
  target_compile_options(hordesmith_${target} PRIVATE -O0)
endforeach()

if(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize AND NOT CMAKE_CXX_FLAGS MATCHES fuzzer)
  # The core and db tests link these and hardly run them.
  target_compile_options(hordesmith_services PRIVATE -O0)
  target_compile_options(hordesmith_cli PRIVATE -O0)
endif()

find_package(benchmark REQUIRED)
add_executable(hordesmith_bench EXCLUDE_FROM_ALL bench/main.cpp)
hordesmith_target(hordesmith_bench bench)
target_link_libraries(hordesmith_bench PRIVATE hordesmith_test_support hordesmith_workbench Qt6::Test
                                               benchmark::benchmark box2d::box2d)
add_dependencies(hordesmith_bench hordesmith-cli)

if(CMAKE_CXX_FLAGS MATCHES fuzzer OR HORDESMITH_LINT)
  add_executable(hordesmith_fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
  hordesmith_settings(hordesmith_fuzz)
  target_link_libraries(hordesmith_fuzz PRIVATE hordesmith_test_support)
  target_link_options(hordesmith_fuzz PRIVATE -fsanitize=fuzzer)
endif()

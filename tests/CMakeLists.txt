find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

# The tests come in parts. `./dev test PART` builds the target PART_part, and runs the tests with the label PART.
foreach(part core db app window)
  add_custom_target(${part}_part)
endforeach()

# A program of tests, in a part. Further arguments go to hordesmith_target.
function(hordesmith_tests target part)
  add_executable(${target})
  hordesmith_target(${target} ${ARGN})
  # Optimising the assertions' code would double the build time and speed up nothing.
  target_compile_options(${target} PRIVATE -O0)
  add_dependencies(${part}_part ${target})
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    # Under the sanitizers, a process for each test would cost more than the tests.
    foreach(shard RANGE 3)
      add_test(NAME ${target}.${shard} COMMAND ${target} --gtest_brief=1)
      set_tests_properties(${target}.${shard} PROPERTIES LABELS ${part} TIMEOUT 1800
                           ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
    endforeach()
  else()
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${part} TIMEOUT 600)
  endif()
endfunction()

set(testHeaders ${qtCoreHeaders} QTemporaryDir gmock/gmock.h)

# What the tests share: small games and temporary folders, and then the means to run the command line.
add_library(hordesmith_test_support STATIC)
hordesmith_target(hordesmith_test_support FOLDERS support EXCEPT support/programs)
target_link_libraries(hordesmith_test_support PUBLIC hordesmith_analysis GTest::gmock rapidcheck PkgConfig::libzip
                                                     PkgConfig::zstd ZLIB::ZLIB)
target_compile_definitions(hordesmith_test_support PUBLIC HORDESMITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(hordesmith_test_programs STATIC)
hordesmith_target(hordesmith_test_programs FOLDERS support/programs)
target_link_libraries(hordesmith_test_programs PUBLIC hordesmith_test_support hordesmith_cli)
target_compile_definitions(hordesmith_test_programs PUBLIC HORDESMITH_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(hordesmith_test_main OBJECT main.cpp)
hordesmith_settings(hordesmith_test_main)
target_link_libraries(hordesmith_test_main PUBLIC hordesmith_test_support)

add_library(hordesmith_fuzzed_readers STATIC)
hordesmith_target(hordesmith_fuzzed_readers FOLDERS fuzz)
target_link_libraries(hordesmith_fuzzed_readers PUBLIC hordesmith_test_support hordesmith_use_cases)

foreach(target test_support test_programs fuzzed_readers)
  target_compile_options(hordesmith_${target} PRIVATE -O0)
endforeach()

hordesmith_tests(hordesmith_core_tests core FOLDERS core CUTS core/c core/e core/s PRECOMPILE ${testHeaders})
target_link_libraries(hordesmith_core_tests PRIVATE hordesmith_test_main box2d::box2d)

hordesmith_tests(hordesmith_db_tests db FOLDERS db)
target_link_libraries(hordesmith_db_tests PRIVATE PkgConfig::yaml tomlplusplus::tomlplusplus hordesmith_test_main)

hordesmith_tests(hordesmith_use_case_tests app FOLDERS use_cases)
target_link_libraries(hordesmith_use_case_tests PRIVATE hordesmith_test_main hordesmith_fuzzed_readers)

# These run in one process, so the sanitizers see all that they do.
add_custom_target(sanitized_tests)
add_dependencies(sanitized_tests hordesmith_core_tests hordesmith_db_tests hordesmith_use_case_tests)
if(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize AND NOT CMAKE_CXX_FLAGS MATCHES fuzzer)
  # Little time is spent in them.
  target_compile_options(hordesmith_use_cases PRIVATE -O0)
  return()
endif()

add_library(hordesmith_killer MODULE)
hordesmith_target(hordesmith_killer FOLDERS killer)
set_target_properties(hordesmith_killer PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# A locale with a decimal comma, which few systems have installed. A test names its folder in LOCPATH.
set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
add_custom_command(OUTPUT ${locales}/de_DE.UTF-8/LC_NUMERIC COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
                   COMMAND localedef -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8)
add_custom_target(german_locale DEPENDS ${locales}/de_DE.UTF-8/LC_NUMERIC)

hordesmith_tests(hordesmith_app_tests app FOLDERS app installer CUTS app/i PRECOMPILE ${testHeaders} nlohmann/json.hpp)
target_link_libraries(hordesmith_app_tests PRIVATE hordesmith_test_main hordesmith_test_programs)
target_compile_definitions(hordesmith_app_tests PRIVATE HORDESMITH_LOCALE_DIR="${locales}")
add_dependencies(hordesmith_app_tests hordesmith hordesmith-cli hordesmith-play man_pages hordesmith_killer
                 german_locale)

add_test(NAME Translations.HaveEveryText COMMAND python3 ${PROJECT_SOURCE_DIR}/resources/translations/update.py --check
                                          --lupdate $<TARGET_FILE:Qt6::lupdate>)
set_tests_properties(Translations.HaveEveryText PROPERTIES LABELS app)

add_test(NAME Layers.IncludesRunOneWay COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/lint/layers.py)
set_tests_properties(Layers.IncludesRunOneWay PROPERTIES LABELS core)

# Window tests need the keyboard focus. CMake puts the "emulator" in front of each test's command.
set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_SOURCE_DIR}/own_display.sh)
hordesmith_tests(hordesmith_window_tests window FOLDERS preview workbench CUTS workbench/f
                 PRECOMPILE ${testHeaders} ${qtWidgetHeaders} QTest nlohmann/json.hpp)
unset(CMAKE_CROSSCOMPILING_EMULATOR)
target_sources(hordesmith_window_tests PRIVATE workbench/main.cpp)
target_link_libraries(hordesmith_window_tests PRIVATE hordesmith_test_programs hordesmith_workbench Qt6::Test)
add_dependencies(hordesmith_window_tests hordesmith-cli hordesmith-play)

add_executable(hordesmith_sample_balance EXCLUDE_FROM_ALL)
hordesmith_target(hordesmith_sample_balance FOLDERS balance)
target_link_libraries(hordesmith_sample_balance PRIVATE hordesmith_test_main hordesmith_test_programs)
add_dependencies(hordesmith_sample_balance hordesmith-cli)

add_executable(hordesmith_bench EXCLUDE_FROM_ALL bench/main.cpp)
hordesmith_target(hordesmith_bench FOLDERS bench)
target_link_libraries(hordesmith_bench PRIVATE hordesmith_test_programs hordesmith_workbench Qt6::Test
                                               benchmark::benchmark box2d::box2d PkgConfig::yaml)
add_dependencies(hordesmith_bench hordesmith-cli)

if(CMAKE_CXX_FLAGS MATCHES fuzzer OR HORDESMITH_LINT)
  add_executable(hordesmith_fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
  hordesmith_settings(hordesmith_fuzz)
  target_link_libraries(hordesmith_fuzz PRIVATE hordesmith_fuzzed_readers)
  target_link_options(hordesmith_fuzz PRIVATE -fsanitize=fuzzer)
endif()

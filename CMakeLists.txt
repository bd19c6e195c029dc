cmake_minimum_required(VERSION 3.25)
project(Hordesmith VERSION 0.1.0 DESCRIPTION "Workbench for designing survivor-like games" LANGUAGES CXX)

option(HORDESMITH_TESTS "Build the tests" OFF)
option(HORDESMITH_WERROR "Treat the compiler's warnings as errors" ON)
option(HORDESMITH_LINT "Leave generated sources out, so that clang-tidy needs no build" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts OpenGLWidgets Svg Multimedia LinguistTools)
find_package(SQLite3 REQUIRED)
find_package(box2d REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
# Not QuaZip: it exports its own copy of minizip's functions, which libxlsxwriter then calls, and crashes in.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

# Gives a target every source file below `folder`, and the project's compiler settings. MOC: it has Q_OBJECT classes.
function(hordesmith_target target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg MOC "" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  target_sources(${target} PRIVATE ${sources})
  hordesmith_settings(${target})
  if(arg_MOC AND NOT HORDESMITH_LINT)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
  endif()
endfunction()

function(hordesmith_settings target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj /fp:precise)
  else()
    # Fused multiply-adds would make a run's result depend on the processor.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -ffp-contract=off
                                             $<$<BOOL:${HORDESMITH_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13 AND NOT HORDESMITH_LINT)
    # GCC 12 reports overlapping copies inside std::string's operator+ that cannot happen (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(HORDESMITH_LINT OR CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Clang's -Wconversion includes changes of sign, GCC's does not; the project holds to GCC's.
    # It also reports a deprecated call inside libstdc++ 12's stable_sort. GCC checks the project's own calls.
    target_compile_options(${target} PRIVATE -Wno-sign-conversion -Wno-deprecated-declarations)
  endif()
endfunction()

add_subdirectory(core)
add_subdirectory(db)
add_subdirectory(preview)
add_subdirectory(app)
add_subdirectory(installer)

if(HORDESMITH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

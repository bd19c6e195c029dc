# How the project's targets are compiled.

# CMake hands these folders to moc. It needs nothing from the standard library, and Qt 6.4's fails on <concepts>.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")

# Gives a target the project's compiler settings.
function(hordesmith_settings target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  if(MSVC)
    target_compile_options(${target} PRIVATE /utf-8 /bigobj /fp:precise)
  else()
    # Fused multiply-adds would make a run's result depend on the processor.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -ffp-contract=off
                                             $<$<BOOL:${HORDESMITH_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlapping copies inside std::string's operator+ that cannot happen (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Clang's -Wconversion includes changes of sign, GCC's does not; the project holds to GCC's.
    # It also reports a deprecated call inside libstdc++ 12's stable_sort. GCC checks the project's own calls.
    target_compile_options(${target} PRIVATE -Wno-sign-conversion -Wno-deprecated-declarations)
  endif()
endfunction()

# Gives a target its sources and the project's compiler settings.
#
#   FOLDERS     Every source below these, but for main.cpp.
#   EXCEPT      Folders below them that belong to another target.
#   CUTS        Each folder is compiled as one batch, so a new file never regroups the others. A cut divides a large
#               folder by name: with `data/m`, the files of data that sort before "m" are one batch, the rest another.
#   PRECOMPILE  Other libraries' headers that most of the sources include.
#   MOC         It has Q_OBJECT classes.
function(hordesmith_target target)
  cmake_parse_arguments(PARSE_ARGV 1 arg MOC "" "FOLDERS;EXCEPT;CUTS;PRECOMPILE")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE sourcePatterns)
  list(TRANSFORM arg_FOLDERS APPEND /*.h OUTPUT_VARIABLE headerPatterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${sourcePatterns} ${headerPatterns})
  list(FILTER sources EXCLUDE REGEX "(^|/)main\\.cpp$")
  foreach(folder IN LISTS arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${folder}/")
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  hordesmith_settings(${target})

  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    hordesmith_batch_of(${source} "${arg_CUTS}" batch)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
  endforeach()

  if(arg_PRECOMPILE)
    list(TRANSFORM arg_PRECOMPILE REPLACE ".+" "<\\0>")
    target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
  endif()
  if(arg_MOC AND NOT HORDESMITH_LINT)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
  endif()
endfunction()

# Names a source's batch: after its folder, or after the last of that folder's cuts that it has reached.
function(hordesmith_batch_of source cuts result)
  cmake_path(GET source PARENT_PATH folder)
  set(batch "${folder}")
  foreach(cut IN LISTS cuts)
    cmake_path(GET cut PARENT_PATH cutFolder)
    if(cutFolder STREQUAL folder AND source STRGREATER_EQUAL cut AND cut STRGREATER batch)
      set(batch ${cut})
    endif()
  endforeach()
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME top)
  string(REGEX REPLACE "/$" "" batch "${top}/${batch}")
  string(MAKE_C_IDENTIFIER ${batch} batch)
  set(${result} ${batch} PARENT_SCOPE)
endfunction()

# Sets of headers for PRECOMPILE. The project's own stay out, so that editing one rebuilds only what includes it.
set(standardHeaders algorithm array cmath functional limits map memory numeric optional set span string string_view
                    utility variant vector)
set(qtCoreHeaders ${standardHeaders} QCoreApplication QDateTime QDir QRegularExpression QStringList)
set(qtWidgetHeaders ${qtCoreHeaders} QApplication QBoxLayout QComboBox QHeaderView QKeyEvent QLabel QLineEdit QMenu
                    QPainter QPushButton QTableWidget QTimer QToolButton)

# What makes a build faster without changing the programs. A tool that is not installed is done without.

find_program(CCACHE ccache)
if(CCACHE)
  # The sloppiness and the options are what ccache's manual asks for with precompiled headers. In depend mode a source
  # that is not in the cache is preprocessed only once.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1
                                  ${CCACHE})
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
                      "$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# GCC collects no garbage until it holds 1 GB. By default it starts at 128 MB, and spends a tenth of its time on it.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1048576>)

if(LINUX)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold HORDESMITH_HAS_MOLD)
  if(HORDESMITH_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
  endif()
endif()

add_library(hordesmith_core STATIC)
hordesmith_target(hordesmith_core FOLDERS . CUTS balance/e data/co data/s PRECOMPILE ${standardHeaders})
target_link_libraries(hordesmith_core PRIVATE box2d::box2d)
if(NOT MSVC)
  # Neither changes a result. Without them no loop with a square root or a comparison is vectorised.
  target_compile_options(hordesmith_core PRIVATE -fno-math-errno -fno-trapping-math)
endif()

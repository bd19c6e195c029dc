# One library for each layer, so that the linker too holds a program to the layers that it names.

add_library(hordesmith_model STATIC)
hordesmith_target(hordesmith_model FOLDERS base schema model PRECOMPILE ${standardHeaders})
target_link_libraries(hordesmith_model PRIVATE ICU::uc)

add_library(hordesmith_game STATIC)
hordesmith_target(hordesmith_game FOLDERS game PRECOMPILE ${standardHeaders})
target_link_libraries(hordesmith_game PUBLIC hordesmith_model PRIVATE box2d::box2d)

add_library(hordesmith_checks STATIC)
hordesmith_target(hordesmith_checks FOLDERS checks CUTS checks/co)
target_link_libraries(hordesmith_checks PUBLIC hordesmith_game)

add_library(hordesmith_balance STATIC)
hordesmith_target(hordesmith_balance FOLDERS balance CUTS balance/e)
target_link_libraries(hordesmith_balance PUBLIC hordesmith_checks PRIVATE Boost::headers)

if(NOT MSVC)
  # Neither changes a result. Without them no loop with a square root or a comparison is vectorised.
  foreach(target model game checks balance)
    target_compile_options(hordesmith_${target} PRIVATE -fno-math-errno -fno-trapping-math)
  endforeach()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # A tick is many short loops, which gain a few percent from SSE4 and from not straddling cache lines. The bits are the same.
  target_compile_options(hordesmith_game PRIVATE -march=x86-64-v2 -falign-functions=64 -falign-loops=32)
endif()
if(LINUX)
  # Position-independent code may otherwise not inline a function that other sources can call.
  # It would also call Box2D and the C library through a stub.
  target_compile_options(hordesmith_game PRIVATE -fno-semantic-interposition -fno-plt)
  target_compile_options(hordesmith_balance PRIVATE -fno-semantic-interposition)
endif()

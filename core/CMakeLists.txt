add_library(hordesmith_core STATIC)
hordesmith_target(hordesmith_core .)
target_link_libraries(hordesmith_core PRIVATE box2d::box2d)

add_library(hordesmith_preview STATIC)
hordesmith_target(hordesmith_preview MOC FOLDERS . PRECOMPILE ${qtCoreHeaders} QPainter QWidget)
target_link_libraries(hordesmith_preview PUBLIC hordesmith_balance Qt6::Widgets Qt6::OpenGLWidgets PRIVATE Qt6::Svg Qt6::Multimedia)

# Writes the compressed man pages into the working folder. CLI is hordesmith-cli, which describes its commands.
execute_process(COMMAND ${CLI} man-page OUTPUT_VARIABLE commands COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/hordesmith-cli.1.in hordesmith-cli.1 @ONLY)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/hordesmith.1 ${CMAKE_CURRENT_LIST_DIR}/hordesmith-play.1 DESTINATION .)
foreach(page hordesmith.1 hordesmith-cli.1 hordesmith-play.1)
  file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
endforeach()

# Run by CPack once the files are staged. The archive carries its libraries, and the .deb depends on the system's.
if(CPACK_GENERATOR STREQUAL TGZ)
  execute_process(COMMAND ${CPACK_TEMPORARY_DIRECTORY}/bin/hordesmith-cli carry-libraries COMMAND_ERROR_IS_FATAL ANY)
endif()

# Runs clang-tidy over the per-folder batches of the `lint` preset.
# Variables: BUILD_DIR, JOBS, and ONLY (a regular expression that picks batches; empty for all).
#
# The build folder is named UnifiedSource because the static analyser follows #included .cpp files only from a
# batch whose path holds that word. It runs on core and db alone: on Qt's widget code it is slow and wrong.
function(tidy pattern)
  execute_process(
    COMMAND run-clang-tidy-19 -clang-tidy-binary clang-tidy-19 -quiet -j ${JOBS} -p ${BUILD_DIR}
            -config-file ${CMAKE_CURRENT_LIST_DIR}/../.clang-tidy ${ARGN} "(?=.*${ONLY}).*/UnifiedSource/${pattern}/.*unity_"
    RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(SEND_ERROR "clang-tidy found problems in ${pattern}")
  endif()
endfunction()

# With its default of 225,000 steps a function, the analyser alone would take a quarter of a CI run.
tidy("(core|db)" "-checks=clang-analyzer-*,-clang-analyzer-optin.*" -extra-arg=-Xclang -extra-arg=-analyzer-config
     -extra-arg=-Xclang -extra-arg=max-nodes=40000)
tidy("(preview|app|tests)")

add_library(hordesmith_db STATIC)
hordesmith_target(hordesmith_db FOLDERS . PRECOMPILE ${qtCoreHeaders})
target_link_libraries(hordesmith_db
  PUBLIC hordesmith_model Qt6::Core
  PRIVATE SQLite::SQLite3 ICU::uc ICU::i18n PkgConfig::uchardet nlohmann_json::nlohmann_json Threads::Threads
          PkgConfig::yaml tomlplusplus::tomlplusplus
          PkgConfig::xlsxwriter PkgConfig::libzip PkgConfig::sndfile PkgConfig::png PkgConfig::zstd ZLIB::ZLIB)

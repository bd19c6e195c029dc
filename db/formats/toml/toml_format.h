#pragma once

#include "db/formats/tree/source_format.h"

namespace hs::db {

class TomlFormat final : public SourceFormat {
public:
    std::string name() const override { return "TOML"; }
    Suffixes suffixes() const override { return {"toml"}; }
    /// Not the files of package managers and formatters.
    bool takes(const std::string& fileName, std::string_view bytes) const override;
    std::unique_ptr<SourceReader> open(SourceFolder& folder) const override;
};

} // namespace hs::db

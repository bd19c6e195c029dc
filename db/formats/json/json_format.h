#pragma once

#include "db/formats/tree/source_format.h"

namespace hs::db {

class JsonFormat final : public SourceFormat {
public:
    std::string name() const override { return "JSON"; }
    Suffixes suffixes() const override { return {"json", "jsonc"}; }
    /// Not the files of package managers and compilers, nor Tiled's maps.
    bool takes(const std::string& fileName, std::string_view bytes) const override;
    std::unique_ptr<SourceReader> open(SourceFolder& folder) const override;
};

} // namespace hs::db

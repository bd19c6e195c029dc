#pragma once

#include "db/formats/tree/source_format.h"

namespace hs::db {

class UnityFormat final : public SourceFormat {
public:
    std::string name() const override { return "Unity"; }
    Suffixes suffixes() const override { return {"asset", "prefab", "unity"}; }
    /// Also .meta files, which give the guids. Not the editor's settings, nor the baked data that is always binary.
    bool takes(const std::string& fileName, std::string_view bytes) const override;
    bool mayBeInherited(const std::string& path) const override { return suffixOf(path) == "prefab"; }
    std::unique_ptr<SourceReader> open(SourceFolder& folder) const override;
};

} // namespace hs::db

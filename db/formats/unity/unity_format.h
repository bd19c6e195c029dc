#pragma once

#include "db/formats/tree/source_format.h"

namespace hs::db {

class UnityFormat final : public SourceFormat {
public:
    std::string name() const override { return "Unity"; }
    Suffixes suffixes() const override { return {"asset", "prefab", "unity"}; }
    /// Also .meta files, which give the guids. Not the baked data that is binary whatever the project's settings are.
    bool takes(const std::string& fileName, std::string_view bytes) const override;
    std::unique_ptr<SourceReader> open(SourceFolder& folder) const override;
};

} // namespace hs::db

#pragma once

#include "db/base/files.h"
#include "db/formats/base/file_format.h"

namespace hs::db {

class PngFormat final : public PictureFormat {
public:
    std::string name() const override { return "PNG"; }
    Suffixes suffixes() const override { return {"png"}; }

    void check(const std::string& fileName, std::string_view bytes) const override {
        if (!bytes.starts_with("\x89PNG")) {
            throw Error(fileName, FileText::tr("This is not a PNG picture. Export it as PNG from your paint program."));
        }
    }
};

} // namespace hs::db

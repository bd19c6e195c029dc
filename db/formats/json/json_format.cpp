#include "db/formats/json/json_format.h"

#include "db/formats/json/json_tree.h"
#include "db/formats/tiled/tiled_format.h"
#include "db/formats/tree/data_reader.h"

namespace hs::db {

bool JsonFormat::takes(const std::string& fileName, std::string_view bytes) const {
    const std::string stem = lowercase(fileStem(fileName));
    const bool isTools = stem == "package" || stem == "package-lock" || stem == "packages-lock" || stem == "jsconfig" ||
                         stem.starts_with("tsconfig") || fileName.ends_with("Packages/manifest.json");
    return SourceFormat::takes(fileName, bytes) && !isTools && !TiledFormat().takes(fileName, bytes);
}

std::unique_ptr<SourceReader> JsonFormat::open(SourceFolder& folder) const {
    return std::make_unique<DataReader<parseJson>>(folder);
}

} // namespace hs::db

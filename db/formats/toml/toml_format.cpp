#include "db/formats/toml/toml_format.h"

#include "db/formats/toml/toml_splicer.h"
#include "db/formats/toml/toml_tree.h"
#include "db/formats/tree/data_reader.h"

namespace hs::db {

bool TomlFormat::takes(const std::string& fileName, std::string_view bytes) const {
    const std::vector<std::string> tools{"cargo", "pyproject", "rustfmt", "rust-toolchain", "clippy", "netlify"};
    return SourceFormat::takes(fileName, bytes) && !contains(tools, lowercase(fileStem(fileName)));
}

std::unique_ptr<SourceReader> TomlFormat::open(SourceFolder& folder) const {
    return std::make_unique<DataReader<parseToml, TomlSplicer>>(folder);
}

} // namespace hs::db

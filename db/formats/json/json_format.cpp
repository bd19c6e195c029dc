#include "db/formats/json/json_format.h"

#include "db/formats/json/json_tree.h"
#include "db/formats/tiled/tiled_format.h"
#include "db/formats/tree/data_reader.h"
#include "db/formats/tree/splicer.h"

#include <algorithm>

namespace hs::db {
namespace {

class JsonSplicer final : public Splicer {
public:
    explicit JsonSplicer(const SourceText& file)
        : Splicer(file), escapesAll_(file.text().find("\\u") != std::string_view::npos &&
                                     std::ranges::none_of(file.text(), [](unsigned char c) { return c >= 0x80; })) {}

protected:
    std::string scalarText(const TreeNode& node) override {
        return node.kind == NodeKind::Text   ? escapedText(node.text, escapesAll_)
               : node.kind == NodeKind::Null ? "null"
                                             : node.text;
    }

    std::string keyText(const TreeNode& /*container*/, const std::string& key) override {
        return escapedText(key, escapesAll_);
    }

    std::string assignment(const TreeNode& container) const override {
        const TreeNode* first = container.children.empty() ? nullptr : &container.children.front();
        return first != nullptr && first->begin == first->keyEnd + 1 ? ":" : ": ";
    }

    bool mayBreak(const TreeNode& /*container*/) const override {
        return source().lineStop(0) + 2 < source().text().size();
    }

private:
    /// As Python's json module and some others write.
    bool escapesAll_;
};

} // namespace

bool JsonFormat::takes(const std::string& fileName, std::string_view bytes) const {
    const std::string stem = lowercase(fileStem(fileName));
    const bool isTools = stem == "package" || stem == "package-lock" || stem == "packages-lock" || stem == "jsconfig" ||
                         stem.starts_with("tsconfig") || fileName.ends_with("Packages/manifest.json");
    return SourceFormat::takes(fileName, bytes) && !isTools && !TiledFormat().takes(fileName, bytes);
}

std::unique_ptr<SourceReader> JsonFormat::open(SourceFolder& folder) const {
    return std::make_unique<DataReader<parseJson, JsonSplicer>>(folder);
}

} // namespace hs::db

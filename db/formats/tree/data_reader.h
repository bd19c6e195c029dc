#pragma once

#include "db/formats/tree/source_format.h"

#include <memory>
#include <string>
#include <vector>

namespace hs::db {

/// Reads a format whose every file is one tree that refers to no other. `Writer` is its Splicer.
template <TreeNode (*Parse)(const SourceText&), class Writer>
class DataReader final : public SourceReader {
public:
    explicit DataReader(const SourceFolder& folder) : folder_(folder) {}

    std::vector<SourceObject> objectsIn(const std::string& path) override {
        const auto file = parsedOnce<DataFile>(path, folder_.files.at(path));
        return {{.id = "$",
                 .script = path,
                 .scriptPath = path,
                 .name = fileStem(path),
                 .fields = std::shared_ptr<const TreeNode>(file, &file->root),
                 .isData = true}};
    }

    std::string write(const std::string& /*path*/, const std::vector<ObjectEdit>& edits) override {
        const TreeNode& root = *edits.front().object->fields;
        Writer writer(*root.source);
        writer.update(root, edits.front().fields);
        return writer.result();
    }

private:
    struct DataFile {
        DataFile(const std::string& path, const SharedBytes& bytes) : source(path, bytes), root(Parse(source)) {}

        SourceText source;
        TreeNode root;
    };

    const SourceFolder& folder_;
};

} // namespace hs::db

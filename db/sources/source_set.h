#pragma once

#include "db/sources/file_rows.h"

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

namespace hs::db {

/// A game's files, each parsed when it is first needed. Hold lock() while using one, or anything that it gives.
class SourceSet {
public:
    explicit SourceSet(SourceFiles files) : folder_{std::move(files)} {}

    /// The last few sets are kept, so that a file is parsed once for reading, formulas, places and writing.
    static std::shared_ptr<SourceSet> of(const SourceFiles& files);
    static std::unique_lock<std::recursive_mutex> lock();

    const SourceFolder& folder() const { return folder_; }
    /// Becomes the set of just these files, among which are all that it has needed, and keeps what it knows of them.
    void narrowTo(SourceFiles kept);
    /// Null if no format takes the file.
    SourceReader* readerOf(const std::string& path);
    /// None for a file that is missing or broken.
    const FileRows& rowsIn(const std::string& path);
    /// Why the file has no rows, if it is broken.
    const std::optional<Problem>& faultIn(const std::string& path) { return read(path).fault; }
    /// What a table's row was read from, or is a copy of. Null for any other new row.
    const FoundRow* find(const Row& row);

private:
    struct ReadFile {
        std::optional<FileRows> rows;
        std::optional<Problem> fault;
    };

    const ReadFile& read(const std::string& path);

    SourceFolder folder_;
    std::map<const SourceFormat*, std::unique_ptr<SourceReader>> readers_;
    std::unordered_map<std::string, ReadFile> files_;
};

/// Whether other files can inherit from this one, going by its name.
bool mayBeInherited(const std::string& path);

} // namespace hs::db

#include "app/exchange/import/ancestry.h"

#include "app/exchange/files/read_options.h"
#include "db/base/files.h"
#include "db/formats/table_file.h"
#include "db/merge/next_version.h"
#include "db/split/table_files.h"

#include <utility>

namespace hs::app {
namespace {

/// Whether the table would be written as exactly that file, and so holds no edit to it. This holds whichever version
/// of Hordesmith read it.
bool isWrittenAs(const db::Table& file, const std::string& hash) {
    return file.header().moreFiles.empty() && db::hashOf(db::tableBytes(file).value_or("")) == hash;
}

/// `ours` as it was in an earlier file, which is read and taken the way that `like` is.
std::optional<db::Table> asItWas(const db::Table& ours, const FileReading& like, const db::SeenFile& file) {
    std::optional<db::Table> read = readLike(like.table, file);
    return read ? std::optional(FileReading{std::move(*read), like.givesValuesOnly}(ours)) : std::nullopt;
}

std::optional<db::Table> asLastRead(const db::Table& ours, const FileMemory& memory) {
    std::vector<db::Table> files;
    for (const db::Table& file : db::splitByFile(ours)) {
        const db::SeenFile* last = file.layout().isImported() ? memory.lastRead(file.layout().fileName) : nullptr;
        std::optional<db::Table> version = isWrittenAs(file, file.layout().sourceHash) ? std::optional(file)
                                           : last != nullptr                           ? asItWas(file, {file}, *last)
                                                                                       : std::nullopt;
        if (!version) {
            return std::nullopt;
        }
        files.push_back(std::move(*version));
    }
    return db::joinFiles(files, ours);
}

} // namespace

db::Table FileReading::operator()(const db::Table& earlier) const {
    return givesValuesOnly ? db::withValuesOf(earlier, table)
                           : db::asNextVersion(earlier, table).renamed(earlier.name());
}

Ancestry ancestryOf(const db::SeenFile& file, const FileReading& reading, const std::optional<db::SeenFile>& seen,
                    const db::Table& ours, const FileMemory& memory) {
    // A file that only gives its values is read as it is now. The table remembers how to read its own.
    const FileReading own{ours};
    const FileReading& like = reading.givesValuesOnly ? reading : own;
    const auto versionsIn = [&](const std::vector<db::SeenFile>& files) {
        std::vector<db::Table> versions;
        for (const db::SeenFile& other : files) {
            if (auto version =
                    other.isSheet == file.isSheet ? asItWas(ours, other.isSheet ? like : own, other) : std::nullopt) {
                versions.push_back(std::move(*version));
            }
        }
        return versions;
    };
    const bool wasThisTable = seen && (seen->table.empty() || seen->table == ours.name());
    if (wasThisTable || memory.knows(ours.layout().fileName, file.hash)) {
        const db::SeenFile base = wasThisTable ? seen.value_or(file) : file;
        // Someone may have saved a copy from before an export over that export.
        return {isWrittenAs(ours, base.hash) ? ours : asItWas(ours, like, base), std::nullopt,
                versionsIn(base.hash != file.hash ? memory.before(base) : std::vector<db::SeenFile>())};
    }
    const db::SeenFile* last = memory.lastRead(ours.layout().fileName);
    std::vector<db::SeenFile> others = last != nullptr ? memory.before(*last) : std::vector<db::SeenFile>();
    for (const auto& [place, other] : memory.placesOf(ours)) {
        others.push_back(other);
    }
    return {std::nullopt, asLastRead(ours, memory), versionsIn(others)};
}

} // namespace hs::app

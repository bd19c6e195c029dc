#include "db/sources/source_set.h"

#include "db/formats/registry.h"
#include "db/sources/row_source.h"

#include <algorithm>
#include <vector>

namespace hs::db {
namespace {

/// The latest first. A merge reads the files as they were and as they are, and then what is kept of those.
std::vector<std::shared_ptr<SourceSet>>& recentSets() {
    static std::vector<std::shared_ptr<SourceSet>> sets;
    return sets;
}

constexpr std::size_t setsKept = 4;

} // namespace

std::unique_lock<std::recursive_mutex> SourceSet::lock() {
    static std::recursive_mutex mutex;
    return std::unique_lock(mutex);
}

std::shared_ptr<SourceSet> SourceSet::of(const SourceFiles& files) {
    auto& sets = recentSets();
    const auto found = std::ranges::find_if(sets, [&](const auto& set) { return set->folder_.files == files; });
    if (found == sets.end()) {
        sets.insert(sets.begin(), std::make_shared<SourceSet>(files));
        sets.resize(std::min(sets.size(), setsKept));
    } else {
        std::rotate(sets.begin(), found, found + 1);
    }
    return sets.front();
}

void SourceSet::narrowTo(SourceFiles kept) {
    folder_.files = std::move(kept);
    std::erase_if(files_, [&](const auto& file) { return !folder_.files.contains(file.first); });
    std::erase_if(folder_.warnings, [&](const Problem& warning) { return !folder_.files.contains(warning.file); });
}

SourceReader* SourceSet::readerOf(const std::string& path) {
    const SharedBytes* bytes = entryOf(folder_.files, path);
    const auto* format = findFormat<SourceFormat>(path, bytes != nullptr ? std::string_view(**bytes) : "");
    if (format == nullptr) {
        return nullptr;
    }
    std::unique_ptr<SourceReader>& reader = readers_[format];
    if (!reader) {
        reader = format->open(folder_);
    }
    return reader.get();
}

const SourceSet::ReadFile& SourceSet::read(const std::string& path) {
    ReadFile& file = files_[path];
    if (file.rows) {
        return file;
    }
    std::vector<SourceObject> objects;
    try {
        if (SourceReader* reader = folder_.files.contains(path) ? readerOf(path) : nullptr) {
            objects = reader->objectsIn(path);
        }
    } catch (const Unreadable& error) {
        file.fault = error.problem();
    } catch (const Error& error) {
        file.fault = errorIn(error.place(), "unreadable-file", error.what());
    }
    file.rows.emplace(std::move(objects));
    return file;
}

const FileRows& SourceSet::rowsIn(const std::string& path) {
    return *read(path).rows;
}

const FoundRow* SourceSet::find(const Row& row) {
    return row.source.empty() ? nullptr : rowsIn(row.file).find(addressOf(row));
}

bool mayBeInherited(const std::string& path) {
    const auto* format = findFormat<SourceFormat>(path);
    return format != nullptr && format->mayBeInherited(path);
}

} // namespace hs::db

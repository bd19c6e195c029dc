#include "db/formats/tree/source_format.h"

#include "db/formats/tree/source_limits.h"

#include <algorithm>

namespace hs::db {

std::string SourceFolder::freePath(const std::string& original, const std::string& name) const {
    const std::string suffix = original.substr(original.rfind('.'));
    std::string path = folderPart(original) + name + suffix;
    // Windows and macOS ignore the letter case.
    const auto isTaken = [&](const auto& file) {
        return file.first.size() == path.size() && lowercase(file.first) == lowercase(path);
    };
    for (int number = 2; std::ranges::any_of(files, isTaken); ++number) {
        path = folderPart(original).append(name).append("_").append(std::to_string(number)).append(suffix);
    }
    return path;
}

void SourceFolder::inherit(const SourceText& file, std::size_t offset, std::size_t values) {
    if (values > limits::inheritedValues - inheritedValues) {
        file.refuse(offset, FileText::tr("Instances bring more than %1 objects and values in all. Import only the "
                                         "folders that hold the game's data.")
                                .arg(limits::inheritedValues));
    }
    inheritedValues += values;
}

} // namespace hs::db

#pragma once

// The one list of file formats, from which import, link, drop, diff, merge, git-setup and the file dialogs all work.

#include "db/formats/base/file_format.h"

#include <QStringList>

#include <memory>

namespace hs::db {

/// Every format. Change the list only while no other thread reads or writes files.
std::vector<std::shared_ptr<const FileFormat>>& fileFormats();

/// Those of one kind, such as TableFormat.
template <class Kind>
std::vector<const Kind*> formatsOf() {
    std::vector<const Kind*> found;
    for (const auto& format : fileFormats()) {
        if (const auto* ofKind = dynamic_cast<const Kind*>(format.get())) {
            found.push_back(ofKind);
        }
    }
    return found;
}

/// The first format of that kind that takes the file, or null.
template <class Kind>
const Kind* findFormat(const std::string& fileName, std::string_view bytes = {}) {
    const std::vector<const Kind*> all = formatsOf<Kind>();
    const auto found = std::ranges::find_if(all, [&](const Kind* format) { return format->takes(fileName, bytes); });
    return found != all.end() ? *found : nullptr;
}

/// For a file that is meant to be of that kind: if no format takes it, the kind's first one gets to try.
template <class Kind>
const Kind& formatFor(const std::string& fileName, std::string_view bytes = {}) {
    const Kind* found = findFormat<Kind>(fileName, bytes);
    return found != nullptr ? *found : *formatsOf<Kind>().front();
}

enum class SharedSuffixes { Without, With };

/// `*.csv` and the like, for listing a folder or filtering a file dialog.
template <class Kind>
QStringList namePatterns(SharedSuffixes shared = SharedSuffixes::Without) {
    QStringList patterns;
    for (const Kind* format : formatsOf<Kind>()) {
        for (const Suffixes& suffixes :
             {format->suffixes(), shared == SharedSuffixes::With ? format->sharedSuffixes() : Suffixes()}) {
            for (const std::string& suffix : suffixes) {
                patterns += QString::fromStdString("*." + suffix);
            }
        }
    }
    return patterns;
}

/// Whether a file of this name may be of that kind, going by its suffix alone.
template <class Kind>
bool hasSuffixOf(const std::string& fileName, SharedSuffixes shared = SharedSuffixes::Without) {
    return namePatterns<Kind>(shared).contains(QString::fromStdString("*." + suffixOf(fileName)));
}

} // namespace hs::db

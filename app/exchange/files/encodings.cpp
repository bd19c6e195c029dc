#include "app/exchange/files/encodings.h"

#include "core/base/translation.h"
#include "db/edit/edits.h"
#include "db/formats/table_file.h"
#include "db/split/table_files.h"

#include <utility>

namespace hs::app {

bool canEncode(const db::Table& file) {
    return db::tableBytes(file).has_value();
}

db::ChangeSet convertFiles(const db::ProjectState& state, const std::string& encoding,
                           const std::function<bool(const db::Table& file)>& wants) {
    db::ChangeSet changes{FileText::tr("Convert to %1").arg(encoding)};
    for (const db::Table* table : state.tableOrder()) {
        db::TableHeader header = table->header();
        const std::vector<db::Table> files =
            table->isInUse() && !table->layout().fromSources ? db::splitByFile(*table) : std::vector<db::Table>();
        for (std::size_t f = 0; f < files.size(); ++f) {
            if (wants(files[f])) {
                (f == 0 ? header : header.moreFiles[f - 1]).layout =
                    db::withChangesTo(files[f], db::convertEncoding(files[f], encoding)).layout();
            }
        }
        changes.setHeader(*table, std::move(header));
    }
    return changes;
}

db::ChangeSet convertUnencodableFiles(const db::ProjectState& state, const std::string& encoding) {
    return convertFiles(state, encoding, [](const db::Table& file) { return !canEncode(file); });
}

} // namespace hs::app

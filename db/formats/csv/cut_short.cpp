#include "db/formats/csv/cut_short.h"

#include "db/base/files.h"
#include "db/formats/csv/records.h"

namespace hs::db {
namespace {

bool looksCutShort(const Table& now, const std::string& bytes, const Table& before, const std::string& bytesBefore) {
    const auto lastWidth = [](const Table& table) {
        std::string_view source = table.rows().empty() ? table.layout().headerSource : table.rows().back().source;
        Record record;
        takeRecord(source, table.layout().separator, record);
        return record.fields.size();
    };
    const bool isShort =
        lastWidth(now) < now.layout().sourceFields && lastWidth(before) >= before.layout().sourceFields;
    const bool stopsInLine = bytes.size() < bytesBefore.size() && bytesBefore.starts_with(bytes) &&
                             bytesBefore.find_first_of("\r\n", bytes.size()) != bytes.size();
    return !now.layout().endsWithNewline &&
           (isShort || (stopsInLine && (before.layout().endsWithNewline || now.rowCount() < before.rowCount())) ||
            (now.rows().empty() && now.layout().sourceFields < before.layout().sourceFields));
}

} // namespace

void refuseIfCutShort(const std::string& place, const Table& now, const std::string& bytes, const Table& before,
                      const std::string& bytesBefore) {
    if (looksCutShort(now, bytes, before, bytesBefore)) {
        throw Error(place,
                    FileText::tr("The file stops in the middle of a line, as if half written. If it is complete, "
                                 "end it with a line break."));
    }
}

} // namespace hs::db

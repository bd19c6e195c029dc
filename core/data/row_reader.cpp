#include "core/data/row_reader.h"

#include "core/data/text.h"

namespace hs {
namespace {

/// Checks between the cells of one row. They look at values, so they also speak when another cell is bad.
void checkSpawnSizes(const TableSchema& schema, const std::vector<Value>& values, RowId row,
                     std::vector<Problem>& problems) {
    const auto indexOf = [&](std::string_view name) {
        return static_cast<std::size_t>(schema.findColumn(name) - schema.columns.data());
    };
    static const std::size_t startColumn = indexOf("WaveSizeStart");
    static const std::size_t maxColumn = indexOf("WaveSizeMax");
    const auto start = toNumber(values[startColumn]);
    const auto max = toNumber(values[maxColumn]);
    if (start && max && *max < *start) {
        problems.push_back({Severity::Error, "size-max-below-start",
                            inQuotes(formatNumber(*max)) + " is less than WaveSizeStart. Make it " +
                                formatNumber(*start) + " or more, or lower WaveSizeStart.",
                            schema.name, row, "WaveSizeMax"});
    }
}

} // namespace

void applyDefaults(const TableSchema& schema, void* row) {
    for (const Column& column : schema.columns) {
        if (!column.defaultText.empty()) {
            column.store(row, column, effectiveValue(column, "", DecimalMark::Point));
        }
    }
}

TableFindings readRows(const TableSchema& schema, const TableText& text, const std::function<void*(RowId)>& begin,
                       const std::function<void()>& keep) {
    TableFindings findings;
    std::vector<Value> values(schema.columns.size());
    for (std::size_t r = 0; r < text.rowCount(); ++r) {
        const RowId id = text.rowId(r);
        const std::size_t problemsBefore = findings.problems.size();
        const auto fail = [&](const Column& column, std::string code, std::string message) {
            findings.problems.push_back(
                {Severity::Error, std::move(code), std::move(message), schema.name, id, column.name});
        };
        void* row = begin(id);
        for (std::size_t c = 0; c < schema.columns.size(); ++c) {
            const Column& column = schema.columns[c];
            ParsedCell cell = parseCell(column, text.cell(r, c), text.decimalMark());
            values[c] = cell.error.empty() ? std::move(cell.value) : Value();
            if (!cell.error.empty()) {
                fail(column, cell.code, cell.error);
            } else if (!std::holds_alternative<std::monostate>(values[c])) {
                column.store(row, column, values[c]);
            } else if (column.isKey) {
                fail(column, "missing-key",
                     "The cell is empty. Give the row a " + column.name + ", or delete the row.");
            }
        }
        if (schema.id == TableId::StageMonster) {
            checkSpawnSizes(schema, values, id, findings.problems);
        }
        const std::string key = toText(values.front());
        if (!key.empty() && !findings.keys.insert(key).second && schema.keyIsUnique) {
            const Column& column = schema.columns.front();
            fail(column, "repeated-key",
                 inQuotes(key) + " is repeated: an earlier row has it. Give each row its own " + column.name + ".");
        }
        if (findings.problems.size() == problemsBefore) {
            keep();
        }
    }
    return findings;
}

TableFindings readSettings(const TableText& text, Settings& out) {
    const TableSchema& schema = schemaOf(TableId::Setting);
    Rows<SettingRow> rows;
    TableFindings findings = readRows(schema, text, rows);
    out = defaultRow<Settings>(settingsSchema());
    std::optional<RowId> ringRow;
    for (const SettingRow& row : rows) {
        const Column* setting = settingsSchema().findColumn(row.key);
        if (setting == nullptr) {
            std::vector<std::string> names;
            for (const Column& column : settingsSchema().columns) {
                names.push_back(column.name);
            }
            findings.problems.push_back(
                {Severity::Warning, "unknown-setting",
                 inQuotes(row.key) + " is not a setting, so the preview ignores it." + suggestion(row.key, names),
                 schema.name, row.row, "Key"});
            continue;
        }
        const ParsedCell cell = parseCell(*setting, row.value, text.decimalMark());
        if (!cell.error.empty()) {
            findings.problems.push_back(
                {Severity::Error, cell.code, setting->name + ": " + cell.error, schema.name, row.row, "Value"});

        } else if (!std::holds_alternative<std::monostate>(cell.value)) {
            setting->store(&out, *setting, cell.value);
            if (setting->name == "SpawnMinDistance" || setting->name == "SpawnMaxDistance") {
                ringRow = row.row;
            }
        }
    }
    if (out.spawnMaxDistance < out.spawnMinDistance) {
        findings.problems.push_back({Severity::Error, "empty-spawn-ring",
                                     "SpawnMaxDistance (" + formatNumber(out.spawnMaxDistance) +
                                         ") is less than SpawnMinDistance (" + formatNumber(out.spawnMinDistance) +
                                         "). Make it at least as large.",
                                     schema.name, ringRow, "Value"});
    }
    return findings;
}

} // namespace hs

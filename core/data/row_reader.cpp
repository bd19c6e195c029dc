#include "core/data/row_reader.h"

#include "core/data/text.h"
#include "core/math/hasher.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hs {
namespace {

/// Two columns of a row, of which the second must not be less than the first.
struct Bounds {
    TableId table;
    const char* low;
    const char* high;
};

constexpr std::array allBounds{Bounds{TableId::StageMonster, "WaveSizeStart", "WaveSizeMax"},
                               Bounds{TableId::WaveSpawn, "SpawnAmount", "SpawnAmountMax"},
                               Bounds{TableId::SquadMember, "SpawnAmount", "SpawnAmountMax"},
                               Bounds{TableId::BossPattern, "MinRange", "MaxRange"},
                               Bounds{TableId::BossStep, "Count", "CountMax"},
                               Bounds{TableId::CampaignNode, "FromFloor", "ToFloor"},
                               Bounds{TableId::StageUsable, "MinDistance", "MaxDistance"},
                               Bounds{TableId::CountGuide, "MinCount", "MaxCount"}};

/// It looks at values, so it also speaks when another cell is bad.
void checkBounds(const TableSchema& schema, const Bounds& bounds, const std::vector<Value>& values, RowId row,
                 std::vector<Problem>& problems) {
    const auto valueOf = [&](std::string_view name) {
        const auto column =
            std::find_if(schema.columns.begin(), schema.columns.end(), [&](const Column& c) { return c.name == name; });
        return toNumber(values[static_cast<std::size_t>(column - schema.columns.begin())]);
    };
    const auto low = valueOf(bounds.low);
    const auto high = valueOf(bounds.high);
    if (low && high && *high < *low) {
        problems.push_back({Severity::Error, "size-max-below-start",
                            say("%1 is less than %2. Make it %3 or more, or lower %2.", inQuotes(formatNumber(*high)),
                                bounds.low, formatNumber(*low)),
                            schema.name, row, bounds.high});
    }
}

/// The whole key in its canonical spelling; empty if a part of it is missing or bad.
std::string keyIn(const std::vector<Value>& values, std::size_t keyCount) {
    if (keyCount == 1) {
        return toText(values.front());
    }
    std::vector<std::string> parts(keyCount);
    std::transform(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(keyCount), parts.begin(),
                   [](const Value& value) { return toText(value); });
    return std::count(parts.begin(), parts.end(), "") > 0 ? "" : joined(parts, ",");
}

} // namespace

void applyDefaults(const TableSchema& schema, void* row) {
    for (const Column& column : schema.columns) {
        if (!column.defaultText.empty()) {
            column.store(row, column, effectiveValue(column, "", DecimalMark::Point));
        }
    }
}

TableFindings readRows(const TableSchema& schema, const TableText& text, RowRange range,
                       const std::function<void*(RowId)>& begin, const std::function<void()>& drop) {
    TableFindings findings;
    std::vector<Value> values(schema.columns.size());
    const std::size_t keyParts = schema.keyIsUnique ? schema.keyCount() : 1;
    const DecimalMark mark = text.decimalMark();
    for (std::size_t r = range.begin; r < range.end; ++r) {
        const RowId id = text.rowId(r);
        const std::size_t problemsBefore = findings.problems.size();
        const auto fail = [&](const Column& column, std::string code, std::string message) {
            findings.problems.push_back(
                {Severity::Error, std::move(code), std::move(message), schema.name, id, column.name});
        };
        void* row = begin(id);
        for (std::size_t c = 0; c < schema.columns.size(); ++c) {
            const Column& column = schema.columns[c];
            const std::string_view source = text.cell(r, c);
            if (source.empty() && !column.isKey) {
                values[c] = std::monostate();
                continue;
            }
            ParsedCell cell = parseCell(column, source, mark);
            values[c] = cell.error.empty() ? std::move(cell.value) : Value();
            if (!cell.error.empty()) {
                fail(column, cell.code, cell.error);
            } else if (!std::holds_alternative<std::monostate>(values[c])) {
                column.store(row, column, values[c]);
            } else if (column.isKey) {
                fail(column, "missing-key",
                     say("The cell is empty. Give the row a %1, or delete the row.", column.name));
            }
        }
        for (const Bounds& bounds : allBounds) {
            if (bounds.table == schema.id) {
                checkBounds(schema, bounds, values, id, findings.problems);
            }
        }
        const std::string key = keyIn(values, keyParts);
        if (!key.empty() && !findings.keys.insert(key).second && schema.keyIsUnique) {
            const Column& column = schema.columns[keyParts - 1];
            fail(column, "repeated-key",
                 say("%1 is repeated: an earlier row has it. Give each row its own %2.", inQuotes(key), column.name));
        }
        if (keyParts > 1) {
            findings.keys.insert(toText(values.front()));
        }
        if (findings.problems.size() > problemsBefore) {
            drop();
        }
    }
    return findings;
}

// A block ends where a row's id says so, and a row that is added or removed thus moves no other block's bounds.
// Repeated keys are found only within a block, so a table with unique keys is one.
std::vector<std::shared_ptr<const void>> ReadBlocks::update(const TableSchema& schema, const TableText& text,
                                                            const std::function<Block(RowRange)>& read,
                                                            TableFindings& findings) {
    constexpr std::int64_t rowsInBlock = 512;
    std::map<std::uint64_t, Block> before = std::exchange(blocks_, {});
    std::vector<std::shared_ptr<const void>> rows;
    const std::size_t count = text.rowCount();
    for (RowRange range; range.end < count; range.begin = range.end) {
        Hasher hash;
        hash.add(text.decimalMark());
        do {
            hash.add(text.rowRevision(range.end++));
        } while (range.end < count &&
                 (schema.keyIsUnique || static_cast<std::int64_t>(text.rowId(range.end)) % rowsInBlock != 0));
        const auto same = before.find(hash.value());
        const Block& block = blocks_[hash.value()] = same != before.end() ? std::move(same->second) : read(range);
        rows.push_back(block.rows);
        findings.problems.insert(findings.problems.end(), block.findings.problems.begin(),
                                 block.findings.problems.end());
        findings.keys.insert(block.findings.keys.begin(), block.findings.keys.end());
    }
    return rows;
}

TableFindings readSettings(const TableText& text, Settings& out) {
    const TableSchema& schema = schemaOf(TableId::Setting);
    Rows<SettingRow> rows;
    TableFindings findings = readRows(schema, text, rows);
    out = defaultRow<Settings>(settingsSchema());
    std::map<std::string, RowId> rowsByName;
    for (const SettingRow& row : rows) {
        const Column* setting = settingsSchema().findColumn(row.key);
        if (setting == nullptr) {
            std::vector<std::string> names;
            for (const Column& column : settingsSchema().columns) {
                names.push_back(column.name);
            }
            findings.problems.push_back(
                {Severity::Warning, "unknown-setting",
                 say("%1 is not a setting, so the preview ignores it.", inQuotes(row.key)) + suggestion(row.key, names),
                 schema.name, row.row, "Key"});
            continue;
        }
        const ParsedCell cell = parseCell(*setting, row.value, text.decimalMark());
        if (!cell.error.empty()) {
            findings.problems.push_back(
                {Severity::Error, cell.code, setting->name + ": " + cell.error, schema.name, row.row, "Value"});

        } else if (!std::holds_alternative<std::monostate>(cell.value)) {
            setting->store(&out, *setting, cell.value);
            rowsByName[setting->name] = row.row;
        }
    }
    const auto checkOrder = [&](const char* code, const std::string& lowName, double low, const std::string& highName,
                                double high) {
        if (high < low) {
            findings.problems.push_back({Severity::Error, code,
                                         say("%1 (%2) is less than %3 (%4). Make it at least as large.", highName,
                                             formatNumber(high), lowName, formatNumber(low)),
                                         schema.name, rowsByName.at(rowsByName.contains(highName) ? highName : lowName),
                                         "Value"});
        }
    };
    checkOrder("empty-spawn-ring", "SpawnMinDistance", out.spawnMinDistance, "SpawnMaxDistance", out.spawnMaxDistance);
    checkOrder("size-max-below-start", "MinDecks", out.minDecks, "MaxDecks", out.maxDecks);
    checkOrder("size-max-below-start", "BossChestsMin", out.bossChestsMin, "BossChestsMax", out.bossChestsMax);
    return findings;
}

} // namespace hs

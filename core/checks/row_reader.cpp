#include "core/checks/row_reader.h"

#include "core/base/hasher.h"
#include "core/base/translation.h"
#include "core/checks/problem_place.h"
#include "core/schema/row_cells.h"

#include <algorithm>
#include <memory>

namespace hs {
namespace {

/// Checks the column `high` against its `notBelow`. It compares values, so it also reports while another cell of the
/// row is bad.
void checkNotBelow(const TableSchema& schema, std::size_t high, const std::vector<Value>& values, RowId row,
                   std::vector<Problem>& problems) {
    const std::size_t low = schema.indexOf(*schema.columns[high].notBelow);
    const std::optional<double> least = toNumber(values[low]);
    const std::optional<double> value = toNumber(values[high]);
    if (least && value && *value < *least) {
        problems.push_back({Severity::Error, "size-max-below-start",
                            CheckText::tr("%1 is less than %2. Make it %3 or more, or lower %2.")
                                .arg(inQuotes(formatNumber(*value)), schema.columns[low].name, *least),
                            schema.name, row, schema.columns[high].name});
    }
}

void storePreset(const RowCells& cells, const Column& column, void* row) {
    if (const Value value = cells.valueOf(column); !std::holds_alternative<std::monostate>(value)) {
        column.store(row, value);
    }
}

/// The whole key in its canonical spelling; empty if a part of it is missing or bad.
std::string keyIn(const std::vector<Value>& values, std::size_t keyCount) {
    if (keyCount == 1) {
        return toText(values.front());
    }
    const auto parts = transformed(std::span(values).first(keyCount), [](const Value& value) { return toText(value); });
    return contains(parts, "") ? "" : joined(parts, ",");
}

} // namespace

TableFindings readRows(const TableSchema& schema, const TableText& text, RowRange range,
                       const std::function<void*(RowId)>& begin, const std::function<void()>& drop) {
    const auto keys = std::make_shared<std::set<std::string>>();
    TableFindings findings{{}, keys};
    std::vector<UnreadCell> unread;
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
                if (column.store != nullptr) {
                    column.store(row, values[c]);
                }
            } else if (column.isKey) {
                fail(column, "missing-key",
                     CheckText::tr("The cell is empty. Give the row a %1, or delete the row.").arg(column.name));
            }
        }
        const RowCells cells = cellsOf(schema, text, r);
        for (std::size_t c = 0; c < schema.columns.size(); ++c) {
            if (schema.columns[c].notBelow) {
                checkNotBelow(schema, c, values, id, findings.problems);
            }
            if (schema.columns[c].presetBy && std::holds_alternative<std::monostate>(values[c])) {
                storePreset(cells, schema.columns[c], row);
            }
        }
        const std::string key = keyIn(values, keyParts);
        if (!key.empty() && !keys->insert(key).second && schema.keyIsUnique) {
            const Column& column = schema.columns[keyParts - 1];
            fail(column, "repeated-key",
                 CheckText::tr("%1 is repeated: an earlier row has it. Give each row its own %2.")
                     .arg(inQuotes(key), column.name));
        }
        if (keyParts > 1) {
            keys->insert(toText(values.front()));
        }
        if (findings.problems.size() > problemsBefore) {
            drop();
        } else {
            noteUnreadCells(schema, cells, id, values, unread);
        }
    }
    if (!unread.empty()) {
        findings.unread.push_back(std::make_shared<const std::vector<UnreadCell>>(std::move(unread)));
    }
    return findings;
}

// Blocks end at rows whose id is a multiple of the block size, so adding or removing a row changes no other block.
// Repeated keys are reported only within a block, so a table that has them, or whose unique key has several parts, is
// read as a single block.
std::vector<std::shared_ptr<const void>> ReadBlocks::update(const TableSchema& schema, const TableText& text,
                                                            const std::function<Block(RowRange)>& read,
                                                            TableFindings& findings) {
    constexpr std::int64_t rowsInBlock = 128;
    const bool isCut = !schema.keyIsUnique || schema.keyCount() == 1;
    std::map<std::uint64_t, Block> before = std::exchange(blocks_, {});
    std::vector<std::shared_ptr<const void>> rows;
    std::vector<DeclaredKeys> keyParts;
    const std::size_t count = text.rowCount();
    for (RowRange range; range.end < count; range.begin = range.end) {
        Hasher hash;
        hash.add(text.decimalMark());
        do {
            hash.add(text.rowRevision(range.end++));
        } while (range.end < count && (!isCut || static_cast<std::int64_t>(text.rowId(range.end)) % rowsInBlock != 0));
        const auto same = before.find(hash.value());
        const Block& block = blocks_[hash.value()] = same != before.end() ? std::move(same->second) : read(range);
        rows.push_back(block.rows);
        append(findings.problems, block.findings.problems);
        append(findings.unread, block.findings.unread);
        keyParts.push_back(block.findings.keys);
    }
    gatherKeys(schema, std::move(keyParts));
    if (hasRepeats_) {
        Block whole = read({0, count});
        findings.problems = std::move(whole.findings.problems);
        findings.unread = std::move(whole.findings.unread);
        rows = {whole.rows};
    }
    findings.keys = keys_;
    return rows;
}

void ReadBlocks::gatherKeys(const TableSchema& schema, std::vector<DeclaredKeys> parts) {
    if (!std::ranges::equal(parts, keyParts_,
                            [](const DeclaredKeys& a, const DeclaredKeys& b) { return a == b || *a == *b; })) {
        // Where few blocks have changed, mending a copy of the set is quicker than sorting all the keys again.
        constexpr std::size_t mostMended = 16;
        std::vector<DeclaredKeys> gone = keyParts_;
        std::erase_if(gone, [&](const DeclaredKeys& old) { return contains(parts, old); });
        const bool mends = gone.size() < std::min(mostMended, keyParts_.size());
        auto all = std::make_shared<std::set<std::string>>(mends ? *keys_ : std::set<std::string>());
        for (std::size_t g = 0; mends && g < gone.size(); ++g) {
            for (const std::string& key : *gone[g]) {
                if (std::ranges::none_of(parts, [&](const DeclaredKeys& part) { return part->contains(key); })) {
                    all->erase(key);
                }
            }
        }
        std::size_t total = 0;
        for (const DeclaredKeys& part : parts) {
            if (!mends || !contains(keyParts_, part)) {
                all->insert(part->begin(), part->end());
            }
            total += part->size();
        }
        hasRepeats_ = schema.keyIsUnique && all->size() < total;
        keys_ = std::move(all);
    }
    keyParts_ = std::move(parts);
}

TableFindings readSettings(const TableText& text, Settings& out) {
    const TableSchema& schema = schemaOf(TableId::Setting);
    Rows<SettingRow> rows;
    TableFindings findings = readRows(schema, text, rows);
    out = defaultRow<Settings>(settingsSchema());
    std::map<ColumnHandle, RowId> rowOf;
    for (const SettingRow& row : rows) {
        const Column* setting = settingsSchema().findColumn(row.key);
        if (setting == nullptr) {
            findings.problems.push_back(
                warningAt({schema.id, row.row}, "unknown-setting",
                          CheckText::tr("%1 is not a setting, so the preview ignores it.").arg(inQuotes(row.key)) +
                              suggestion(row.key, transformed(settingsSchema().columns, &Column::name))));
            continue;
        }
        const ParsedCell cell = parseCell(*setting, row.value, text.decimalMark());
        if (!cell.error.empty()) {
            findings.problems.push_back(
                errorAt({schema.id, row.row, &SettingRow::value}, cell.code, setting->name + ": " + cell.error));
        } else if (!std::holds_alternative<std::monostate>(cell.value)) {
            setting->store(&out, cell.value);
            rowOf[*setting->handle] = row.row;
        }
    }
    out.hasOwnSpawnRing = rowOf.contains(&Settings::spawnMinDistance) || rowOf.contains(&Settings::spawnMaxDistance);
    const auto checkOrder = [&](const char* code, auto low, auto high) {
        if (out.*high < out.*low) {
            const RowId row = rowOf.at(rowOf.contains(high) ? high : low);
            findings.problems.push_back(
                errorAt({schema.id, row, &SettingRow::value}, code,
                        CheckText::tr("%1 (%2) is less than %3 (%4). Make it at least as large.")
                            .arg(nameOf(high), out.*high, nameOf(low), out.*low)));
        }
    };
    checkOrder("empty-spawn-ring", &Settings::spawnMinDistance, &Settings::spawnMaxDistance);
    checkOrder("size-max-below-start", &Settings::minDecks, &Settings::maxDecks);
    checkOrder("size-max-below-start", &Settings::bossChestsMin, &Settings::bossChestsMax);
    return findings;
}

} // namespace hs

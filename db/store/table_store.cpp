#include "db/store/table_store.h"

#include "core/schema/formula/syntax.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/model/namesakes.h"
#include "db/store/header_json.h"

#include <algorithm>

namespace hs::db {
namespace {

/// What SQL holds for a cell. An empty or unreadable one is NULL.
Value sqlValue(const TableColumn& column, const std::string& text, DecimalMark mark) {
    if (column.declared() != nullptr) {
        return parseCell(*column.declared(), text, mark).value;
    }
    return text.empty() ? Value() : Value(text);
}

std::string plainSpelling(const TableColumn& column, const Value& value, DecimalMark mark) {
    const bool isFraction = column.declared() != nullptr && std::holds_alternative<double>(value);
    return isFraction ? inTableSpelling(*column.declared(), toText(value), mark) : toText(value);
}

/// Whether the text is digits alone, such as 120, and so is the plain spelling of its number.
bool isPlainWhole(const Value& value, const std::string& text) {
    return (std::holds_alternative<double>(value) || std::holds_alternative<std::int64_t>(value)) &&
           text.front() != '0' && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

const char* sqlType(const TableColumn& column) {
    if (column.declared() == nullptr) {
        return "TEXT";
    }
    const bool isWhole = column.declared()->type == CellType::Integer || column.declared()->type == CellType::Flag;
    return isWhole ? "INTEGER" : column.declared()->isNumeric() ? "REAL" : "TEXT";
}

std::string columnList(const std::vector<TableColumn>& columns) {
    std::string list;
    for (const TableColumn& column : columns) {
        list += doubleQuoted(column.name) + ", ";
    }
    return list + "_hs_id, _hs_order, _hs_source, _hs_text, _hs_extra, _hs_file";
}

std::string insertSql(const std::string& table, const std::vector<TableColumn>& columns) {
    std::string values = "?, ?, ?, ?, ?, ?";
    for (std::size_t i = 0; i < columns.size(); ++i) {
        values += ", ?";
    }
    return "INSERT OR REPLACE INTO " + doubleQuoted(table) + " (" + columnList(columns) + ") VALUES (" + values + ")";
}

/// A column of the designer's may have a name that a later release gave to one of ours. It stays theirs, as `Name (2)`.
/// Formulas follow, unless the name goes on meaning theirs (namesakes.h).
void renameOwnColumn(TableHeader& header, std::vector<Row>& rows, const std::string& from, const Column& ours) {
    std::string to;
    for (int repeat = 2; to.empty() || contains(transformed(header.columns, &TableColumn::name), to); ++repeat) {
        to = from + " (" + std::to_string(repeat) + ")";
    }
    const auto follow = [&](std::string& text) {
        text = formula::withNamesChanged(text, [&](std::vector<std::string>& path) {
            path.back() = !isYoungColumn(&ours) && foldedName(path.back()) == foldedName(from) ? to : path.back();
        });
    };
    const auto rename = [&](TableHeader& file) {
        for (TableColumn& column : file.columns) {
            if (column.builtIn == nullptr && column.name == from) {
                column.name = to;
                column.mapped = true;
            }
            follow(column.formula);
        }
    };
    rename(header);
    std::ranges::for_each(header.moreFiles, rename);
    for (Row& row : rows) {
        if (auto extra = row.extras.extract(from)) {
            row.extras.emplace(to, std::move(extra.mapped()));
        }
        for (auto& entry : row.extras) {
            follow(entry.second.formula);
        }
    }
}

Table readTable(Database& database, const std::string& name, const TableSchema* schema, TableHeader header) {
    const std::vector<TableColumn> stored = std::move(header.columns);
    header.columns = schema != nullptr ? builtInColumns(*schema) : std::vector<TableColumn>();
    std::vector<std::size_t> places;
    for (const TableColumn& column : stored) {
        const bool isBuiltIn = schema != nullptr && column.builtIn != nullptr;
        places.push_back(isBuiltIn ? static_cast<std::size_t>(column.builtIn - schema->columns.data())
                                   : header.columns.size());
        header.columns.resize(std::max(header.columns.size(), places.back() + 1));
        header.columns[places.back()] = column;
    }

    // A row that outside SQL inserted has no order, and goes last.
    Statement select(database, "SELECT " + columnList(stored) + " FROM " + doubleQuoted(name) +
                                   " ORDER BY _hs_order IS NULL, _hs_order, _hs_id");
    const DecimalMark mark = header.layout.decimalMark;
    const int hidden = static_cast<int>(stored.size());
    std::vector<Row> rows;
    while (select.step()) {
        const double order = toNumber(select.value(hidden + 1)).value_or(rows.empty() ? 1 : rows.back().order + 1);
        Row& row = rows.emplace_back(Row{RowId{select.integer(hidden)}, order,
                                         std::vector<std::string>(header.columns.size()), select.text(hidden + 2),
                                         cellsFromJson<Extras>(select.text(hidden + 4)), select.text(hidden + 5)});
        const auto spellings = cellsFromJson<Spellings>(select.text(hidden + 3));
        for (std::size_t i = 0; i < stored.size(); ++i) {
            const Value value = select.value(static_cast<int>(i));
            const auto spelled = spellings.find(stored[i].name);
            const bool textHolds = spelled != spellings.end() && sqlValue(stored[i], spelled->second, mark) == value;
            row.cells[places[i]] = textHolds ? spelled->second : plainSpelling(stored[i], value, mark);
        }
    }
    for (const TableColumn& column : stored) {
        const Column* ours = schema != nullptr && column.builtIn == nullptr ? schema->findColumn(column.name) : nullptr;
        if (ours != nullptr && !contains(transformed(stored, &TableColumn::builtIn), ours)) {
            renameOwnColumn(header, rows, column.name, *ours);
        }
    }
    return {name, schema, std::move(header), std::move(rows)};
}

} // namespace

RowWriter::RowWriter(Database& database, const std::string& table, std::vector<TableColumn> columns, DecimalMark mark)
    : columns_(std::move(columns)), mark_(mark), put_(database, insertSql(table, columns_)),
      remove_(database, "DELETE FROM " + doubleQuoted(table) + " WHERE _hs_id = ?") {}

void RowWriter::put(const Row& row) {
    Spellings spellings;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (row.cells[i].empty()) {
            put_.skip();
            continue;
        }
        const Value value = sqlValue(columns_[i], row.cells[i], mark_);
        put_.bind(value);
        if (!isPlainWhole(value, row.cells[i]) && plainSpelling(columns_[i], value, mark_) != row.cells[i]) {
            spellings[columns_[i].name] = row.cells[i];
        }
    }
    put_.bind(static_cast<std::int64_t>(row.id)).bind(row.order).bindLasting(row.source);
    put_.bind(spellings.empty() ? Value() : Value(cellsToJson(spellings)));
    put_.bind(row.extras.empty() ? Value() : Value(cellsToJson(row.extras)));
    put_.bind(row.file.empty() ? Value() : Value(row.file)).step();
}

void RowWriter::remove(RowId id) {
    remove_.bind(static_cast<std::int64_t>(id)).step();
}

void writeHeader(Database& database, const std::string& table, const TableHeader& header) {
    const std::int64_t builtIn = header.columns.front().builtIn != nullptr ? 1 : 0;
    Statement(database, "INSERT OR REPLACE INTO _hs_table VALUES (?, ?, ?)")
        .bind(table)
        .bind(builtIn)
        .bind(toJson(header))
        .step();
}

void writeTable(Database& database, const Table& table) {
    dropTable(database, table.name());
    std::string sql = "CREATE TABLE " + doubleQuoted(table.name()) + " (";
    for (const TableColumn& column : table.columns()) {
        sql += doubleQuoted(column.name) + " " + sqlType(column) + ", ";
    }
    database.execute(
        sql +
        "_hs_id INTEGER PRIMARY KEY, _hs_order REAL, _hs_source TEXT, _hs_text TEXT, _hs_extra TEXT, _hs_file TEXT)");
    writeHeader(database, table.name(), table.header());
    RowWriter writer(database, table.name(), table.columns(), table.decimalMark());
    for (const Row& row : table.ownRows()) {
        writer.put(row);
    }
}

void dropTable(Database& database, const std::string& table) {
    database.execute("DROP TABLE IF EXISTS " + doubleQuoted(table));
    Statement(database, "DELETE FROM _hs_table WHERE name = ?").bind(table).step();
}

void dropAllTables(Database& database) {
    std::vector<std::string> names;
    for (Statement select(database, "SELECT name FROM _hs_table"); select.step();) {
        names.push_back(select.text(0));
    }
    for (const std::string& name : names) {
        dropTable(database, name);
    }
}

bool hasAllBuiltInColumns(Database& database) {
    return std::ranges::all_of(builtInSchemas(), [&](const TableSchema& schema) {
        Statement select(database, "SELECT header FROM _hs_table WHERE name = ?");
        const std::optional<TableHeader> header =
            select.bind(schema.name).step() ? headerFromJson(select.text(0), &schema) : std::nullopt;
        const auto isBuiltIn = [](const TableColumn& column) { return column.builtIn != nullptr; };
        return header && std::ranges::count_if(header->columns, isBuiltIn) == std::ssize(schema.columns);
    });
}

std::vector<Table> readTables(Database& database) {
    std::vector<Table> tables;
    Statement select(database, "SELECT name, built_in, header FROM _hs_table");
    while (select.step()) {
        const std::string name = select.text(0);
        const bool isNamesake = select.integer(1) == 0 && ownTableName(name) != name;
        const TableSchema* schema = isNamesake ? nullptr : builtInSchemas().find(name);
        const bool kindAgrees =
            schema != nullptr ? select.integer(1) != 0 && schema->name == name : select.integer(1) == 0;
        std::optional<TableHeader> header = kindAgrees ? headerFromJson(select.text(2), schema) : std::nullopt;
        if (!header) {
            throw Damaged(
                database.path(),
                FileText::tr("The project is damaged: the description of its table %1 cannot be read.").arg(name));
        }
        header->layout.parentTable = ownTableName(header->layout.parentTable);
        tables.push_back(readTable(database, name, schema, std::move(*header)));
    }
    std::vector<std::string> taken = transformed(tables, [](const Table& table) { return lowercase(table.name()); });
    for (Table& table : tables) {
        if (std::string own = ownTableName(table.name()); table.schema() == nullptr && own != table.name()) {
            while (contains(taken, lowercase(own))) {
                own += '_';
            }
            taken.push_back(lowercase(own));
            table = table.renamed(own);
        }
    }
    return tables;
}

} // namespace hs::db

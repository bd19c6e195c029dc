#include "db/model/table.h"

#include "core/data/text.h"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace hs::db {
namespace {

/// Unique across all tables and their copies, so that equal revisions mean equal contents.
std::uint64_t newRevision() {
    static std::atomic<std::uint64_t> last;
    return ++last;
}

RowId after(RowId id) {
    return RowId{static_cast<std::int64_t>(id) + 1};
}

bool comesBefore(const Row& a, const Row& b) {
    return std::pair(a.order, a.id) < std::pair(b.order, b.id);
}

TableHeader standardHeader(const TableSchema& schema) {
    TableHeader header{builtInColumns(schema), {}};
    header.layout.fileName = schema.name + ".csv";
    for (TableColumn& column : header.columns) {
        if (column.builtIn->isStandard) {
            column.field = header.fieldCount();
        }
    }
    return header;
}

} // namespace

std::vector<TableColumn> builtInColumns(const TableSchema& schema) {
    std::vector<TableColumn> columns;
    columns.reserve(schema.columns.size());
    for (const Column& column : schema.columns) {
        columns.push_back({column.name, &column, column.name});
    }
    return columns;
}

std::size_t TableHeader::fieldCount() const {
    return static_cast<std::size_t>(
        std::count_if(columns.begin(), columns.end(), [](const TableColumn& c) { return c.field.has_value(); }));
}

Table::Table(std::string name, const TableSchema* schema, TableHeader header, std::vector<Row> rows)
    : name_(std::move(name)), schema_(schema), header_(std::move(header)), rows_(std::move(rows)),
      revision_(newRevision()) {
    if (!std::is_sorted(rows_.begin(), rows_.end(), comesBefore)) {
        std::sort(rows_.begin(), rows_.end(), comesBefore);
    }
    for (const Row& row : rows_) {
        nextRowId_ = std::max(nextRowId_, after(row.id));
    }
}

Table::Table(const TableSchema& schema) : Table(schema.name, &schema, standardHeader(schema)) {}

const CellExtra& Row::extra(const std::string& column) const {
    static const CellExtra none;
    const auto found = extras.find(column);
    return found != extras.end() ? found->second : none;
}

void Row::setExtra(const std::string& column, CellExtra extra) {
    if (extra == CellExtra()) {
        extras.erase(column);
    } else {
        extras[column] = std::move(extra);
    }
}

Table Table::rebuilt(TableHeader header, std::vector<Row> rows) const {
    Table table(name_, schema_, std::move(header), std::move(rows));
    table.nextRowId_ = std::max(table.nextRowId_, nextRowId_);
    return table;
}

const std::string& Table::formulaAt(const Row& row, std::size_t column) const {
    static const std::string none;
    const CellExtra& extra = row.extra(columns()[column].name);
    return extra.fixed ? none : extra.formula.empty() ? columns()[column].formula : extra.formula;
}

std::string Table::entryAt(const Row& row, std::size_t column) const {
    const CellExtra& extra = row.extra(columns()[column].name);
    return extra.fixed || extra.formula.empty() ? row.cells[column] : "=" + extra.formula;
}

std::optional<std::size_t> Table::columnNamed(std::string_view name) const {
    const auto found =
        std::find_if(columns().begin(), columns().end(), [&](const TableColumn& c) { return c.name == name; });
    return found != columns().end() ? std::optional(static_cast<std::size_t>(found - columns().begin())) : std::nullopt;
}

std::vector<std::string> Table::fieldNames() const {
    std::vector<std::string> names(header_.fieldCount());
    for (const TableColumn& column : columns()) {
        if (column.field) {
            names[*column.field] = column.name;
        }
    }
    return names;
}

std::vector<std::string> Table::rowAddresses() const {
    std::vector<std::string> addresses;
    addresses.reserve(rows_.size());
    std::map<std::string, int> total;
    for (const Row& row : rows_) {
        ++total[addresses.emplace_back(keyOf(row))];
    }
    std::map<std::string, int> seen;
    for (std::string& address : addresses) {
        if (total[address] > 1) {
            address += "#" + std::to_string(++seen[address]);
        }
    }
    return addresses;
}

std::optional<std::size_t> Table::findColumn(std::string_view wanted) const {
    const std::string folded = foldedName(wanted);
    const Column* builtIn = schema_ != nullptr ? schema_->findColumn(wanted) : nullptr;
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t i = 0; i < columns().size(); ++i) {
            const TableColumn& column = columns()[i];
            const bool matches = pass == 0   ? column.name == wanted
                                 : pass == 1 ? !folded.empty() && (foldedName(column.name) == folded ||
                                                                   foldedName(column.header) == folded)
                                             : builtIn != nullptr && column.builtIn == builtIn;
            if (matches) {
                return i;
            }
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> Table::findRow(RowId id) const {
    if (id >= nextRowId_) {
        return std::nullopt;
    }
    if (index_.empty()) {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            index_.emplace_back(rows_[i].id, i);
        }
        std::sort(index_.begin(), index_.end());
    }
    const auto found = std::lower_bound(index_.begin(), index_.end(), std::pair(id, std::size_t{0}));
    return found != index_.end() && found->first == id ? std::optional(found->second) : std::nullopt;
}

std::vector<std::size_t> Table::columnOrder() const {
    std::vector<std::size_t> order(columns().size());
    std::iota(order.begin(), order.end(), 0);
    const auto place = [&](std::size_t i) { return columns()[i].field.value_or(columns().size() + i); };
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return place(a) < place(b); });
    return order;
}

bool Table::isPresent(std::size_t column) const {
    const TableColumn& c = columns()[column];
    const bool isNamed =
        c.field ? !trimmed(c.header).empty() || column == 0 : c.builtIn == nullptr || !c.formula.empty();
    return isNamed || std::any_of(rows_.begin(), rows_.end(), [&](const Row& row) {
               return !row.cells[column].empty() || row.extras.contains(c.name);
           });
}

std::string Table::keyPart(const Row& row, std::size_t column) const {
    const Column* builtIn = columns()[column].builtIn;
    const std::string canonical =
        builtIn != nullptr ? toText(parseCell(*builtIn, row.cells[column], decimalMark()).value) : "";
    return canonical.empty() ? std::string(trimmed(row.cells[column])) : canonical;
}

std::string Table::keyOf(const Row& row) const {
    std::string key = keyPart(row, 0);
    for (std::size_t i = 1; i < keyCount(); ++i) {
        key += "," + keyPart(row, i);
    }
    return key;
}

std::string Table::ownerOf(const Row& row) const {
    return keyPart(row, 0) + (ownerKeyCount() > 1 ? "," + keyPart(row, 1) : "");
}

std::vector<std::pair<std::string, std::string>> Table::keyCells(const std::string& key, std::size_t count) const {
    std::vector<std::pair<std::string, std::string>> cells;
    std::string_view rest = key;
    for (std::size_t c = 0; c < count; ++c) {
        const std::size_t end = c + 1 < count ? std::min(rest.find(','), rest.size()) : rest.size();
        cells.emplace_back(columns()[c].name, trimmed(rest.substr(0, end)));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return cells;
}

bool Table::applies(const Row& row, std::size_t column) const {
    const Column* declared = columns()[column].builtIn;
    if (declared == nullptr || declared->onlyWhen.empty()) {
        return true;
    }
    const std::size_t other = columnNamed(declared->onlyWhen).value();
    const std::string choice = toText(effectiveValue(*columns()[other].builtIn, row.cells[other], decimalMark()));
    return std::count(declared->onlyFor.begin(), declared->onlyFor.end(), choice) > 0;
}

void Table::swapRow(RowId id, std::optional<Row>& row) {
    revision_ = newRevision();
    const std::optional<std::size_t> at = findRow(id);
    if (at && row && rows_[*at].order == row->order) {
        std::swap(rows_[*at], *row);
        return;
    }
    std::optional<Row> old;
    if (at) {
        old = std::move(rows_[*at]);
        rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(*at));
    }
    if (row) {
        nextRowId_ = std::max(nextRowId_, after(id));
        const auto place = std::upper_bound(rows_.begin(), rows_.end(), *row, comesBefore);
        rows_.insert(place, std::move(*row));
    }
    row = std::move(old);
    index_.clear();
}

void Table::swapHeader(TableHeader& header) {
    revision_ = newRevision();
    std::swap(header_, header);
}

} // namespace hs::db

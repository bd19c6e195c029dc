#include "db/model/table.h"

#include "core/schema/row_cells.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/model/namesakes.h"

#include <atomic>
#include <numeric>

namespace hs::db {
namespace {

/// Reserves `count` consecutive revisions, and gives the first.
std::uint64_t newRevision(std::size_t count = 1) {
    static std::atomic<std::uint64_t> next = 1;
    return next.fetch_add(count);
}

RowId after(RowId id) {
    if (id > RowId{std::int64_t{1} << 62U}) {
        throw Error("_hs_id", FileText::tr("A row's hidden id is too large to count on from. Give it a small one with "
                                           "SQL, or get a whole copy of the file."));
    }
    return RowId{static_cast<std::int64_t>(id) + 1};
}

bool comesBefore(const Row& a, const Row& b) {
    return std::pair(a.order, a.id) < std::pair(b.order, b.id);
}

TableHeader standardHeader(const TableSchema& schema) {
    TableHeader header{builtInColumns(schema), {.fileName = schema.name + ".csv"}};
    for (TableColumn& column : header.columns) {
        // A file that lacked a column with a neutral value would not import as it was exported.
        if (column.builtIn->isStandard || !column.builtIn->neutralText.empty()) {
            column.field = header.fieldCount();
        }
    }
    return header;
}

std::vector<std::size_t> keyColumnsOf(const TableSchema* schema, const TableHeader& header) {
    std::vector<std::size_t> keys;
    for (std::size_t c = 0; c < header.columns.size(); ++c) {
        const Column* declared = schema != nullptr ? header.columns[c].builtIn : header.columns[c].declared();
        if (declared != nullptr && declared->isKey) {
            keys.push_back(c);
        }
    }
    return keys.empty() ? std::vector<std::size_t>{0} : keys;
}

} // namespace

std::vector<TableColumn> builtInColumns(const TableSchema& schema) {
    return transformed(schema.columns,
                       [](const Column& column) { return TableColumn{column.name, &column, column.name}; });
}

const TableColumn* TableHeader::column(std::string_view name) const {
    return findIf(columns, [&](const TableColumn& each) { return each.name == name; });
}

std::size_t TableHeader::fieldCount() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(columns, [](const TableColumn& c) { return c.field.has_value(); }));
}

Table::Table(std::string name, const TableSchema* schema, TableHeader header, std::vector<Row> rows)
    : name_(std::move(name)), schema_(schema), header_(std::move(header)), keyColumns_(keyColumnsOf(schema, header_)),
      rows_(std::make_shared<std::vector<Row>>(std::move(rows))), rowRevisions_(rows_->size()),
      revision_(newRevision()) {
    keepHeadersApart(header_.columns);
    if (!std::ranges::is_sorted(*rows_, comesBefore)) {
        std::ranges::sort(*rows_, comesBefore);
    }
    std::iota(rowRevisions_.begin(), rowRevisions_.end(), newRevision(rowRevisions_.size()));
    for (const Row& row : *rows_) {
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

std::span<const Row> Table::ownRows() const {
    return {rows().begin(), std::ranges::partition_point(rows(), [](const Row& row) { return !isViewed(row.id); })};
}

Table Table::withoutViewedRows() const {
    const std::span<const Row> own = ownRows();
    return own.size() == rowCount() ? *this : rebuilt(header_, {own.begin(), own.end()});
}

Table Table::renamed(std::string name) const {
    Table table = *this;
    table.name_ = std::move(name);
    return table;
}

const std::string& Table::formulaAt(const Row& row, std::size_t column) const {
    static const std::string none;
    const CellExtra& extra = row.extra(columns()[column].name);
    return extra.fixed || isViewed(row.id) ? none : extra.formula.empty() ? columns()[column].formula : extra.formula;
}

std::string Table::entryAt(const Row& row, std::size_t column) const {
    const CellExtra& extra = row.extra(columns()[column].name);
    return extra.fixed || extra.formula.empty() ? row.cells[column] : "=" + extra.formula;
}

std::optional<std::size_t> Table::columnNamed(std::string_view name) const {
    const TableColumn* found = header_.column(name);
    return found != nullptr ? std::optional(static_cast<std::size_t>(found - columns().data())) : std::nullopt;
}

std::vector<std::string> Table::fieldNames() const {
    return transformed(fieldColumns(), [&](std::size_t c) { return columns()[c].name; });
}

std::set<std::string> Table::keys() const {
    const auto keys = transformed(rows(), [&](const Row& row) { return keyOf(row); });
    return {keys.begin(), keys.end()};
}

std::vector<std::string> Table::rowAddresses() const {
    std::vector<std::string> addresses = transformed(rows(), [&](const Row& row) { return keyOf(row); });
    std::map<std::string, int> total;
    for (const std::string& key : addresses) {
        ++total[key];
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
    const std::string folded = foldedName(composed(wanted));
    const Column* builtIn = schema_ != nullptr ? schema_->findColumn(wanted) : nullptr;
    const auto isSpelled = [&](const TableColumn& c) {
        return !folded.empty() && (foldedName(composed(c.name)) == folded || foldedName(composed(c.header)) == folded);
    };
    const TableColumn* found = header_.column(wanted);
    found = found != nullptr ? found : findIf(columns(), isSpelled);
    if (found == nullptr && builtIn != nullptr) {
        found = findIf(columns(), [&](const TableColumn& c) { return c.builtIn == builtIn; });
    }
    return found != nullptr ? std::optional(static_cast<std::size_t>(found - columns().data())) : std::nullopt;
}

std::optional<std::size_t> Table::findRow(RowId id) const {
    if (id >= nextRowId_) {
        return std::nullopt;
    }
    if (index_.empty()) {
        for (std::size_t i = 0; i < rows().size(); ++i) {
            index_.emplace_back(rows()[i].id, i);
        }
        if (!std::ranges::is_sorted(index_)) {
            std::ranges::sort(index_);
        }
    }
    const auto found = std::lower_bound(index_.begin(), index_.end(), std::pair(id, std::size_t{0}));
    return found != index_.end() && found->first == id ? std::optional(found->second) : std::nullopt;
}

std::vector<std::size_t> Table::columnOrder() const {
    std::vector<std::size_t> order(columns().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return columns()[i].field.value_or(columns().size() + i); });
    return order;
}

std::vector<std::size_t> Table::fieldColumns() const {
    std::vector<std::size_t> order = columnOrder();
    order.resize(header_.fieldCount());
    return order;
}

bool Table::isPresent(std::size_t column) const {
    const TableColumn& c = columns()[column];
    const bool isNamed = c.field ? c.continues.empty() && (!trimmed(c.header).empty() || column == 0)
                                 : c.builtIn == nullptr || !c.formula.empty();
    if (isNamed || (!emptyColumns_.contains(column) &&
                    std::ranges::any_of(rows(), [&](const Row& row) { return fills(row, column); }))) {
        return true;
    }
    emptyColumns_.insert(column);
    return false;
}

bool Table::fills(const Row& row, std::size_t column) const {
    return !row.cells[column].empty() || row.extras.contains(columns()[column].name);
}

bool Table::hasUniqueKey() const {
    const Column* first = columns()[keyColumns_.front()].declared();
    return schema_ != nullptr ? schema_->keyIsUnique : first != nullptr && first->isKey;
}

std::string Table::keyPart(const Row& row, std::size_t column) const {
    const Column* declared = columns()[column].declared();
    const std::string canonical =
        declared != nullptr ? toText(parseCell(*declared, row.cells[column], decimalMark()).value) : "";
    return composed(canonical.empty() ? trimmed(row.cells[column]) : std::string_view(canonical));
}

std::string Table::keyOf(const Row& row) const {
    std::string key = keyPart(row, keyColumns_.front());
    for (std::size_t i = 1; i < keyCount(); ++i) {
        key += "," + keyPart(row, keyColumns_[i]);
    }
    return key;
}

std::string Table::ownerOf(const Row& row) const {
    return keyPart(row, keyColumns_.front()) + (ownerKeyCount() > 1 ? "," + keyPart(row, keyColumns_[1]) : "");
}

std::span<const RowId> Table::rowsOwnedBy(const std::string& owner) const {
    if (!rowsByOwner_) {
        auto all = std::make_shared<std::map<std::string, std::vector<RowId>>>();
        for (const Row& row : rows()) {
            (*all)[ownerOf(row)].push_back(row.id);
        }
        rowsByOwner_ = std::move(all);
    }
    return listAt(*rowsByOwner_, owner);
}

NamedCells Table::keyCells(const std::string& key, std::size_t count) const {
    NamedCells cells;
    std::string_view rest = key;
    for (std::size_t c = 0; c < count; ++c) {
        const std::size_t end = c + 1 < count ? std::min(rest.find(','), rest.size()) : rest.size();
        cells.emplace_back(columns()[keyColumns_[c]].name, std::string(trimmed(rest.substr(0, end))));
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return cells;
}

RowCells Table::cellsOf(const Row& row) const {
    const auto textOf = [this, &row](const Column& column) -> std::string_view {
        return row.cells[columnOf(*column.handle)];
    };
    return {*schema(), textOf, decimalMark()};
}

bool Table::applies(const Row& row, std::size_t column) const {
    const Column* declared = columns()[column].builtIn;
    return declared == nullptr || declared->readWhen.empty() || cellsOf(row).isRead(*declared);
}

std::string Table::describeEmpty(const Row& row, std::size_t column) const {
    const Column* declared = columns()[column].declared();
    const std::string preset = declared != nullptr && declared->presetBy ? cellsOf(row).defaultOf(*declared) : "";
    return preset.empty() && declared != nullptr ? hs::describeEmpty(*declared) : preset;
}

void Table::swapRow(RowId id, std::optional<Row>& row) {
    revision_ = newRevision();
    if (rows_.use_count() > 1) {
        rows_ = std::make_shared<std::vector<Row>>(*rows_);
    }
    std::vector<Row>& all = *rows_;
    const std::optional<std::size_t> at = findRow(id);
    std::erase_if(emptyColumns_, [&](std::size_t column) { return row && fills(*row, column); });
    const bool staysInPlace = at && row && all[*at].order == row->order;
    const bool changesOwner = staysInPlace && rowsByOwner_ && ownerOf(*row) != ownerOf(all[*at]);
    if (changesOwner && rowsByOwner_.use_count() == 1) {
        // A rename moves a few rows, and listing all by owner again would cost more than the rest of it.
        auto& byOwner = *std::const_pointer_cast<std::map<std::string, std::vector<RowId>>>(rowsByOwner_);
        std::erase(byOwner[ownerOf(all[*at])], id);
        std::vector<RowId>& owned = byOwner[ownerOf(*row)];
        owned.insert(std::ranges::partition_point(owned, [&](RowId other) { return findRow(other) < at; }), id);
    } else if (changesOwner || !staysInPlace) {
        rowsByOwner_.reset();
    }
    if (staysInPlace) {
        std::swap(all[*at], *row);
        rowRevisions_[*at] = revision_;
        if (!lineCounts_.empty()) {
            lineCounts_[*at] = lineCountOf(all[*at]);
        }
        return;
    }
    std::optional<Row> old;
    if (at) {
        old = std::move(all[*at]);
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(*at));
        rowRevisions_.erase(rowRevisions_.begin() + static_cast<std::ptrdiff_t>(*at));
    }
    if (row) {
        nextRowId_ = std::max(nextRowId_, after(id));
        const auto place = std::upper_bound(all.begin(), all.end(), *row, comesBefore);
        rowRevisions_.insert(rowRevisions_.begin() + (place - all.begin()), revision_);
        all.insert(place, std::move(*row));
    }
    row = std::move(old);
    index_.clear();
    lineCounts_.clear();
}

std::uint32_t Table::lineCountOf(const Row& row) const {
    std::size_t lineEnds = 0;
    bool isWritten = !row.source.empty();
    for (std::size_t c = 0; c < row.cells.size(); ++c) {
        if (columns()[c].field && !row.cells[c].empty()) {
            lineEnds += countLineEnds(row.cells[c]);
            isWritten = true;
        }
    }
    return isWritten ? static_cast<std::uint32_t>(1 + lineEnds) : 0;
}

const std::vector<std::uint32_t>& Table::lineCounts() const {
    if (lineCounts_.empty()) {
        lineCounts_ = transformed(rows(), [&](const Row& row) { return lineCountOf(row); });
    }
    return lineCounts_;
}

void Table::swapHeader(TableHeader& header) {
    editLayout();
    std::swap(header_, header);
    keyColumns_ = keyColumnsOf(schema_, header_);
    lineCounts_.clear();
}

Layout& Table::editLayout() {
    rowsByOwner_.reset(); // The decimal mark may change.
    revision_ = newRevision();
    return header_.layout;
}

void eraseColumn(TableHeader& header, std::vector<Row>& rows, std::size_t column) {
    header.columns.erase(header.columns.begin() + static_cast<std::ptrdiff_t>(column));
    for (Row& row : rows) {
        row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column));
    }
}

} // namespace hs::db

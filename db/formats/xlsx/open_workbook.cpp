#include "db/formats/xlsx/open_workbook.h"

#include <utility>

namespace hs::db {
namespace {

void addFormulas(SheetElements& sheet) {
    std::map<QString, CellPlace> sharedFrom;
    for (const auto& [place, cell] : sheet.cells) {
        const XmlElement* formula = cell->child(u"f");
        if (formula == nullptr) {
            continue;
        }
        sheet.formulas[place] = formula->text;
        const QString type = formula->attribute(u"t");
        if (type == "array" || type == "dataTable") {
            sheet.arrays.push_back(Area::named(formula->attribute(u"ref")));
        } else if (type == "shared" && !formula->text.isEmpty()) {
            sharedFrom.emplace(formula->attribute(u"si"), place);
        }
    }
    for (auto& entry : sheet.formulas) {
        const CellPlace* from = entry.second.isEmpty()
                                    ? entryOf(sharedFrom, sheet.cells[entry.first]->child(u"f")->attribute(u"si"))
                                    : nullptr;
        if (from != nullptr) {
            entry.second = withReferences(sheet.formulas.at(*from), [&](const Area& area, const QString&) {
                return area.copied(*from, entry.first).text();
            });
        }
    }
}

} // namespace

XmlPart& OpenWorkbook::part(const QString& name) {
    return parts_.try_emplace(name, package_, name).first->second;
}

const SheetElements& OpenWorkbook::elements(std::size_t sheet) {
    const auto [entry, isNew] = elements_.try_emplace(index_.sheets[sheet].part);
    SheetElements& found = entry->second;
    if (!isNew) {
        return found;
    }
    // A row or cell that does not say where it is follows the one before.
    std::size_t rowsSeen = 0;
    sheetPart(sheet).root().walk([&](const XmlElement& element) {
        if (element.name == "mergeCell") {
            found.merged.push_back(Area::named(element.attribute(u"ref")));
        } else if (element.name == "row") {
            rowsSeen = element.attribute(u"r").toUInt() > 0 ? element.attribute(u"r").toUInt() : rowsSeen + 1;
            found.rows[rowsSeen - 1] = &element;
            std::size_t column = 0;
            for (const XmlElement& cell : element.children) {
                if (const QString name = cell.attribute(u"r"); cell.name == "c") {
                    column = name.isEmpty() ? column : placeNamed(name).second;
                    found.cells[{rowsSeen - 1, column++}] = &cell;
                }
            }
        }
        return element.name == "worksheet" || element.name == "sheetData" || element.name == "mergeCells";
    });
    addFormulas(found);
    return found;
}

std::optional<std::size_t> OpenWorkbook::sheetNamed(const QString& name) const {
    for (std::size_t i = 0; i < index_.sheets.size(); ++i) {
        if (index_.sheets[i].exactName.compare(name, Qt::CaseInsensitive) == 0) {
            return i;
        }
    }
    return std::nullopt;
}

QStringList OpenWorkbook::partsOf(std::size_t sheet, const QString& type) {
    const QString& name = index_.sheets[sheet].part;
    QStringList parts;
    if (package_.partNames().contains(relationshipsPartOf(name), Qt::CaseInsensitive)) {
        for (const Relationship& each : package_.relationshipsOf(name)) {
            if (each.type == type) {
                parts += each.part;
            }
        }
    }
    return parts;
}

StoredCell OpenWorkbook::stored(const XmlElement& cell) const {
    StoredCell read{cell.attribute(u"t"), index_.formats.value(cell.attribute(u"s").toInt())};
    cell.walk([&](const XmlElement& element) {
        if (element.name == "v" || element.name == "t") {
            read.value = read.value.value_or(QString()) + withoutEscapes(element.text);
        } else if (element.name == "f") {
            read.formula = element.text;
            read.isMarked = isSet(element.attribute(u"ca"));
        }
        return element.name != "rPh";
    });
    return read;
}

void OpenWorkbook::commit() {
    std::erase_if(parts_, [&](const auto& entry) {
        if (entry.second.isEdited()) {
            package_.replace(entry.first, entry.second.bytes());
            elements_.erase(entry.first);
        }
        return entry.second.isEdited();
    });
}

} // namespace hs::db

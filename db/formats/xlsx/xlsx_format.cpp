#include "db/formats/xlsx/xlsx_format.h"

#include "core/base/limits.h"
#include "db/formats/xlsx/number_format.h"

#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <zip.h>

#include <cmath>
#include <map>
#include <memory>
#include <optional>

namespace hs::db {
namespace {

constexpr const char* zeroResultCode = "placeholder-result";

CellPlace placeOf(QStringView reference) {
    std::size_t column = 0;
    for (; !reference.isEmpty() && reference.front().isLetter() && column < 100'000; reference = reference.mid(1)) {
        column = column * 26 + static_cast<std::size_t>(reference.front().toUpper().unicode() - u'A' + 1);
    }
    return {std::max(1U, reference.toUInt()) - 1, std::max<std::size_t>(1, column) - 1};
}

/// "B7".
std::string referenceOf(CellPlace place) {
    std::string letters;
    for (std::size_t column = place.second + 1; column > 0; column = (column - 1) / 26) {
        letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
    }
    return letters + std::to_string(place.first + 1);
}

/// A cell as it is stored.
struct StoredCell {
    QString type;
    QString format;
    std::optional<QString> value{};
    /// Empty in a cell that shares another's.
    std::optional<QString> formula{};

    /// Only text may be empty.
    bool lacksResult() const {
        return formula && (!value || (value->isEmpty() && type != "str" && type != "inlineStr"));
    }
};

Problem cellFault(CellPlace place, const char* code, std::string message) {
    return {.code = code, .message = std::move(message), .line = place.first + 1};
}

Problem uncalculatedFault(CellPlace place, const char* code) {
    return cellFault(
        place, code,
        FileText::tr("The formula in cell %1 has no stored result. Open the workbook in Excel and save it.")
            .arg(referenceOf(place)));
}

bool isSet(const QString& attribute) {
    return attribute == "1" || attribute == "true";
}

/// Whatever its namespace prefix.
QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

/// XML cannot hold control characters, so workbooks write them as _x000D_.
QString withoutEscapes(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QRegularExpressionMatch match;
    for (qsizetype at = 0; text.contains(u"_x") && (at = text.indexOf(escape, at, &match)) >= 0; ++at) {
        text.replace(at, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text;
}

/// The text of a string's runs, without its phonetic guides.
QString readRichText(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return withoutEscapes(text);
}

class WorkbookReader {
public:
    /// `bytes` must outlive it.
    WorkbookReader(std::string fileName, std::string_view bytes)
        : fileName_(std::move(fileName)), zip_(nullptr, zip_discard) {
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
        if (!zip_) {
            zip_source_free(source);
            refuse(FileText::tr("The workbook is damaged or cut short. Open it in Excel and save it again."));
        }
    }

    std::vector<Sheet> read() {
        QString workbook = "xl/workbook.xml";
        forEachElement("_rels/.rels", [&](QXmlStreamReader& xml) {
            workbook = attributeOf(xml, u"Type").endsWith("/officeDocument") ? resolved("", attributeOf(xml, u"Target"))
                                                                             : workbook;
        });
        const QString folder = workbook.left(workbook.lastIndexOf('/') + 1);
        std::map<QString, QString> sheetParts;
        std::map<QString, QString> otherParts;
        forEachElement(folder + "_rels/" + workbook.mid(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
            const QString type = attributeOf(xml, u"Type").section('/', -1);
            (type == "worksheet" ? sheetParts[attributeOf(xml, u"Id")] : otherParts[type]) =
                resolved(folder, attributeOf(xml, u"Target"));
        });
        if (otherParts.contains("sharedStrings")) {
            forEachElement(otherParts["sharedStrings"], [&](QXmlStreamReader& xml) {
                if (xml.name() == u"si") {
                    strings_.push_back(readRichText(xml).toStdString());
                }
            });
        }
        if (otherParts.contains("styles")) {
            readStyles(otherParts["styles"]);
        }
        std::vector<std::pair<Sheet, QString>> named;
        forEachElement(workbook, [&](QXmlStreamReader& xml) {
            epoch_ = isSet(attributeOf(xml, u"date1904")) ? Epoch::Year1904 : epoch_;
            asksToCalculate_ = asksToCalculate_ || isSet(attributeOf(xml, u"fullCalcOnLoad"));
            if (xml.name() == u"sheet" && sheetParts.contains(attributeOf(xml, u"id"))) {
                named.emplace_back(
                    Sheet{.name = composed(trimmed(withoutEscapes(attributeOf(xml, u"name")).toStdString())),
                          .isHidden = attributeOf(xml, u"state").endsWith("hidden", Qt::CaseInsensitive)},
                    sheetParts[attributeOf(xml, u"id")]);
            }
        });
        std::vector<Sheet> sheets;
        for (auto& [sheet, part] : named) {
            readSheet(part, sheet);
            if (!sheet.cells.empty()) {
                sheets.push_back(std::move(sheet));
            }
        }
        // A program that cannot calculate stores 0 for every formula, and asks Excel to work them out.
        for (std::size_t i = 0; hasResults_ && i < sheets.size(); ++i) {
            std::erase_if(sheets[i].faults, [](const Problem& fault) { return fault.code == zeroResultCode; });
        }
        if (sheets.empty()) {
            refuse(FileText::tr("The workbook has no sheet with any value. Import one that holds a table."));
        }
        return sheets;
    }

private:
    [[noreturn]] void refuse(const std::string& message) const { throw Error(fileName_, message); }

    /// Everything unpacked or repeated counts, so that a small file cannot grow without bound.
    void spend(std::size_t bytes, std::size_t& total) const {
        total += bytes;
        if (total > limits::fileBytes) {
            refuse(FileText::tr("Unpacked, the workbook is over the limit of 256 MB. Split it."));
        }
    }

    static QString resolved(const QString& folder, const QString& target) {
        return target.startsWith('/') ? target.mid(1) : QDir::cleanPath(folder + target);
    }

    template <class Visit>
    void forEachElement(const QString& part, const Visit& visit) {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(zip_.get(), part.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
        zip_stat_t facts{};
        if (!file || zip_stat(zip_.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &facts) != 0) {
            refuse(
                FileText::tr(
                    "This is not an Excel workbook, or a damaged one: it lacks %1. Save it as .xlsx or as CSV UTF-8.")
                    .arg(part.toStdString()));
        }
        spend(std::min<std::size_t>(facts.size, limits::fileBytes + 1), unpacked_);
        // One byte more is asked for: reaching the end checks the checksum, and a part that is longer than it claims
        // fails.
        QByteArray bytes(static_cast<qsizetype>(facts.size) + 1, Qt::Uninitialized);
        const bool isWhole =
            zip_fread(file.get(), bytes.data(), facts.size + 1) == static_cast<zip_int64_t>(facts.size) &&
            zip_error_code_zip(zip_file_get_error(file.get())) == ZIP_ER_OK;
        bytes.resize(isWhole ? bytes.size() - 1 : 0);
        QXmlStreamReader xml(bytes);
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
            if (xml.isStartElement()) {
                visit(xml);
            }
        }
        if (xml.hasError() || xml.isDTD() || !isWhole) {
            refuse(FileText::tr("The workbook is damaged in %1. Open it in Excel and save it again.")
                       .arg(part.toStdString()));
        }
    }

    void readStyles(const QString& part) {
        std::map<int, QString> custom;
        forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"numFmt") {
                custom[attributeOf(xml, u"numFmtId").toInt()] = attributeOf(xml, u"formatCode");
            }
            for (const bool inCells = xml.name() == u"cellXfs"; inCells && xml.readNextStartElement();
                 xml.skipCurrentElement()) {
                const int id = attributeOf(xml, u"numFmtId").toInt();
                formats_ += custom.contains(id) ? custom[id] : builtInFormat(id);
            }
        });
    }

    StoredCell readCell(QXmlStreamReader& xml) const {
        StoredCell cell{attributeOf(xml, u"t"), formats_.value(attributeOf(xml, u"s").toInt())};
        while (xml.readNextStartElement()) {
            if (xml.name() == u"is") {
                cell.value = readRichText(xml);
            } else if (const bool isValue = xml.name() == u"v"; isValue || xml.name() == u"f") {
                (isValue ? cell.value : cell.formula) = withoutEscapes(xml.readElementText());
            } else {
                xml.skipCurrentElement();
            }
        }
        return cell;
    }

    /// Nothing if the value is not of its type.
    std::optional<std::string> valueText(const StoredCell& cell, const QString& value) const {
        if (cell.type == "s") {
            if (value.toUInt() >= strings_.size()) {
                refuse(FileText::tr(
                    "The workbook is damaged: a cell's text is missing. Open it in Excel and save it again."));
            }
            return strings_[value.toUInt()];
        }
        if (cell.type == "b") {
            return isSet(value) ? "TRUE" : "FALSE";
        }
        if (cell.type == "d") {
            return workbookDateText(value, cell.format, epoch_);
        }
        if (!cell.type.isEmpty() && cell.type != "n") {
            return value.toStdString();
        }
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        return isNumber && std::isfinite(number) ? std::optional(workbookNumberText(number, cell.format, epoch_))
                                                 : std::nullopt;
    }

    std::string cellText(const StoredCell& cell, CellPlace place, std::vector<Problem>& faults) {
        const QString value = cell.value.value_or(QString());
        if (cell.lacksResult()) {
            faults.push_back(uncalculatedFault(place, "uncalculated-formula"));
            return "=" + cell.formula.value_or(QString()).toStdString();
        }
        if (cell.formula && value == "0" && asksToCalculate_) {
            faults.push_back(uncalculatedFault(place, zeroResultCode));
        } else if (cell.formula) {
            hasResults_ = true;
        }
        const std::optional<std::string> text = value.isEmpty() ? "" : valueText(cell, value);
        if (cell.type == "e" && !value.isEmpty()) {
            faults.push_back(
                cellFault(place, "error-cell",
                          FileText::tr("Cell %1 shows the error %2. Correct it in Excel, and save the workbook.")
                              .arg(referenceOf(place), value.toStdString())));
        } else if (!text) {
            faults.push_back(cellFault(place, "damaged-cell",
                                       FileText::tr("Cell %1 is damaged: %2 is stored as a number or a date, and is "
                                                    "none. Type it again in Excel, or export the workbook again.")
                                           .arg(referenceOf(place), inQuotes(value.toStdString()))));
        }
        return text.value_or(value.toStdString());
    }

    void readSheet(const QString& part, Sheet& sheet) {
        std::map<CellPlace, Field>& cells = sheet.cells;
        std::size_t width = 0;
        std::size_t rowsSeen = 0;
        std::size_t column = 0;
        const auto put = [&](CellPlace place, const std::string& text) {
            if (place.second >= limits::columns || place.first > limits::rows) {
                refuse(FileText::tr("A sheet has more than 1,000 columns or 2,000,000 rows, which are the limits. "
                                    "Remove the extra ones."));
            }
            spend(text.size() + 16, written_);
            width = std::max(width, place.second + 1);
            cells[place].text = text;
        };
        forEachElement(part, [&](QXmlStreamReader& xml) {
            // A row or cell that does not say where it is follows the one before.
            const QString reference = attributeOf(xml, xml.name() == u"mergeCell" ? u"ref" : u"r");
            if (xml.name() == u"row") {
                rowsSeen = reference.toUInt() > 0 ? reference.toUInt() : rowsSeen + 1;
                column = 0;
            } else if (xml.name() == u"c" && rowsSeen > 0) {
                column = (reference.isEmpty() ? column : placeOf(reference).second) + 1;
                const CellPlace place(rowsSeen - 1, column - 1);
                const std::size_t faults = sheet.faults.size();
                const std::string text = cellText(readCell(xml), place, sheet.faults);
                spend((sheet.faults.size() - faults) * sizeof(Problem), written_);
                if (!text.empty()) {
                    put(place, text);
                }
            } else if (const CellPlace top =
                           xml.name() == u"mergeCell" ? placeOf(reference.section(':', 0, 0)) : CellPlace();
                       xml.name() == u"mergeCell" && cells.contains(top)) {
                // Designers merge a StageId down beside its rows, and mean it for each.
                const CellPlace end = placeOf(reference.section(':', 1));
                for (std::size_t row = top.first + 1;
                     end.second == top.second && row <= std::min(end.first, rowsSeen - 1); ++row) {
                    put({row, top.second}, cells[top].text);
                }
            }
        });
        // Empty cells take room too, in the CSV file that the sheet is exported as.
        spend(cells.empty() ? 0 : (cells.rbegin()->first.first + 1) * width, written_);
    }

    std::string fileName_;
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip_;
    std::vector<std::string> strings_;
    /// The number format of each cell style.
    QStringList formats_;
    Epoch epoch_ = Epoch::Year1900;
    bool asksToCalculate_ = false;
    /// Some formula has a result that must have been calculated.
    bool hasResults_ = false;
    std::size_t unpacked_ = 0;
    std::size_t written_ = 0;
};

} // namespace

std::vector<Sheet> XlsxFormat::read(const std::string& fileName, std::string_view bytes) const {
    if (!bytes.starts_with("PK")) {
        throw Error(
            fileName,
            FileText::tr(
                "This is an old .xls workbook, or one with a password. In Excel, save it as .xlsx with no password."));
    }
    return WorkbookReader(fileName, bytes).read();
}

} // namespace hs::db

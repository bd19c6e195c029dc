#include "db/formats/xlsx/workbook_index.h"

#include "core/base/text.h"
#include "db/base/names.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace hs::db {
namespace {

/// The text of a string's runs, without its phonetic guides.
SharedString readRichText(QXmlStreamReader& xml) {
    QString text;
    bool isPlain = true;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t") {
            text += xml.readElementText();
        } else if (xml.name() == u"r") {
            ++depth;
        } else {
            isPlain = isPlain && xml.name() == u"phoneticPr";
            xml.skipCurrentElement();
        }
    }
    return {withoutEscapes(text).toStdString(), isPlain};
}

QStringList readNumberFormats(Package& package, const QString& part) {
    std::map<int, QString> custom;
    QStringList formats;
    package.forEachElement(part, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"numFmt") {
            custom[attributeOf(xml, u"numFmtId").toInt()] = attributeOf(xml, u"formatCode");
        }
        for (const bool inCells = xml.name() == u"cellXfs"; inCells && xml.readNextStartElement();
             xml.skipCurrentElement()) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            formats += custom.contains(id) ? custom[id] : builtInFormat(id);
        }
    });
    return formats;
}

} // namespace

WorkbookIndex::WorkbookIndex(Package& package) {
    for (const Relationship& each : package.relationshipsOf("")) {
        part = each.type == "officeDocument" ? each.part : part;
    }
    std::map<QString, QString> sheetParts;
    std::map<QString, QString> otherParts;
    for (const Relationship& each : package.relationshipsOf(part)) {
        (each.type == "worksheet" ? sheetParts[each.id] : otherParts[each.type]) = each.part;
    }
    if (otherParts.contains("sharedStrings")) {
        package.forEachElement(otherParts["sharedStrings"], [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                strings.push_back(readRichText(xml));
            }
        });
    }
    if (otherParts.contains("styles")) {
        formats = readNumberFormats(package, otherParts["styles"]);
    }
    package.forEachElement(part, [&](QXmlStreamReader& xml) {
        epoch = isSet(attributeOf(xml, u"date1904")) ? Epoch::Year1904 : epoch;
        asksToCalculate = asksToCalculate || isSet(attributeOf(xml, u"fullCalcOnLoad"));
        if (xml.name() == u"sheet" && sheetParts.contains(attributeOf(xml, u"id"))) {
            const QString name = withoutEscapes(attributeOf(xml, u"name"));
            sheets.push_back({composed(trimmed(name.toStdString())), name, sheetParts[attributeOf(xml, u"id")],
                              attributeOf(xml, u"state").endsWith("hidden", Qt::CaseInsensitive)});
        }
    });
}

StoredCell WorkbookIndex::readCell(QXmlStreamReader& xml) const {
    StoredCell cell{attributeOf(xml, u"t"), formats.value(attributeOf(xml, u"s").toInt())};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"is") {
            cell.value = QString::fromStdString(readRichText(xml).text);
        } else if (xml.name() == u"v") {
            cell.value = withoutEscapes(xml.readElementText());
        } else if (xml.name() == u"f") {
            cell.isMarked = isSet(attributeOf(xml, u"ca"));
            cell.formula = withoutEscapes(xml.readElementText());
        } else {
            xml.skipCurrentElement();
        }
    }
    return cell;
}

std::optional<std::string> WorkbookIndex::textOf(const StoredCell& cell) const {
    const QString value = cell.value.value_or(QString());
    if (value.isEmpty()) {
        return "";
    }
    if (cell.type == "s") {
        return value.toUInt() < strings.size() ? std::optional(strings[value.toUInt()].text) : std::nullopt;
    }
    if (cell.type == "b") {
        return isSet(value) ? "TRUE" : "FALSE";
    }
    if (cell.type == "d") {
        return workbookDateText(value, cell.format, epoch);
    }
    if (!cell.isNumber()) {
        return value.toStdString();
    }
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(workbookNumberText(number, cell.format, epoch))
                                             : std::nullopt;
}

QString withoutEscapes(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QRegularExpressionMatch match;
    for (qsizetype at = 0; text.contains(u"_x") && (at = text.indexOf(escape, at, &match)) >= 0; ++at) {
        text.replace(at, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text;
}

QString withEscapes(QString text) {
    // A text that looks like an escape is escaped in turn.
    static const QRegularExpression unfit(R"(_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}])");
    for (qsizetype at = 0; (at = text.indexOf(unfit, at)) >= 0; at += 7) {
        text.replace(at, 1, "_x" + QString::number(text.at(at).unicode(), 16).toUpper().rightJustified(4, '0') + "_");
    }
    return text;
}

} // namespace hs::db

#include "tests/support/workbooks.h"

#include "db/formats/xlsx/xlsx_format.h"

#include <QStringList>

namespace hs::test {
namespace {

const QString sheetNamespace = R"( xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
const QString relationshipTypes = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

QString cellXml(const QString& place, const QString& cell, QStringList& strings) {
    QString value = cell.section('@', 0, 0);
    const QString start =
        "<c r=\"" + place + '"' + (cell.contains('@') ? " s=\"" + cell.section('@', 1) + '"' : QString());
    bool isNumber = false;
    value.toDouble(&isNumber);
    if (value.isEmpty()) {
        return cell.isEmpty() ? QString() : start + "/>";
    }
    if (value.startsWith('=')) {
        return start + "><f>" + value.section(":>", 0, 0).mid(1).replace(';', ',').toHtmlEscaped() + "</f><v>" +
               value.section(":>", 1) + "</v></c>";
    }
    if (value == "TRUE" || value == "FALSE") {
        return start + " t=\"b\"><v>" + (value == "TRUE" ? "1" : "0") + "</v></c>";
    }
    if (isNumber) {
        return start + "><v>" + value + "</v></c>";
    }
    value.remove(0, value.startsWith('\'') ? 1 : 0);
    if (!strings.contains(value)) {
        strings += value;
    }
    return start + " t=\"s\"><v>" + QString::number(strings.indexOf(value)) + "</v></c>";
}

QString sheetXml(const TestSheet& sheet, QStringList& strings) {
    QString rows;
    int number = 0;
    for (const std::string& row : sheet.rows) {
        rows += QString(R"(<row r="%1" ht="18" customHeight="1">)").arg(++number);
        int letter = 'A';
        for (const QString& cell : QString::fromStdString(row).split(',')) {
            rows += cellXml(QChar(letter++) + QString::number(number), cell, strings);
        }
        rows += "</row>";
    }
    const QChar last('A' + static_cast<int>(QString::fromStdString(sheet.rows.front()).count(',')));
    return "<worksheet" + sheetNamespace + "><dimension ref=\"A1:" + last + QString::number(number) +
           "\"/><sheetData>" + rows + "</sheetData>" + QString::fromStdString(sheet.after) + "</worksheet>";
}

QString stylesXml() {
    QString styles;
    for (const int format : {0, 20, 45, 14, 170, 9, 0, 171}) {
        styles += QString(R"(<xf numFmtId="%1" fontId="%2"/>)").arg(format).arg(styles.count("<xf") == 6 ? 1 : 0);
    }
    return "<styleSheet" + sheetNamespace +
           R"(><numFmts><numFmt numFmtId="170" formatCode="000"/><numFmt numFmtId="171" formatCode="0&quot;분&quot;"/>)"
           R"(</numFmts><fonts><font/><font><b/></font></fonts><fills><fill><patternFill/></fill></fills>)"
           R"(<borders><border/></borders><cellXfs>)" +
           styles + "</cellXfs></styleSheet>";
}

} // namespace

ArchiveParts partsOfWorkbook(const std::vector<TestSheet>& sheets) {
    ArchiveParts parts;
    QString types;
    QString links;
    const auto put = [&](const QString& name, const QString& xml) {
        parts[name.toStdString()] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n" + xml.toStdString();
    };
    const auto link = [](const QString& type, const QString& target) {
        return QString(R"(<Relationship Id="%1" Type="%2/%3" Target="%4"/>)")
            .arg(target.section('/', -1), relationshipTypes, type, target);
    };
    const auto add = [&](const QString& name, const QString& type, const QString& xml) {
        put("xl/" + name, xml);
        links += type == "sheet.main" ? QString() : link(type, name);
        types += QString(R"(<Override PartName="/xl/%1" ContentType="application/)"
                         R"(vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)")
                     .arg(name, type);
    };
    QStringList strings;
    QString listed;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        add(QString("worksheets/sheet%1.xml").arg(i + 1), "worksheet", sheetXml(sheets[i], strings));
        listed += QString(R"(<sheet name="%2" sheetId="%1" r:id="sheet%1.xml"/>)")
                      .arg(i + 1)
                      .arg(QString::fromStdString(sheets[i].name));
    }
    QString shared;
    for (const QString& text : strings) {
        shared += "<si><t>" + text.toHtmlEscaped() + "</t></si>";
    }
    add("sharedStrings.xml", "sharedStrings", "<sst" + sheetNamespace + '>' + shared + "</sst>");
    add("styles.xml", "styles", stylesXml());
    add("workbook.xml", "sheet.main",
        "<workbook" + sheetNamespace + " xmlns:r=\"" + relationshipTypes + "\"><sheets>" + listed +
            "</sheets></workbook>");
    const QString list = R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)";
    put("xl/_rels/workbook.xml.rels", list + links + "</Relationships>");
    put("_rels/.rels", list + link("officeDocument", "xl/workbook.xml") + "</Relationships>");
    put("[Content_Types].xml",
        R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Default )"
        R"(Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)" +
            types + "</Types>");
    return parts;
}

std::vector<std::string> rowsOfSheet(const std::string& workbook, std::size_t sheet) {
    const std::vector<db::Sheet> sheets = db::XlsxFormat().read("test.xlsx", workbook);
    std::vector<std::string> rows;
    std::size_t column = 0;
    for (const auto& [place, field] : sheets.at(sheet).cells) {
        column = place.first < rows.size() ? column : 0;
        rows.resize(place.first + 1);
        rows.back() += std::string(place.second - column, ',') + field.text;
        column = place.second;
    }
    return rows;
}

} // namespace hs::test

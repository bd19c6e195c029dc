#include "db/formats/tiled/element.h"

#include "core/base/lists.h"
#include "db/base/files.h"

#include <QXmlStreamReader>

#include <cmath>

namespace hs::db {
namespace {

void readXmlElement(QXmlStreamReader& xml, Element& element, int depth) {
    if (depth > deepestElement) {
        xml.raiseError(QString::fromStdString(FileText::tr("groups are nested more than 100 deep")));
        return;
    }
    element.name = xml.name().toString().toStdString();
    element.line = static_cast<std::size_t>(xml.lineNumber());
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element.attributes[attribute.name().toString().toStdString()] = attribute.value().toString().toStdString();
    }
    const bool holdsTiles = element.name == "data" || element.name == "chunk";
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters() && holdsTiles) {
            element.content += xml.text().toLatin1().toStdString();
        } else if (xml.isStartElement() && holdsTiles && xml.name() == u"tile") {
            element.gids.push_back({xml.attributes().value(QLatin1String("gid")).toUInt()});
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            readXmlElement(xml, element.children.emplace_back(), depth + 1);
        }
    }
}

} // namespace

const std::string& Element::text(std::string_view attribute) const {
    static const std::string none;
    const auto found = attributes.find(attribute);
    return found != attributes.end() ? found->second : none;
}

double Element::number(std::string_view attribute, double absent) const {
    bool valid = false;
    const double value = QByteArray::fromStdString(text(attribute)).toDouble(&valid);
    return valid && std::abs(value) < 1e9 ? value : absent;
}

const Element* Element::child(std::string_view wanted) const {
    return findIf(children, [&](const Element& each) { return each.name == wanted; });
}

bool looksLikeJson(std::string_view bytes) {
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    return first != std::string_view::npos && bytes[first] == '{';
}

Element parseTiledXml(const std::string& fileName, const std::string& bytes) {
    QXmlStreamReader xml(QByteArray::fromStdString(bytes));
    Element root;
    if (xml.readNextStartElement()) {
        readXmlElement(xml, root, 0);
    }
    if (xml.hasError()) {
        throw Error(fileName + ":" + std::to_string(xml.lineNumber()),
                    FileText::tr("This cannot be read as Tiled's XML or JSON (%1). Save it again from Tiled.")
                        .arg(xml.errorString().toStdString()));
    }
    return root;
}

} // namespace hs::db

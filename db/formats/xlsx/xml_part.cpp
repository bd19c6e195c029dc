#include "db/formats/xlsx/xml_part.h"

#include "core/base/lists.h"

#include <QRegularExpression>

#include <algorithm>

namespace hs::db {
namespace {

constexpr std::size_t deepestElement = 100;
constexpr const char* utf8Mark = "\xEF\xBB\xBF";

/// The groups are the name and the value with its quotes.
QRegularExpressionMatchIterator attributesIn(const QString& startTag) {
    static const QRegularExpression attribute(R"(\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*'))");
    return attribute.globalMatch(startTag);
}

} // namespace

QString XmlElement::attribute(QStringView wanted) const {
    const auto* found = findIf(attributes, [&](const auto& each) { return each.first == wanted; });
    return found != nullptr ? found->second : QString();
}

const XmlElement* XmlElement::child(QStringView wanted) const {
    return findIf(children, [&](const XmlElement& each) { return each.name == wanted; });
}

void XmlElement::walk(const std::function<bool(const XmlElement&)>& visit) const {
    if (visit(*this)) {
        for (const XmlElement& each : children) {
            each.walk(visit);
        }
    }
}

XmlPart::XmlPart(Package& package, const QString& name) {
    const QByteArray source = package.part(name);
    hasBom_ = source.startsWith(utf8Mark);
    text_ = QString::fromUtf8(source.mid(hasBom_ ? 3 : 0));
    QXmlStreamReader xml(text_);
    std::vector<XmlElement> open(1);
    bool isSound = bytes() == source;
    while (isSound && !xml.atEnd()) {
        xml.readNext();
        const auto at = static_cast<qsizetype>(xml.characterOffset());
        if (xml.isCharacters()) {
            open.back().text += xml.text();
        } else if (xml.isStartElement()) {
            prefix_ = open.size() == 1 && !xml.prefix().isEmpty() ? xml.prefix().toString() + ':' : prefix_;
            open.push_back(
                {.name = xml.name().toString(), .begin = text_.lastIndexOf('<', at - 1), .contentBegin = at});
            for (const QXmlStreamAttribute& each : xml.attributes()) {
                open.back().attributes.emplace_back(each.name().toString(), each.value().toString());
            }
        } else if (xml.isEndElement()) {
            XmlElement done = std::move(open.back());
            open.pop_back();
            done.end = at;
            done.contentEnd = at == done.contentBegin ? at : text_.lastIndexOf('<', at - 1);
            open.back().children.push_back(std::move(done));
        }
        const bool isTag = xml.isStartElement() || xml.isEndElement();
        isSound = !xml.isDTD() && open.size() < deepestElement && (!isTag || text_.mid(at - 1, 1) == u">");
    }
    if (!isSound || xml.hasError() || open.front().children.empty()) {
        package.refuseAsDamaged(name);
    }
    root_ = std::move(open.front().children.front());
}

QString XmlPart::sourceOf(const XmlElement& element) const {
    return text_.mid(element.begin, element.end - element.begin);
}

QString XmlPart::startTagOf(const XmlElement& element) const {
    return text_.mid(element.begin, element.contentBegin - element.begin);
}

QString XmlPart::element(const QString& name, const QString& attributes, const QString& content) const {
    return '<' + prefix_ + name + attributes +
           (content.isEmpty() ? QString("/>") : '>' + content + "</" + prefix_ + name + '>');
}

void XmlPart::insert(qsizetype at, const QString& source) {
    splices_.push_back({at, at, source});
}

void XmlPart::replace(const XmlElement& element, const QString& source) {
    if (source != sourceOf(element)) {
        splices_.push_back({element.begin, element.end, source});
    }
}

void XmlPart::setAttribute(const XmlElement& element, const QString& name, const QString& value) {
    if (element.attribute(name) == value) {
        return;
    }
    const QString quoted = '"' + value.toHtmlEscaped() + '"';
    const QString tag = startTagOf(element);
    for (const QRegularExpressionMatch& match : attributesIn(tag)) {
        if (match.captured(1) == name) {
            splices_.push_back({element.begin + match.capturedStart(2), element.begin + match.capturedEnd(2), quoted});
            return;
        }
    }
    insert(element.contentBegin - (tag.endsWith("/>") ? 2 : 1), ' ' + name + '=' + quoted);
}

void XmlPart::setText(const XmlElement& element, const QString& text) {
    if (element.text == text) {
        return;
    }
    if (element.contentBegin == element.end) {
        append(element, text.toHtmlEscaped());
    } else {
        splices_.push_back({element.contentBegin, element.contentEnd, text.toHtmlEscaped()});
    }
}

void XmlPart::append(const XmlElement& element, const QString& source) {
    if (source.isEmpty()) {
        return;
    }
    if (element.contentBegin == element.end) {
        splices_.push_back({element.end - 2, element.end, '>' + source + "</" + prefix_ + element.name + '>'});
    } else {
        insert(element.contentEnd, source);
    }
}

QByteArray XmlPart::bytes() const {
    std::vector<Splice> ordered = splices_;
    std::ranges::stable_sort(ordered, {}, [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
    QString text;
    qsizetype at = 0;
    for (const Splice& splice : ordered) {
        text += QStringView(text_).mid(at, splice.begin - at);
        text += splice.source;
        at = splice.end;
    }
    text += QStringView(text_).mid(at);
    return (hasBom_ ? utf8Mark : "") + text.toUtf8();
}

QString attributesOtherThan(const QString& startTag, const QStringList& names) {
    QString kept;
    for (const QRegularExpressionMatch& match : attributesIn(startTag)) {
        kept += names.contains(match.captured(1)) ? QString() : match.captured();
    }
    return kept;
}

} // namespace hs::db

#pragma once

#include "db/formats/xlsx/package.h"

#include <QString>

#include <functional>
#include <utility>
#include <vector>

namespace hs::db {

/// Names are without their namespace prefix.
struct XmlElement {
    QString name{};
    std::vector<std::pair<QString, QString>> attributes{};
    QString text{};
    std::vector<XmlElement> children{};
    /// Offsets in the part's text. In `<c/>`, the last three are the same.
    qsizetype begin = 0;
    qsizetype contentBegin = 0;
    qsizetype contentEnd = 0;
    qsizetype end = 0;

    /// Empty if it has none.
    QString attribute(QStringView wanted) const;
    /// The first of that name, or null.
    const XmlElement* child(QStringView wanted) const;
    /// Visits it, and then what is inside it if `visit` gives true.
    void walk(const std::function<bool(const XmlElement&)>& visit) const;
};

/// A part of a package as elements that know their text, so that an edit leaves every other byte as it is.
class XmlPart {
public:
    /// Throws Error.
    XmlPart(Package& package, const QString& name);

    const XmlElement& root() const { return root_; }
    QString sourceOf(const XmlElement& element) const;
    QString startTagOf(const XmlElement& element) const;
    /// A new element with the prefix that the part's own have. `attributes` each begin with a space.
    QString element(const QString& name, const QString& attributes, const QString& content = {}) const;

    /// The edits must not overlap. Those at one place stay in their order. None shows in root().
    void insert(qsizetype at, const QString& source);
    void replace(const XmlElement& element, const QString& source);
    void setAttribute(const XmlElement& element, const QString& name, const QString& value);
    void setText(const XmlElement& element, const QString& text);
    /// At the end of its content. Once for each element.
    void append(const XmlElement& element, const QString& source);

    bool isEdited() const { return !splices_.empty(); }
    QByteArray bytes() const;

private:
    struct Splice {
        qsizetype begin = 0;
        qsizetype end = 0;
        QString source;
    };

    QString text_;
    bool hasBom_ = false;
    QString prefix_;
    XmlElement root_;
    std::vector<Splice> splices_;
};

/// The attributes of a start tag as they are written, each with the space before it, but for those that are named.
QString attributesOtherThan(const QString& startTag, const QStringList& names);

} // namespace hs::db

#pragma once

#include <QByteArray>
#include <QStringList>
#include <QXmlStreamReader>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct zip;

namespace hs::db {

/// From one part of a package to another.
struct Relationship {
    QString id;
    /// The last word of its type, such as `worksheet`.
    QString type;
    QString part;
};

/// The zip archive that a workbook is, and the changes to its parts. What is damaged or too large throws Error.
class Package {
public:
    /// `bytes` must outlive it.
    Package(std::string fileName, std::string_view bytes);

    QStringList partNames() const;
    QByteArray part(const QString& name);
    /// Calls `visit` at the start of each element. It may read on.
    void forEachElement(const QString& name, const std::function<void(QXmlStreamReader&)>& visit);
    /// Those that lead from a part, or with an empty name from the package.
    std::vector<Relationship> relationshipsOf(const QString& name);

    /// No bytes removes it.
    void replace(const QString& name, std::optional<QByteArray> bytes);
    /// With the changes. The other parts are copied as they are packed, and each keeps its place and its date.
    std::string bytes() const;

    [[noreturn]] void refuse(const std::string& message) const;
    [[noreturn]] void refuseAsDamaged(const QString& name) const;
    /// Everything unpacked or repeated counts, so that a small file cannot grow without bound.
    void spend(std::size_t bytes, std::size_t& total) const;

private:
    std::string fileName_;
    std::string_view bytes_;
    std::shared_ptr<zip> zip_;
    std::map<QString, std::optional<QByteArray>> changed_;
    std::size_t unpacked_ = 0;
};

/// The part that lists the relationships of the part `name`.
QString relationshipsPartOf(const QString& name);

/// Whatever its namespace prefix.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

inline bool isSet(const QString& attribute) {
    return attribute == "1" || attribute == "true";
}

} // namespace hs::db

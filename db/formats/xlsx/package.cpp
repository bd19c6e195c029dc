#include "db/formats/xlsx/package.h"

#include "core/base/limits.h"
#include "db/base/files.h"

#include <QDir>
#include <zip.h>

#include <algorithm>
#include <utility>

namespace hs::db {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

ZipSource zipSourceOf(const char* data, std::size_t size) {
    return {zip_source_buffer_create(data, size, 0, nullptr), zip_source_free};
}

/// The archive takes a share in the source.
zip_t* openArchive(const ZipSource& source, int flags) {
    zip_t* archive = zip_open_from_source(source.get(), flags, nullptr);
    if (archive != nullptr) {
        zip_source_keep(source.get());
    }
    return archive;
}

bool putPart(zip_t* archive, const QString& name, const std::optional<QByteArray>& bytes) {
    zip_stat_t old{};
    if (zip_stat(archive, name.toUtf8().constData(), ZIP_FL_NOCASE, &old) != 0) {
        return false;
    }
    if (!bytes) {
        return zip_delete(archive, old.index) == 0;
    }
    zip_source_t* source = zip_source_buffer(archive, bytes->constData(), static_cast<zip_uint64_t>(bytes->size()), 0);
    if (zip_file_replace(archive, old.index, source, 0) != 0) {
        zip_source_free(source);
        return false;
    }
    // With its old date, the same edit gives the same file on any day.
    return zip_file_set_mtime(archive, old.index, old.mtime, 0) == 0;
}

} // namespace

Package::Package(std::string fileName, std::string_view bytes) : fileName_(std::move(fileName)), bytes_(bytes) {
    if (!bytes.starts_with("PK")) {
        refuse(FileText::tr(
            "This is an old .xls workbook, or one with a password. In Excel, save it as .xlsx with no password."));
    }
    zip_.reset(openArchive(zipSourceOf(bytes.data(), bytes.size()), ZIP_RDONLY), zip_discard);
    if (!zip_) {
        refuse(FileText::tr("The workbook is damaged or cut short. Open it in Excel and save it again."));
    }
}

QStringList Package::partNames() const {
    QStringList names;
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip_.get(), 0); ++i) {
        names += QString::fromUtf8(zip_get_name(zip_.get(), static_cast<zip_uint64_t>(i), 0));
    }
    return names;
}

QByteArray Package::part(const QString& name) {
    if (const auto changed = changed_.find(name); changed != changed_.end()) {
        return changed->second.value_or(QByteArray());
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen(zip_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose);
    zip_stat_t facts{};
    if (!file || zip_stat(zip_.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &facts) != 0) {
        refuse(FileText::tr(
                   "This is not an Excel workbook, or a damaged one: it lacks %1. Save it as .xlsx or as CSV UTF-8.")
                   .arg(name.toStdString()));
    }
    spend(std::min<std::size_t>(facts.size, limits::fileBytes + 1), unpacked_);
    // One byte more is asked for: reaching the end checks the checksum, and a part that is longer than it claims fails.
    QByteArray bytes(static_cast<qsizetype>(facts.size) + 1, Qt::Uninitialized);
    if (zip_fread(file.get(), bytes.data(), facts.size + 1) != static_cast<zip_int64_t>(facts.size) ||
        zip_error_code_zip(zip_file_get_error(file.get())) != ZIP_ER_OK) {
        refuseAsDamaged(name);
    }
    bytes.chop(1);
    return bytes;
}

void Package::forEachElement(const QString& name, const std::function<void(QXmlStreamReader&)>& visit) {
    QXmlStreamReader xml(part(name));
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
        if (xml.isStartElement()) {
            visit(xml);
        }
    }
    if (xml.hasError() || xml.isDTD()) {
        refuseAsDamaged(name);
    }
}

std::vector<Relationship> Package::relationshipsOf(const QString& name) {
    const QString folder = name.left(name.lastIndexOf('/') + 1);
    std::vector<Relationship> all;
    forEachElement(relationshipsPartOf(name), [&](QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        all.push_back({attributeOf(xml, u"Id"), attributeOf(xml, u"Type").section('/', -1),
                       target.startsWith('/') ? target.mid(1) : QDir::cleanPath(folder + target)});
    });
    return all;
}

void Package::replace(const QString& name, std::optional<QByteArray> bytes) {
    changed_[name] = std::move(bytes);
}

std::string Package::bytes() const {
    if (changed_.empty()) {
        return std::string(bytes_);
    }
    // It gets a copy of its own, since libzip 1.7 writes into and frees even a buffer that it was only lent.
    const ZipSource source = zipSourceOf(nullptr, 0);
    const bool isCopied = zip_source_begin_write(source.get()) == 0 &&
                          zip_source_write(source.get(), bytes_.data(), bytes_.size()) >= 0 &&
                          zip_source_commit_write(source.get()) == 0;
    zip_t* archive = isCopied ? openArchive(source, 0) : nullptr;
    const auto put = [&](const auto& part) { return putPart(archive, part.first, part.second); };
    const bool isClosed = archive != nullptr && std::ranges::all_of(changed_, put) && zip_close(archive) == 0;
    if (!isClosed) {
        zip_discard(archive);
    }
    zip_stat_t facts{};
    if (!isClosed || zip_source_stat(source.get(), &facts) != 0 || zip_source_open(source.get()) != 0) {
        refuse(FileText::tr("The workbook is damaged or cut short. Open it in Excel and save it again."));
    }
    std::string bytes(facts.size, '\0');
    zip_source_read(source.get(), bytes.data(), bytes.size());
    zip_source_close(source.get());
    return bytes;
}

void Package::refuse(const std::string& message) const {
    throw Error(fileName_, message);
}

void Package::refuseAsDamaged(const QString& name) const {
    refuse(FileText::tr("The workbook is damaged in %1. Open it in Excel and save it again.").arg(name.toStdString()));
}

void Package::spend(std::size_t bytes, std::size_t& total) const {
    total += bytes;
    if (total > limits::fileBytes) {
        refuse(FileText::tr("Unpacked, the workbook is over the limit of 256 MB. Split it."));
    }
}

QString relationshipsPartOf(const QString& name) {
    const qsizetype file = name.lastIndexOf('/') + 1;
    return name.left(file) + "_rels/" + name.mid(file) + ".rels";
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

} // namespace hs::db

#include "app/playtest/profile_store.h"

#include "db/base/files.h"

#include <QDir>
#include <QStandardPaths>
#include <nlohmann/json.hpp>

namespace hs::app {
namespace {

constexpr int profileFormat = 1;

} // namespace

QString profilePath(const QString& projectPath) {
    const QFileInfo project(projectPath);
    const QString whole = project.exists() ? project.canonicalFilePath() : project.absoluteFilePath();
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Hordesmith/profiles/" +
           QFileInfo(whole).completeBaseName().left(60) + "-" +
           QString::fromStdString(db::hashOf(whole.toStdString()).substr(0, 10)) + ".json";
}

Profile loadProfile(const QString& path) {
    if (!QFileInfo::exists(path)) {
        return {};
    }
    try {
        const nlohmann::json json = nlohmann::json::parse(db::readFile(path));
        if (json.at("format") != profileFormat) {
            throw db::Error(path.toStdString(),
                            LabText::tr("This profile is from a newer version of Hordesmith, and was left as it is. "
                                        "Update Hordesmith, or reset the profile."));
        }
        return {json.at("points"), json.at("diamonds"), json.at("upgrades").get<Counts>()};
    } catch (const nlohmann::json::exception&) {
        throw db::Error(
            path.toStdString(),
            LabText::tr("This profile is damaged, and was left as it is. Restore a copy, or reset the profile."));
    }
}

void saveProfile(const QString& path, const Profile& profile) {
    QDir().mkpath(QFileInfo(path).path());
    db::writeFile(path, withProfile({{"format", profileFormat}}, profile).dump(2) + "\n");
}

Json withProfile(Json json, const Profile& profile) {
    json.update({{"points", profile.points}, {"diamonds", profile.diamonds}, {"upgrades", profile.upgrades}});
    return json;
}

void resetProfile(const QString& path) {
    if (QFileInfo::exists(path)) {
        db::writeFile(path + ".bak", db::readFile(path));
        if (!QFile::remove(path)) {
            throw db::Error(path.toStdString(),
                            LabText::tr("The profile cannot be removed. Check its folder's permissions."));
        }
    }
}

} // namespace hs::app

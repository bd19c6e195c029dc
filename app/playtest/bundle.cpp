#include "app/playtest/bundle.h"

#include "db/base/files.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <map>

namespace hs::app {
namespace {

/// On Linux the programs' RPATH names it, from both places. See app/CMakeLists.txt.
const QString carriedPath = "lib/hordesmith";

/// By their paths below Qt's plug-in folder. Those that this Qt lacks are left out.
QStringList neededPlugins() {
    const QDir plugins(QLibraryInfo::path(QLibraryInfo::PluginsPath));
    QStringList found;
    for (const auto& [kind, names] : {std::pair<QString, QStringList>("platforms", {"*qxcb.*", "qwindows.dll"}),
                                      {"xcbglintegrations", {"*"}},
                                      {"platforminputcontexts", {"*compose*", "*ibus*", "*fcitx*"}},
                                      {"imageformats", {"*qjpeg.*", "*qgif.*", "*qsvg.*"}},
                                      {"iconengines", {"*qsvgicon.*"}}}) {
        for (const QString& name : QDir(plugins.filePath(kind)).entryList(names, QDir::Files)) {
            found += kind + '/' + name;
        }
    }
    return found;
}

#ifdef Q_OS_LINUX
/// Every desktop has these, and its graphics and sound drivers need its own versions of them.
bool belongsToTheDesktop(const QString& library) {
    static const QRegularExpression desktop(
        R"(^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\+\+|GL|EGL|GLX|GLdispatch|drm|gbm|X11|X11-xcb|Xau|Xdmcp|xcb|xcb-(dri2|dri3|glx|present|randr|shm|sync|xfixes))"
        R"(|fontconfig|freetype|expat|z|asound|pulse|pulsecommon-.*|dbus-1|systemd|udev|cap|g(lib|object|io|module|thread)-2\.0|mount|blkid|selinux|ffi|uuid)\.so)");
    return desktop.match(library).hasMatch();
}

/// Each library's path, by the name under which it is asked for.
std::map<QString, QString> librariesOf(const QStringList& binaries) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C");
    if (const std::optional<QString> carried = carriedFolder()) {
        environment.insert("LD_LIBRARY_PATH", *carried);
    }
    QProcess ldd;
    ldd.setProcessEnvironment(environment);
    ldd.start("ldd", binaries);
    if (!ldd.waitForFinished() || ldd.exitCode() != 0) {
        throw db::Error(
            "ldd", LabText::tr("It could not list the program's libraries. Install your system's libc-bin package."));
    }
    std::map<QString, QString> libraries;
    static const QRegularExpression line(R"((\S+) => (not found|/.*(?= \(0x)))");
    for (const QRegularExpressionMatch& match : line.globalMatch(QString::fromLocal8Bit(ldd.readAllStandardOutput()))) {
        if (!belongsToTheDesktop(match.captured(1)) && match.captured(2).startsWith('/')) {
            libraries.emplace(match.captured(1), match.captured(2));
        }
    }
    return libraries;
}
#elif defined(Q_OS_WIN)
/// An installation has them all beside its programs.
std::map<QString, QString> librariesOf(const QStringList& /*binaries*/) {
    std::map<QString, QString> libraries;
    for (const QFileInfo& library : QDir(QCoreApplication::applicationDirPath()).entryInfoList({"*.dll"})) {
        libraries.emplace("../../" + library.fileName(), library.filePath());
    }
    return libraries;
}
#else
std::map<QString, QString> librariesOf(const QStringList& binaries) {
    throw db::Error(
        binaries.front().toStdString(),
        LabText::tr("Playtest builds are made on Linux and Windows. Here, give testers Hordesmith and the project."));
}
#endif

/// The interface's and Hangul's, from wherever this machine has them.
QStringList neededFonts() {
    QStringList folders = QStandardPaths::standardLocations(QStandardPaths::FontsLocation);
    folders.prepend(carriedFolder().value_or(QString()) + "/fonts");
    QStringList found;
    for (const char* name : {"Inter-Regular.?tf", "Inter-SemiBold.?tf", "Inter-Bold.?tf", "NanumBarunGothic.ttf",
                             "NanumBarunGothicBold.ttf"}) {
        for (const QString& folder : std::as_const(folders)) {
            if (QDirIterator files(folder, {name}, QDir::Files, QDirIterator::Subdirectories); files.hasNext()) {
                found += files.next();
                break;
            }
        }
    }
    return found;
}

/// The notices that go with these files: those that the running program carries, or those of their Debian packages.
std::map<QString, QString> licencesOf(const QStringList& files) {
    std::map<QString, QString> licences;
    if (const std::optional<QString> carried = carriedFolder()) {
        for (const QFileInfo& licence : QDir(*carried + "/licences").entryInfoList(QDir::Files)) {
            licences.emplace(licence.fileName(), licence.filePath());
        }
        return licences;
    }
    QStringList search{"--search"};
    for (const QString& file : files) {
        // dpkg knows some libraries by their place before /lib became a link to /usr/lib. Patterns are slow.
        const QString path = QFileInfo(file).canonicalFilePath();
        search << path << QString(path).replace("/usr/lib/", "/lib/");
    }
    QProcess dpkg;
    dpkg.start("dpkg-query", search);
    dpkg.waitForFinished();
    for (const QString& line : QString::fromLocal8Bit(dpkg.readAllStandardOutput()).split('\n')) {
        const QString package = line.section(':', 0, 0);
        if (const QString notice = "/usr/share/doc/" + package + "/copyright";
            !package.isEmpty() && QFileInfo::exists(notice)) {
            licences.emplace(package, notice);
        }
    }
    return licences;
}

} // namespace

std::optional<QString> carriedFolder() {
    for (const char* up : {"/", "/../"}) {
        if (QString folder = QDir::cleanPath(QCoreApplication::applicationDirPath() + up + carriedPath);
            QFileInfo::exists(folder + "/plugins")) {
            return folder;
        }
    }
    return std::nullopt;
}

void copyFile(const QString& from, const QString& to) {
    const QString source = QFileInfo(from).canonicalFilePath();
    if (!source.isEmpty() && source == QFileInfo(to).canonicalFilePath()) {
        return;
    }
    QDir().mkpath(QFileInfo(to).path());
    QFile::remove(to);
    if (QFile file(source); !file.copy(to)) {
        throw db::Error(to.toStdString(),
                        LabText::tr("%1 cannot be copied here (%2). Free some space, or choose another folder.")
                            .arg(from.toStdString(), file.errorString().toStdString()));
    }
}

void carryLibraries(const QStringList& programs, const QString& root) {
    const QDir carried(QDir(root).absoluteFilePath(carriedPath));
    const QDir plugins(QLibraryInfo::path(QLibraryInfo::PluginsPath));
    // All is found before anything is copied: an installation that fills its own folder would take it for a full one.
    std::map<QString, QString> sources; // by the path below the carried folder
    QStringList binaries = programs;
    for (const QString& plugin : neededPlugins()) {
        binaries += plugins.filePath(plugin);
        sources.emplace("plugins/" + plugin, binaries.back());
    }
    QStringList borrowed = neededFonts();
    for (const QString& font : std::as_const(borrowed)) {
        sources.emplace("fonts/" + QFileInfo(font).fileName(), font);
    }
    for (const auto& [name, path] : librariesOf(binaries)) {
        sources.emplace(name, path);
        borrowed += path;
    }
    for (const auto& [name, path] : licencesOf(borrowed)) {
        sources.emplace("licences/" + name, path);
    }
    for (const auto& [place, source] : sources) {
        copyFile(source, carried.filePath(place));
    }
    if (const QString korean = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_ko.qm";
        QFileInfo::exists(korean)) {
        copyFile(korean, carried.filePath("translations/qtbase_ko.qm"));
    }
    const QDir home = QFileInfo(programs.front()).absoluteDir();
    db::writeFile(home.filePath("qt.conf"), "[Paths]\nPrefix=" + home.relativeFilePath(carried.path()).toStdString() +
                                                "\nPlugins=plugins\nTranslations=translations\n");
}

} // namespace hs::app

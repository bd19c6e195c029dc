#include "app/playtest/build_folder.h"

#include "db/base/files.h"

#include <QDir>

#include <map>
#include <utility>

namespace hs::app {
namespace {

/// A line for each file: its hash, a space and its name.
const QString madeListPath = "lib/hordesmith/made.txt";
/// In place of a hash while the file is being made, so that a build that failed half-way can be made again.
const QString unfinishedMark = "-";

QString hashOfMadeFile(const QString& path) {
    return QString::fromStdString(db::hashOf(db::readFile(path)));
}

std::map<QString, QString> madeFilesIn(const QDir& root) {
    std::map<QString, QString> hashes;
    const std::string list = root.exists(madeListPath) ? db::readFile(root.filePath(madeListPath)) : "";
    for (const QString& line : QString::fromStdString(list).split('\n', Qt::SkipEmptyParts)) {
        hashes[line.section(' ', 1)] = line.section(' ', 0, 0);
    }
    return hashes;
}

void writeMadeList(const QDir& root, const QStringList& names, bool withHashes) {
    QString list;
    for (const QString& name : names) {
        list += (withHashes ? hashOfMadeFile(root.filePath(name)) : unfinishedMark) + ' ' + name + '\n';
    }
    QDir().mkpath(QFileInfo(root.filePath(madeListPath)).path());
    db::writeFile(root.filePath(madeListPath), list.toStdString());
}

} // namespace

void fillBuildFolder(const QString& folder, const QStringList& names, const QString& project,
                     const std::function<void()>& make) {
    QDir root(folder);
    const std::map<QString, QString> made = madeFilesIn(root);
    if (root.exists() && !root.isEmpty() && made.empty()) {
        throw db::Error(
            folder.toStdString(),
            LabText::tr("This folder holds other files. Choose a new or empty folder, or an earlier playtest build."));
    }
    // Any other game would go out with this one, and the program would not know which to play.
    QStringList replaced = names + root.entryList({"*.horde"}, QDir::Files | QDir::Hidden);
    replaced.removeDuplicates();
    replaced.removeIf([&](const QString& name) { return !root.exists(name); });
    for (const QString& name : std::as_const(replaced)) {
        const QString path = root.filePath(name);
        if (QFileInfo(path).canonicalFilePath() == QFileInfo(project).canonicalFilePath()) {
            throw db::Error(
                path.toStdString(),
                LabText::tr("This is the project itself, which the build would replace. Choose another folder."));
        }
        if (const auto listed = made.find(name);
            listed == made.end() || (listed->second != unfinishedMark && listed->second != hashOfMadeFile(path))) {
            throw db::Error(path.toStdString(), LabText::tr("This file is not as a playtest build left it, so nothing "
                                                            "was replaced. Move it away, or choose another folder."));
        }
    }
    for (const QString& name : std::as_const(replaced)) {
        root.remove(name);
    }
    writeMadeList(root, names, false);
    make();
    writeMadeList(root, names, true);
}

} // namespace hs::app

#include "app/report/guarded_output.h"

#include "app/replay/replay.h"
#include "app/report/html.h"
#include "db/store/backups.h"

#include <QFile>
#include <QFileInfo>

#include <string>
#include <utility>

namespace hs::lab {
namespace {

/// What a person played or said cannot be made again.
bool isBotReplay(const QString& path) {
    try {
        const ReplayLabel label = readReplayLabel(path.toStdString(), db::readFile(path));
        return !label.player.empty() && label.feedback.playedAt.empty();
    } catch (const db::Error&) {
        return false;
    }
}

std::string refusalFor(OutputKind kind) {
    switch (kind) {
    case OutputKind::Report: return LabText::tr("This file exists, and is not an earlier report.");
    case OutputKind::Events: return LabText::tr("This file exists, and is not the events of an earlier simulation.");
    case OutputKind::BotReplay: return LabText::tr("This file exists, and is not a bot's replay.");
    case OutputKind::Shard: break;
    }
    return LabText::tr("This file exists, and is not an earlier shard.");
}

/// A game's own log has the same events as a simulation, which therefore marks the start of each stage.
bool isOutputOf(OutputKind kind, const QString& path) {
    QFile file(path);
    const QByteArray head = file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    switch (kind) {
    case OutputKind::Report: return beginsHtmlPage(head.toStdString());
    case OutputKind::Events: return head.startsWith(R"({"run":)") && head.contains(R"("simulated":true)");
    case OutputKind::BotReplay: return isBotReplay(path);
    case OutputKind::Shard: return head.startsWith(R"({"shardFormat":)");
    }
    return false;
}

} // namespace

GuardedOutput::GuardedOutput(QString project, QString path, OutputKind kind, bool force)
    : project_(std::move(project)), path_(std::move(path)), kind_(kind), force_(force) {
    check();
}

QString GuardedOutput::makeRoom() const {
    return check() ? db::keepCopy(project_, path_) : QString();
}

bool GuardedOutput::check() const {
    const QFileInfo info(path_);
    const bool wouldBeLost = info.isFile() && info.size() > 0 && !isOutputOf(kind_, path_);
    if (wouldBeLost && !force_) {
        throw db::Error(path_.toStdString(),
                        refusalFor(kind_) + " " +
                            LabText::tr("Name another file, or add --force to replace it and keep a copy."));
    }
    return wouldBeLost;
}

} // namespace hs::lab

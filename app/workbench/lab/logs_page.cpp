#include "app/workbench/lab/logs_page.h"

#include "app/exchange/export/loggers.h"
#include "app/lab/calibration/game_logs.h"
#include "app/lab/snapshots.h"
#include "app/playtest/playtest_runs.h"
#include "db/derived/derived.h"

#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace hs::ui {

LogsPage::LogsPage(Document& document, const RunBar& runBar)
    : MatchPage(document, runBar, lab::matchLogsOrPlaytests,
                tr("Save the logger for your engine, call it from your game, play, and drop its .jsonl files on this "
                   "window. Calibrate then fits a bot to those runs, and says how well it matches.")) {
    addLoggerButton();
    QPushButton* importer = addButton("import", tr("Import"), [] {});
    importer->setMenu(new QMenu(importer));
    importer->menu()->addAction(tr("Logs…"), this, [this] { import(chooseLogs()); });
    importer->menu()->addAction(tr("Logs of one version…"), this, [this] { importAsVersion(); });
    clear_ = addButton("delete", tr("Delete the logs"),
                       [&document] { document.edit([&] { return lab::deleteGameLogs(document.state()); }); });
    versions_ = addChoice(tr("The version of the logs"));
    versions_->setObjectName("logVersion");
    versions_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addCalibrateButtons();
    beginSecondRow();
    count_ = addLabel();
    count_->setObjectName("loggedRuns");
    count_->setWordWrap(true);
}

void LogsPage::addLoggerButton() {
    QPushButton* button = addButton("export", tr("Save a logger"), [] {});
    button->setMenu(new QMenu(button));
    for (const app::Logger& logger : app::loggers()) {
        button->menu()->addAction(tr("For %1…").arg(toQt(logger.engine)), this, [this, &logger] {
            try {
                if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Save a logger"));
                    !folder.isEmpty()) {
                    setStatus(tr("Saved %1. Its first lines show how to call it.")
                                  .arg(QDir::toNativeSeparators(app::saveLogger(logger, folder))));
                }
            } catch (const db::Error& error) {
                setStatus(describe(error), true);
            }
        });
    }
}

QStringList LogsPage::chooseLogs() {
    return QFileDialog::getOpenFileNames(this, tr("Import logs"), {}, tr("Event logs (*.jsonl *.log *.txt)"));
}

void LogsPage::importAsVersion() {
    const QStringList files = chooseLogs();
    const auto nameOfSnapshot = [](const lab::Snapshot& snapshot) { return toQt(snapshot.name); };
    bool isChosen = false;
    const QString name =
        files.isEmpty()
            ? QString()
            : QInputDialog::getItem(this, tr("Import logs"),
                                    tr("The version of the data, such as the name of its snapshot:"),
                                    toQtList(lab::snapshotsOf(document().state()), nameOfSnapshot), 0, true, &isChosen);
    if (isChosen) {
        import(files, name.trimmed());
    }
}

void LogsPage::import(const QStringList& files, const QString& version) {
    lab::LoggedRuns runs;
    if (files.isEmpty() || !document().edit([&] {
            db::ChangeSet changes = lab::importGameLogs(document().state(), files, version.toStdString());
            runs = lab::loggedRuns(db::withChanges(document().state(), changes));
            return changes;
        })) {
        return;
    }
    const auto isCurrent = [&](const auto& entry) {
        return document().selection().played() == StageOrCampaign(entry.first);
    };
    const auto* playable = findIf(runs, [&](const auto& entry) { return document().data()->isPlayable(entry.first); });
    if (playable != nullptr && findIf(runs, isCurrent) == nullptr) {
        document().selection().setPlayed(playable->first);
    }
    begin();
}

std::optional<std::string> LogsPage::version() const {
    const QVariant chosen = versions_->currentData();
    return chosen.isValid() ? std::optional(chosen.toString().toStdString()) : std::nullopt;
}

void LogsPage::refresh() {
    const QVariant chosen = versions_->currentData();
    versions_->clear();
    versions_->addItem(tr("The likeliest version"));
    QStringList counts;
    try {
        for (const auto& [stage, versions] : lab::loggedRuns(document().state())) {
            for (const lab::LoggedVersion& logged : versions) {
                counts += tr("%1 of stage %2, %3")
                              .arg(toQt(EditText::tr("%n run(s)", nullptr, logged.batch.records().size())),
                                   toQt(toText(stage)), toQt(logged.title()));
                if (document().selection().played() == StageOrCampaign(stage)) {
                    versions_->addItem(toQt(logged.title()), toQt(logged.name));
                }
            }
        }
    } catch (const db::Error& error) {
        counts = {describe(error)};
    }
    versions_->setCurrentIndex(chosen.isValid() ? std::max(0, versions_->findData(chosen)) : 0);
    versions_->setVisible(versions_->count() > 2);
    count_->setText(counts.isEmpty() ? tr("The project has no logs.")
                                     : counts.mid(0, 5).join(" · ") + (counts.size() > 5 ? " · …" : ""));
    clear_->setEnabled(!counts.isEmpty());
}

} // namespace hs::ui

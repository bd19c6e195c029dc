#include "app/workbench/lab/logs_page.h"

#include "app/lab/game_logs.h"

#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace hs::ui {

LogsPage::LogsPage(Document& document, const RunBar& runBar)
    : LabPage(document, runBar, tr("Set against the bots"),
              tr("Export for Unity writes HordesmithLogger.cs. Call it from your game, play, and import its .jsonl "
                 "files here: they are drawn over the forecast and the bots, and the closest bot is named.")) {
    addButton("import", tr("Import logs…"), [this] {
        import(QFileDialog::getOpenFileNames(this, tr("Import logs"), {}, tr("Event logs (*.jsonl *.log *.txt)")));
    });
    count_ = addLabel();
    count_->setObjectName("loggedRuns");
    clear_ = addButton("delete", tr("Delete them"),
                       [&document] { document.edit([&] { return lab::deleteGameLogs(document.state()); }); });
}

void LogsPage::import(const QStringList& files) {
    const bool isImported = document().edit([&] {
        db::ChangeSet all{tr("Import %1").arg(toQt(EditText::tr("%n log(s)", nullptr, files.size()))).toStdString()};
        for (const QString& file : files) {
            all.append(
                lab::importGameLog(document().state(), QFileInfo(file).fileName().toStdString(), db::readFile(file)));
        }
        return all;
    });
    if (isImported) {
        begin();
    }
}

void LogsPage::begin() {
    startMatch(lab::matchLogs);
}

void LogsPage::refresh() {
    QStringList counts;
    try {
        for (const auto& [stage, batch] : lab::loggedRuns(document().state())) {
            counts += tr("%1 of stage %2")
                          .arg(toQt(EditText::tr("%n run(s)", nullptr, batch.records().size())), toQt(toText(stage)));
        }
    } catch (const db::Error& error) {
        counts = {describe(error)};
    }
    count_->setText(counts.isEmpty() ? tr("The project has no logs.")
                                     : counts.mid(0, 5).join(", ") + (counts.size() > 5 ? ", …" : ""));
    clear_->setEnabled(!counts.isEmpty());
}

} // namespace hs::ui

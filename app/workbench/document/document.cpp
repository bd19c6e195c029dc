#include "app/workbench/document/document.h"

#include "app/editing/source_cells.h"
#include "app/exchange/sources/game_sprites.h"
#include "app/workbench/document/played_runs.h"
#include "db/edit/bulk_edits.h"
#include "db/edit/references.h"
#include "db/formula/calculator.h"
#include "db/views/view.h"

#include <QCoreApplication>

namespace hs::ui {

Document::Document()
    : played_(std::make_unique<PlayedRuns>(*this)), backups_([this](const db::Error& failure) {
          QMetaObject::invokeMethod(
              this, [this, text = describe(failure)] { emit backupFailed(text); }, Qt::QueuedConnection);
      }) {
    connect(played_.get(), &PlayedRuns::landed, this, [this](const PlayRequest& request) {
        if (stage() && request == PlayRequest{*stage()}) {
            forecasts_.takePlayed();
        }
    });
    connect(played_.get(), &PlayedRuns::problemsChanged, this, [this] { analysis_.relist(); });
    analyze();
}

Document::~Document() = default;

void Document::open(const QString& path) {
    if (project_) {
        emit closing();
        project_->flush();
    }
    project_ = std::make_unique<db::Project>(QFileInfo(path).absoluteFilePath(), [this](const db::Error* error) {
        QMetaObject::invokeMethod(
            this, [this, text = error != nullptr ? describe(*error) : QString()] { emit writeTrouble(text); },
            Qt::QueuedConnection);
    });
    selection_.clear();
    analysis_.clear();
    played_->clear();
    analyze();
    emit opened();
}

const db::Table* Document::table(std::string_view name) const {
    return entryOf(state().tables(), name);
}

bool Document::edit(const std::function<db::ChangeSet()>& make) {
    try {
        if (db::ChangeSet changes = make(); project_ && !changes.changes.empty()) {
            project_->apply(app::withGameSprites(state(), project_->path(), std::move(changes)));
            analyze();
            return true;
        }
    } catch (const db::EditAtSource& error) {
        emit editRedirected(describe(error), app::cellRefOf(state(), error.source()));
    } catch (const db::Error& error) {
        emit editRefused(describe(error));
    }
    return false;
}

db::ChangeSet Document::typedInto(const CellRef& cell, const QString& text) const {
    const db::Table* target = table(cell.table);
    if (row(cell) == nullptr) {
        return {};
    }
    return db::withUsesFollowing(
        state(), *target,
        db::setCells(*target, db::typeInto(*target, {{{*cell.row}, {*cell.column}}}, text.toStdString())));
}

void Document::setCell(const CellRef& cell, const QString& text) {
    edit([&] { return typedInto(cell, text); });
}

void Document::goToStep(std::size_t steps) {
    if (steps == project_->stepsDone()) {
        return;
    }
    while (project_->stepsDone() != steps) {
        project_->stepsDone() > steps ? project_->undo() : project_->redo();
    }
    analyze();
}

void Document::undo() {
    project_->undo();
    analyze();
}

void Document::redo() {
    project_->redo();
    analyze();
}

void Document::reload() {
    project_->reload();
    analyze();
}

QString Document::saveNow() {
    QString kept;
    QString trouble;
    try {
        kept = project_->save();
    } catch (const db::Error& error) {
        trouble = describe(error);
    }
    analyze();
    // Or earlier failures would be reported after this outcome.
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    emit writeTrouble(trouble);
    return kept;
}

void Document::tryCell(const CellRef& cell, const QString& text) {
    forecasts_.tryOut([&] { return typedInto(cell, text); });
}

std::vector<std::pair<CampaignId, RowId>> Document::campaignRows() const {
    return rowsWithIds<CampaignId>(state().table(TableId::Campaign));
}

void Document::analyze() {
    isGuess_ = db::isGuess(state());
    played_->outdate();
    analysis_.update();
    stages_.follow(state().table(TableId::Stage), *data());
    selection_.update();
    emit edited();
    forecasts_.update();
    emit changed();
}

} // namespace hs::ui

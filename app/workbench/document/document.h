#pragma once

#include "app/player/qt_text.h"
#include "app/workbench/document/analysis.h"
#include "app/workbench/document/forecasts.h"
#include "app/workbench/document/selection.h"
#include "app/workbench/document/stage_list.h"
#include "db/project.h"
#include "db/store/backups.h"

#include <QDir>
#include <QObject>

namespace hs::ui {

class PlayedRuns;

/// A question whose answer is one line of text, from which an edit is made.
struct Prompt {
    QString label;
    QString text;
    QString hint;
    /// Throws db::Error to refuse the answer.
    std::function<db::ChangeSet(const std::string&)> make;
    /// Runs after the edit. It may be empty.
    std::function<void(const std::string&)> then{};
    /// The column whose formula the answer is, if it is one.
    CellRef formulaOf{};
};

/// The open project and its edits. Panes talk to the document, never to each other. Its parts (the analysis, the
/// selection and the forecasts) announce their changes through its signals too.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Throws db::Error, and then keeps the project that was open.
    void open(const QString& path);
    /// Null before the first is opened.
    db::Project* project() const { return project_.get(); }
    /// The folder of the project's file. A project must be open.
    QDir folder() const { return QFileInfo(project_->path()).dir(); }
    const db::ProjectState& state() const { return project_ ? project_->state() : empty_; }
    /// Null when there is no such table, as after undoing its import.
    const db::Table* table(std::string_view name) const;
    /// Null when the reference names no row, or one that is gone.
    const db::Row* row(const CellRef& cell) const { return app::rowAt(state(), cell); }
    /// The rows that have a readable id, also those with an error.
    std::vector<std::pair<StageId, RowId>> stageRows() const { return stages_.rows(); }
    std::vector<std::pair<CampaignId, RowId>> campaignRows() const;
    const StageList& stages() const { return stages_; }

    Analysis& analysis() { return analysis_; }
    const Analysis& analysis() const { return analysis_; }
    Selection& selection() { return selection_; }
    const Selection& selection() const { return selection_; }
    Forecasts& forecasts() { return forecasts_; }
    const Forecasts& forecasts() const { return forecasts_; }
    PlayedRuns& played() { return *played_; }
    const PlayedRuns& played() const { return *played_; }
    /// Shorthands for what nearly every pane reads.
    const GameDataPtr& data() const { return analysis_.data(); }
    std::optional<StageId> stage() const { return selection_.stage(); }
    std::optional<int> wave() const { return selection_.wave(); }
    /// Whether the results rest on a proposal that nobody has confirmed.
    bool isGuess() const { return isGuess_; }

    /// Applies the change set that `make` gives. If that throws db::Error, it is reported and nothing changes.
    /// Says whether anything changed.
    bool edit(const std::function<db::ChangeSet()>& make);
    /// Enters text as the designer typed it: it may be a formula or a calculation, and the uses of a key follow it.
    void setCell(const CellRef& cell, const QString& text);
    /// Has the forecast show what setCell() would do.
    void tryCell(const CellRef& cell, const QString& text);
    void undo();
    void redo();
    /// Undoes or redoes until so many steps are in effect.
    void goToStep(std::size_t steps);
    /// Reads the project's file again, after another program has changed it. Throws db::Error.
    void reload();
    /// Tries again after a write has failed, and reports through writeTrouble(). Returns as db::Project::save() does.
    QString saveNow();

    /// Asks the editor to show and select the cell.
    void reveal(const CellRef& cell) { emit revealRequested(cell, false); }

signals:
    /// Another project is about to take this one's place.
    void closing();
    void opened();
    /// The tables have changed. changed() follows.
    void edited();
    /// The tables, or the selected stage, campaign or wave have changed.
    void changed();
    /// Also when played runs of the selected stage land.
    void forecastChanged();
    /// The dodge check has another result, and perhaps another problem.
    void dodgeAdvanced();
    /// The problems have changed without an edit, as when the warnings of the last one come in.
    void problemsChanged();
    /// Another cell is selected.
    void selectionChanged();
    /// At each keystroke of a cell's formula, without its =. With no table when the typing has ended.
    void formulaTyped(const hs::ui::CellRef& cell, const QString& formula);
    /// With `inRawTable`, in the table itself and not where the cell is best seen.
    void revealRequested(const hs::ui::CellRef& cell, bool inRawTable);
    void mapRequested(const std::string& name);
    void mapImportRequested();
    void libraryRequested();
    /// With an empty id, the proposal's questions are wanted.
    void viewRequested(const std::string& id);
    void newViewRequested(const std::string& sourceTable);
    /// Something went well that is no edit.
    void announced(const QString& message);
    /// The question stands until the next edit. `proceed` is what its one button does.
    void asked(const QString& question, const QString& button, const std::function<void()>& proceed);
    void prompted(const hs::ui::Prompt& prompt);
    /// The sum and mean of the selected cells.
    void summaryChanged(const QString& summary);
    void editRefused(const QString& message);
    /// The edit was of a viewed row, and has to be made in `source`.
    void editRedirected(const QString& message, const hs::ui::CellRef& source);
    /// Edits are waiting because the file cannot be written. The text is empty once they are all in it.
    void writeTrouble(const QString& message);
    void backupFailed(const QString& message);

private:
    void analyze();
    db::ChangeSet typedInto(const CellRef& cell, const QString& text) const;

    const db::ProjectState empty_;
    std::unique_ptr<db::Project> project_;
    bool isGuess_ = false;
    Analysis analysis_{*this};
    StageList stages_;
    Selection selection_{*this};
    Forecasts forecasts_{*this};
    std::unique_ptr<PlayedRuns> played_;
    db::BackupWatch backups_;
};

} // namespace hs::ui

#pragma once

#include "app/analysis/analyzer.h"
#include "app/player/qt_text.h"
#include "app/workbench/document/dodge_watch.h"
#include "core/balance/forecast.h"
#include "core/model/stage_or_campaign.h"
#include "db/project.h"
#include "db/store/backup_watch.h"

#include <QObject>

#include <tuple>

namespace hs::ui {

/// A table, one of its rows, or one cell.
struct CellRef {
    std::string table{};
    std::optional<RowId> row{};
    std::optional<std::size_t> column{};

    bool operator==(const CellRef&) const = default;
};

/// A question whose answer is one line of text, from which an edit is made.
struct Prompt {
    QString label;
    QString text;
    QString hint;
    /// Throws db::Error to refuse the answer.
    std::function<db::ChangeSet(const std::string&)> make;
    /// After the edit; may be empty.
    std::function<void(const std::string&)> then{};
};

/// The open project with all that follows from it, and what is selected. Panes talk to it, never to each other.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Throws db::Error, and then keeps the project that was open.
    void open(const QString& path);
    /// Null before the first is opened.
    db::Project* project() const { return project_.get(); }
    const db::ProjectState& state() const { return project_ ? project_->state() : empty_; }
    /// Null when there is no such table, as after undoing its import.
    const db::Table* table(std::string_view name) const;
    const GameDataPtr& data() const { return compiled_.data; }
    /// With those that the dodge check has found so far.
    const std::vector<Problem>& problems() const { return problems_; }
    const DodgeWatch& dodge() const { return dodge_; }
    /// The gravest problem of a cell, if it has any.
    const Problem* problemAt(const std::string& table, RowId row, const std::string& column) const;

    /// Applies the change set that `make` gives. If that throws db::Error, it is reported and nothing changes.
    /// Says whether anything changed.
    bool edit(const std::function<db::ChangeSet()>& make);
    /// As typed: it may be a formula or a calculation, and the uses of a key follow it.
    void setCell(const CellRef& cell, const QString& text);
    void undo();
    void redo();
    /// Undoes or redoes until so many steps are in effect.
    void goToStep(std::size_t steps);
    /// After another program has changed the project's file. Throws db::Error.
    void reload();
    /// As db::Project::save(), after a write has failed. It tells how that went with writeTrouble().
    QString saveNow();

    /// Lets the forecast follow an edit that is still being typed or dragged, and says whether it does. An invalid one
    /// leaves the last forecast standing.
    bool tryOut(const std::function<db::ChangeSet()>& make);
    void tryCell(const CellRef& cell, const QString& text);
    void endTrial();

    /// The stage that is charted and previewed. None only when the project has no stage.
    std::optional<StageId> stage() const { return stage_; }
    void setStage(StageId stage);

    /// It is previewed in place of the stage, until a stage is set. The charts go to one of its stages.
    std::optional<CampaignId> campaign() const { return campaign_; }
    void setCampaign(std::optional<CampaignId> campaign);
    /// The campaign if one is chosen, and otherwise the stage.
    std::optional<StageOrCampaign> played() const {
        return campaign_ ? *campaign_ : std::optional<StageOrCampaign>(stage_);
    }
    void setPlayed(StageOrCampaign played) {
        std::holds_alternative<CampaignId>(played) ? setCampaign(std::get<CampaignId>(played))
                                                   : setStage(std::get<StageId>(played));
    }

    /// Those of the Campaign table's rows that have a readable id, also with an error.
    std::vector<std::pair<CampaignId, RowId>> campaignRows() const;
    /// The Stage table's rows that have a readable id, also those with an error.
    std::vector<std::pair<StageId, const db::Row*>> stageRows() const;
    /// Whether its Mode is Waves, also when it has an error.
    bool hasWaves() const;
    /// The wave that is being edited. None only when the stage has no waves.
    std::optional<int> wave() const { return wave_; }
    void setWave(int wave);

    /// Null when the stage cannot be forecast.
    const Forecast* stageForecast() const { return forecast_ ? &*forecast_ : nullptr; }
    /// The same, but in a Waves stage that of the selected wave.
    const Forecast* forecast() const;
    std::span<const WaveForecast> waveForecasts() const;
    /// Null when there is none.
    const WaveForecast* waveForecast(std::optional<int> wave) const;
    /// What `forecast()` is of, as a stage. There must be one.
    const StageRow& fight() const;

    const CellRef& selection() const { return selection_; }
    void select(const CellRef& cell);
    /// Asks the editor to show and select the cell.
    void reveal(const CellRef& cell) { emit revealRequested(cell, false); }
    /// Reveals the rule that fired last by that time: of the monster, if one is given.
    void revealRule(const Forecast& forecast, double sec, const std::string& monster);

signals:
    /// Another project is about to take this one's place.
    void closing();
    void opened();
    /// The data. It comes before changed().
    void edited();
    /// The data, the stage, the campaign or the wave.
    void changed();
    void forecastChanged();
    /// The dodge check has another result, and perhaps another problem.
    void dodgeAdvanced();
    void selectionChanged();
    /// With `inRawTable`, in the table itself and not where the cell is best seen.
    void revealRequested(const hs::ui::CellRef& cell, bool inRawTable);
    void mapRequested(const std::string& name);
    void mapImportRequested();
    /// The question stands until the next edit. `proceed` is what its one button does.
    void asked(const QString& question, const QString& button, const std::function<void()>& proceed);
    void prompted(const hs::ui::Prompt& prompt);
    /// The sum and mean of the selected cells.
    void summaryChanged(const QString& summary);
    void editRefused(const QString& message);
    /// Edits are waiting because the file cannot be written. The text is empty once they are all in it.
    void writeTrouble(const QString& message);
    void backupFailed(const QString& message);

private:
    void analyze();
    void listProblems();
    void keepWaveInStage();
    db::ChangeSet typedInto(const CellRef& cell, const QString& text) const;
    void forecastWith(const GameData& data);

    const db::ProjectState empty_;
    std::unique_ptr<db::Project> project_;
    app::Analyzer analyzer_;
    Compiled compiled_;
    DodgeWatch dodge_;
    std::vector<Problem> problems_;
    std::map<std::tuple<std::string, RowId, std::string>, const Problem*> cellProblems_;
    std::optional<StageId> stage_;
    std::optional<CampaignId> campaign_;
    std::optional<int> wave_;
    std::optional<Forecast> forecast_;
    bool inTrial_ = false;
    CellRef selection_;
    db::BackupWatch backups_;
};

} // namespace hs::ui

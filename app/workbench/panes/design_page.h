#pragma once

#include "app/workbench/bosses/boss_page.h"
#include "app/workbench/tables/table_editor.h"
#include "app/workbench/timeline/stage_charts.h"
#include "app/workbench/waves/wave_bar.h"

#include <QSplitter>

namespace hs::ui {

class ActsCard;
class DeckView;
class FaceView;
class MapPane;
class StageTabs;

/// What the Design workspace is about.
struct Subject {
    enum class Kind {
        /// The document's current stage, with its spawn rules or its waves.
        Stage,
        /// The boss editor, which knows its boss.
        Boss,
        /// The rows of `table`, and under them the selected one's parts, or the view that belongs to that table.
        Family,
        /// A map, with its biomes if it is infinite.
        Map,
        Settings,
        Table,
    };

    Kind kind = Kind::Stage;
    std::string table{};
    /// Empty for the current stage's map.
    std::string map{};

    bool operator==(const Subject&) const = default;
};

/// The middle of the Design workspace: the subject's rows above, and what follows from them below.
class DesignPage : public QSplitter {
    Q_OBJECT

public:
    explicit DesignPage(Document& document);

    const Subject& subject() const { return subject_; }
    void setSubject(const Subject& subject);
    /// Goes to the subject in which the cell is best seen, and selects it.
    void reveal(const CellRef& cell, bool inRawTable);
    /// The table editor that had the focus last.
    TableEditor& activeEditor() const;
    /// The commands of the editor that is shown, for the Edit menu and the palette.
    QList<QAction*> editorActions() const;
    StageCharts* charts() const { return charts_; }
    WaveBar* waves() const { return waves_; }
    BossPage* bosses() const { return bosses_; }

signals:
    void subjectChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refreshScopes();
    void showFamily();
    void showMap();
    void showStage(StageId stage);
    bool goToStageOf(const db::Table& table, const db::Row& row);
    void fitHeights();

    Document& document_;
    Subject subject_;
    std::optional<StageId> shownStage_;
    std::optional<int> shownWave_;
    QStackedWidget* top_;
    QStackedWidget* bottom_;
    TableEditor* rows_;
    TableEditor* effects_;
    StageCharts* charts_;
    WaveBar* waves_;
    BossPage* bosses_;
    FaceView* face_;
    ActsCard* acts_;
    DeckView* decks_;
    MapPane* maps_;
    StageTabs* stageTabs_;
    /// The selected row of a family.
    std::optional<RowId> head_;
    bool draggedByUser_ = false;
};

} // namespace hs::ui

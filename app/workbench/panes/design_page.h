#pragma once

#include "app/workbench/bosses/boss_page.h"
#include "app/workbench/common/fitted_splitter.h"
#include "app/workbench/panes/subject.h"
#include "app/workbench/tables/table_editor.h"
#include "app/workbench/timeline/stage_charts.h"
#include "app/workbench/waves/wave_bar.h"

#include <array>

namespace hs::ui {

class ActsCard;
class DeckView;
class FaceView;
class LevelList;
class MapPane;
class SideTable;
class StageTabs;
class ThingPage;

/// The middle of the Design workspace: the subject's rows above, perhaps with another table beside them, and what
/// follows from them below.
class DesignPage : public FittedSplitter {
    Q_OBJECT

public:
    explicit DesignPage(Document& document);
    ~DesignPage() override;

    const Subject& subject() const { return subject_; }
    void setSubject(const Subject& subject);
    /// Goes to the subject in which the cell is best seen, and selects it.
    void reveal(const CellRef& cell, bool inRawTable);
    /// The table editor that had the focus last.
    TableEditor& activeEditor() const;
    /// The editor of the subject's own rows.
    TableEditor& ownEditor() const;
    /// The commands of the editor that is shown, for the Edit menu and the palette.
    QList<QAction*> editorActions() const;
    /// Opens the table beside the page's own, and gives it the keyboard.
    void openBeside(const std::string& table);
    void setBesideOpen(bool isOpen);
    void focusOtherTable();
    /// Puts away all but the table that has the keyboard, and the one beside it.
    void setTablesOnly(bool isOnly);
    /// Hides the forecast where the page has one, and else the table's chart; or brings it back.
    void toggleCharts();
    /// Reads the dividers and what is open again, after the layout has been reset.
    void recallLayout();
    SideTable* beside() const { return beside_; }
    StageCharts* charts() const { return charts_; }
    WaveBar* waves() const { return waves_; }
    BossPage* bosses() const { return bosses_; }
    /// Null unless the subject is a Thing.
    ThingPage* thingPage() const;

signals:
    void subjectChanged();
    /// A page wants the preview to loop something else.
    void rehearsalChanged();

private:
    void addThingPages();
    /// Null for a table whose rows have no pages.
    ThingPage* pageOfTable(const std::string& table) const;
    bool revealOnThingPage(const CellRef& cell);
    bool revealLevel(const CellRef& cell);
    void arrange();
    void followFocus(QWidget* focused);
    void refreshScopes();
    void showFamily();
    void showMap();
    void showStage(StageId stage);
    int fittedHeight(int room) const;

    Document& document_;
    Subject subject_;
    Below below_ = Below::Forecast;
    std::optional<StageId> shownStage_;
    std::optional<int> shownWave_;
    /// `top_`, and the table beside it.
    FittedSplitter* tables_;
    QStackedWidget* top_;
    QStackedWidget* bottom_;
    TableEditor* rows_;
    TableEditor* effects_;
    SideTable* beside_;
    StageCharts* charts_;
    WaveBar* waves_;
    BossPage* bosses_;
    /// The weapons' and the monsters'.
    std::array<ThingPage*, 2> thingPages_;
    QToolButton* openPage_ = nullptr;
    FaceView* face_;
    LevelList* levelList_;
    ActsCard* acts_;
    DeckView* decks_;
    MapPane* maps_;
    StageTabs* stageTabs_;
    /// The selected row of a family.
    std::optional<RowId> head_;
    /// The one of `rows_`, `effects_` and `beside_` that had the keyboard last.
    TableEditor* focused_;
    /// Null unless all else is put away: `rows_` or `effects_`.
    TableEditor* alone_ = nullptr;
};

} // namespace hs::ui

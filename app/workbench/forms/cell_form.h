#pragma once

#include "app/workbench/tables/asset_browsing.h"
#include "app/workbench/tables/cell_editor.h"
#include "app/workbench/tables/viewed_cells.h"

#include <QScrollArea>

namespace hs::ui {

/// Cells as a form: a name, an editor and a unit on each line, with any problem under it.
class CellForm : public QScrollArea {
    Q_OBJECT

public:
    struct Field {
        QString name;
        /// Null for a column with no type.
        const Column* column = nullptr;
        QString text;
        /// The cell whose problem it shows, if that has a row.
        CellRef problemPlace;
        std::function<void(const QString&)> write;
        /// Called at each keystroke; may be empty.
        std::function<void(const QString&)> typing{};
        bool previewOnly = false;
        /// A view works it out, so that no edit can go back.
        bool isWorkedOut = false;
        /// With one, its formula's names are completed.
        CellRef cell{};
        /// For Browse, in a field that names a picture or a sound.
        AssetNaming naming{};
        /// What it stands for while it is empty, where that is not its column's default.
        QString placeholder{};
        /// The game does not read it in this row.
        bool isUnread = false;
        /// A title to show above it.
        QString heading{};
    };

    /// The field that edits a cell. Its row must exist.
    static Field fieldOf(Document& document, const CellRef& cell, ViewedCells& viewed);

    /// With `showsHelp`, each field has its help beside it; otherwise in its tooltip.
    CellForm(Document& document, bool showsHelp);

    /// The editors are kept, and the focus with them, when the fields have the same names as before.
    void setFields(std::vector<Field> fields);
    void scrollTo(const QString& name);
    /// Scrolls to it, and gives it the keyboard.
    void focusOn(const QString& name);

signals:
    void fieldFocused(const QString& name, const hs::Column* column);

private:
    struct Line {
        QLabel* name;
        CellEditor* editor;
        QLabel* problem;
    };

    void rebuild();
    void showProblems();
    CellEditor* editorOf(const QString& name) const;

    Document& document_;
    bool showsHelp_;
    std::vector<Field> fields_;
    std::vector<Line> lines_;
};

} // namespace hs::ui

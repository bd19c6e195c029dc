#pragma once

#include "app/workbench/common/qt_fwd.h"
#include "app/workbench/document/document.h"
#include "core/model/maps/map.h"
#include "db/edit/edits.h"

#include <QWidget>

namespace hs::ui {

class MapPicture;

/// One map: its picture, the choice of its walls and its start, and the way to play on it.
class MapPane : public QWidget {
    Q_OBJECT

public:
    explicit MapPane(Document& document);

    void showMap(const std::string& name);

private:
    QWidget* makeHeader();
    QWidget* makeChoices();
    void refresh();
    void listWallSources(const Drawing& drawing);
    void takeWallSources();
    void setCells(const db::NamedCells& cells);
    void saveCopy();
    QString factsOf(const Map& map) const;

    Document& document_;
    std::string name_;
    QLabel* title_;
    QLabel* facts_;
    MapPicture* picture_;
    QWidget* choices_ = nullptr;
    QListWidget* sources_;
    QSpinBox* scale_;
    QSpinBox* seed_;
    QToolButton* more_ = nullptr;
    QAction* rename_ = nullptr;
    QPushButton* use_;
    QPushButton* addStage_;
    QPushButton* guess_;
    QPushButton* saveCopy_;
};

/// Asks for a name, adds the map and shows it.
void askNewInfiniteMap(Document& document);

} // namespace hs::ui

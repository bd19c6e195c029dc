#pragma once

#include "app/workbench/document/document.h"
#include "core/model/rows/wave_rows.h"

#include <QWidget>

class QMenu;

namespace hs::ui {

/// The head of the wave editor: the strip of waves, and the commands that add, fill and play them. It shows only for
/// a Waves stage. Its `actions()` are all its commands.
class WaveBar : public QWidget {
    Q_OBJECT

public:
    explicit WaveBar(Document& document, QWidget* parent = nullptr);

signals:
    void playRequested(int wave);

private:
    QAction* makeAction(const char* name, const QString& text, const char* icon, const std::function<void()>& work);
    void fillAddMenu(QMenu& menu);
    void fillInsertMenu();
    void insert(const std::function<db::ChangeSet()>& make);
    void addWaves(std::optional<int> upTo, std::optional<WaveKind> kind);
    void refresh();

    Document& document_;
    QMenu* insertMenu_;
    QAction* fill_ = nullptr;
    /// The actions that need a selected wave.
    QList<QAction*> waveActions_;
};

/// Adds a stage with a whole run of proposed waves, and goes to it.
void addArena(Document& document);

} // namespace hs::ui

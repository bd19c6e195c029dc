#pragma once

#include "core/base/ids.h"
#include "core/schema/table_id.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QSet>
#include <QTimer>

#include <memory>

namespace hs::preview {

namespace menus {
class Menu;
}
class PlayController;
class Speaker;

/// The game on screen, with its keyboard and mouse.
class PreviewWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    /// Call before the application is made.
    static void prepareOpenGl();
    /// Whether this machine has OpenGL 3.3. Without it, make no PreviewWidget.
    static bool isSupported();

    explicit PreviewWidget(PlayController& play, QWidget* parent = nullptr);
    ~PreviewWidget() override;

    /// What to say while there is no stage to play.
    void setEmptyText(const QString& text);

signals:
    /// A monster was clicked; this is the row that spawned it.
    void spawnRowPicked(hs::TableId table, hs::RowId row);

protected:
    void initializeGL() override;
    void paintGL() override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Graphics;

    void followController();
    void releaseGraphics();
    void sendInput();
    void pickMonster(QPointF px);
    void paintInterface(QImage& image);
    QSize sizePx() const { return size() * devicePixelRatioF(); }

    PlayController& play_;
    std::unique_ptr<menus::Menu> menu_;
    /// Made again for each context: floating a dock replaces it.
    std::unique_ptr<Graphics> graphics_;
    QMetaObject::Connection contextWatch_;
    QTimer frameTimer_;
    /// Made when the game first plays, so that editing alone never opens the audio device.
    std::unique_ptr<Speaker> speaker_;
    QElapsedTimer sinceFrame_;
    QSet<int> keysDown_;
    QString emptyText_;
    double frameCostMs_ = 0;
};

} // namespace hs::preview

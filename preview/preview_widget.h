#pragma once

#include "preview/play_controller.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QSet>
#include <QTimer>

namespace hs::preview {

class Menu;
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
    bool isInLobby() const;
    /// Each says whether the key was one of its own.
    bool handleGameKey(int key);
    bool handleMenuKey(int key);
    void pickMonster(QPointF px);
    void paintInterface(QImage& image);
    QSize sizePx() const { return size() * devicePixelRatioF(); }
    Menu menu() const;
    std::optional<std::size_t> menuItemAt(QPointF position) const;

    PlayController& play_;
    /// Made again for each context: floating a dock replaces it.
    std::unique_ptr<Graphics> graphics_;
    QMetaObject::Connection contextWatch_;
    QTimer frameTimer_;
    /// Made when the game first plays, so that editing alone never opens the audio device.
    std::unique_ptr<Speaker> speaker_;
    QElapsedTimer sinceFrame_;
    QSet<int> keysDown_;
    /// That of the open menu, to notice when it becomes another. Empty when none is open.
    QString menuIdentity_;
    std::size_t selected_ = 0;
    QString emptyText_;
    double frameCostMs_ = 0;
};

} // namespace hs::preview

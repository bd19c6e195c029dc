#include "preview/preview_widget.h"

#include "preview/audio/speaker.h"
#include "preview/hud/hud.h"
#include "preview/menus/menu.h"
#include "preview/render/ground.h"
#include "preview/render/scene_layers.h"

#include <QKeyEvent>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace hs::preview {
namespace {

QSurfaceFormat gameFormat() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

} // namespace

struct PreviewWidget::Graphics {
    SpriteBatch batch;
    Atlas atlas;
    Ground ground;
    /// The HUD is painted in software and laid over the game: it is smooth without multisampling, and shows in grabs.
    QImage overlay;
    std::unique_ptr<QOpenGLTexture> overlayTexture;
};

void PreviewWidget::prepareOpenGl() {
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat::setDefaultFormat(gameFormat());
}

bool PreviewWidget::isSupported() {
    QOpenGLContext context;
    context.setFormat(gameFormat());
    if (qEnvironmentVariableIsSet("HORDESMITH_NO_OPENGL") || !context.create() || context.isOpenGLES() ||
        context.format().version() < gameFormat().version()) {
        return false;
    }
    // A driver may claim the version and still refuse the shaders.
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    const bool draws = context.makeCurrent(&surface) && SpriteBatch().isValid();
    context.doneCurrent();
    return draws;
}

PreviewWidget::PreviewWidget(PlayController& play, QWidget* parent)
    : QOpenGLWidget(parent), play_(play), menu_(std::make_unique<menus::Menu>(play, [this] { return sizePx(); })) {
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled, false); // A Korean input method would eat W, A, S and D.
    setMouseTracking(true);
    setMinimumSize(280, 170);
    setAccessibleName(tr("Game preview"));
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.setInterval(15);
    connect(&frameTimer_, &QTimer::timeout, this, [this] {
        const double sec = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9;
        sinceFrame_.start();
        play_.advance(sec);
        if (!menu_->isOpen() || play_.phase() == PlayController::Phase::Over) {
            update();
        }
        if (!play_.isMoving()) {
            frameTimer_.stop();
        }
    });
    connect(&play_, &PlayController::changed, this, &PreviewWidget::followController);
    followController();
}

PreviewWidget::~PreviewWidget() {
    releaseGraphics();
}

void PreviewWidget::setEmptyText(const QString& text) {
    emptyText_ = text;
    update();
}

void PreviewWidget::followController() {
    if (!play_.isMoving()) {
        frameTimer_.stop();
    } else if (!frameTimer_.isActive()) {
        if (!speaker_) {
            speaker_ = std::make_unique<Speaker>(play_.presentation().mixer());
        }
        sinceFrame_.start();
        frameTimer_.start();
    }
    menu_->update();
    update();
}

void PreviewWidget::initializeGL() {
    graphics_ = std::make_unique<Graphics>();
    contextWatch_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &PreviewWidget::releaseGraphics);
}

void PreviewWidget::releaseGraphics() {
    disconnect(contextWatch_);
    makeCurrent();
    graphics_.reset();
    doneCurrent();
}

void PreviewWidget::paintGL() {
    QElapsedTimer cost;
    cost.start();
    QOpenGLFunctions* gl = context()->functions();
    gl->glClearColor(0.06F, 0.06F, 0.09F, 1);
    gl->glClear(GL_COLOR_BUFFER_BIT);
    if (!graphics_ || !graphics_->batch.isValid() || sizePx().isEmpty()) {
        return;
    }
    Graphics& g = *graphics_;
    if (const Run* run = play_.run()) {
        const Camera camera(play_, sizePx(), devicePixelRatioF());
        g.ground.draw(*run, camera, g.batch);
        g.atlas.use(run->data());
        addScene(*run, play_.presentation(), {camera, g.atlas, g.batch, play_.presentation().options().flashes});
        g.batch.draw(g.atlas.texture(), sizePx());
    }
    if (g.overlay.size() != sizePx()) {
        g.overlay = QImage(sizePx(), QImage::Format_ARGB32_Premultiplied);
        g.overlayTexture = makeTexture(sizePx(), 1);
    }
    paintInterface(g.overlay);
    updateTexture(*g.overlayTexture, g.overlay);
    g.batch.add({QRectF({0, 0}, sizePx()).center(), sizePx()});
    g.batch.draw(*g.overlayTexture, sizePx());
    if (play_.presentation().options().frameCost) {
        gl->glFinish(); // Otherwise only the queueing would be timed.
        frameCostMs_ = static_cast<double>(cost.nsecsElapsed()) / 1e6;
    }
}

void PreviewWidget::paintInterface(QImage& image) {
    image.fill(Qt::transparent);
    const Run* run = play_.run();
    const Assets none;
    Canvas canvas(image, run != nullptr ? run->data()->assets : none);
    if (run == nullptr) {
        canvas.paragraph(canvas.area().adjusted(60, 20, -60, -20), emptyText_, 22, ink::dim);
        return;
    }
    const Camera camera(play_, sizePx(), devicePixelRatioF());
    if (!menu_->isInLobby()) {
        drawOverlays(canvas, play_, camera, frameCostMs_);
        drawHud(canvas, play_, camera);
    }
    menu_->draw(canvas);
}

void PreviewWidget::keyPressEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        // In a menu E chooses an item, and must not also count as the use key once the menu has closed.
        if (event->key() != Qt::Key_E || menu_->screen().items.empty()) {
            keysDown_.insert(event->key());
        }
        sendInput();
        event->setAccepted(menu_->pressKey(event->key()) || play_.phase() == PlayController::Phase::Playing);
        update();
    }
}

void PreviewWidget::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        keysDown_.remove(event->key());
        sendInput();
    }
}

void PreviewWidget::sendInput() {
    const auto down = [&](int key, int other = 0) {
        return keysDown_.contains(key) || (other != 0 && keysDown_.contains(other));
    };
    const auto axis = [](bool negative, bool positive) {
        return static_cast<std::int8_t>((positive ? 127 : 0) - (negative ? 127 : 0));
    };
    play_.setInput({axis(down(Qt::Key_A, Qt::Key_Left), down(Qt::Key_D, Qt::Key_Right)),
                    axis(down(Qt::Key_W, Qt::Key_Up), down(Qt::Key_S, Qt::Key_Down)), down(Qt::Key_Shift),
                    down(Qt::Key_Space), down(Qt::Key_F), false, down(Qt::Key_E)});
}

void PreviewWidget::mouseMoveEvent(QMouseEvent* event) {
    if (menu_->hover(event->position() * devicePixelRatioF())) {
        update();
    }
}

void PreviewWidget::mousePressEvent(QMouseEvent* event) {
    const QPointF px = event->position() * devicePixelRatioF();
    if (event->button() == Qt::LeftButton && !menu_->click(px) && play_.run() != nullptr) {
        pickMonster(px);
    }
}

void PreviewWidget::pickMonster(QPointF px) {
    const RunState& state = play_.run()->state();
    const Camera camera(play_, sizePx(), devicePixelRatioF());
    const Monster* picked = nullptr;
    double nearest = 2; // In radii: a sprite is larger than its collider.
    for (const Monster& monster : state.monsters) {
        const double distance =
            QLineF(px, camera.toScreen(camera.now(monster))).length() / camera.pixelsPerMetre / monster.radius;
        if (distance < nearest) {
            nearest = distance;
            picked = &monster;
        }
    }
    if (picked != nullptr && !state.setup.rehearsal()) {
        const SpawnRow& rule = state.spawners[picked->spawner].rule;
        emit spawnRowPicked(rule.table(), rule.row);
    }
}

void PreviewWidget::focusOutEvent(QFocusEvent* event) {
    keysDown_.clear();
    sendInput();
    if (play_.botName().empty() && !play_.loopsAgainstDummy() && !play_.showsThing() && !play_.isWatching()) {
        play_.pause();
    }
    QOpenGLWidget::focusOutEvent(event);
}

} // namespace hs::preview

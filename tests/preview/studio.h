// Plays a run and draws its frames with no window, on black.
#pragma once

#include "preview/render/scene_layers.h"
#include "tests/support/yard.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>

namespace hs::test {

/// A frame, whose pixels are found by their offset from the player in metres.
struct Picture {
    QImage image;
    int pixelsPerMetre = 1;

    QColor at(Vec2 offset) const {
        return image.pixelColor(image.width() / 2 + floorOf(offset.x * static_cast<float>(pixelsPerMetre)),
                                image.height() / 2 + floorOf(offset.y * static_cast<float>(pixelsPerMetre)));
    }
    bool isLit(Vec2 offset) const { return at(offset).value() > 4; }
};

class Studio {
public:
    static constexpr QSize sizePx{1200, 680};

    explicit Studio(Run played) : run(std::move(played)) {
        surface_.create();
        EXPECT_TRUE(context_.create() && context_.makeCurrent(&surface_));
        graphics_ = std::make_unique<Graphics>();
        presentation.setOptions({.shake = false});
    }
    ~Studio() { context_.makeCurrent(&surface_); }

    void step(int ticks = 1) {
        for (int i = 0; i < ticks; ++i) {
            run.step();
            presentation.showTick(run);
        }
    }

    /// Steps until such an event happens. The test fails if none does within ten seconds.
    template <class Kind>
    void stepUntil() {
        for (int i = 0; i < 10 * ticksPerSec; ++i) {
            step();
            if (std::ranges::any_of(run.events(), [](const Event& e) { return std::holds_alternative<Kind>(e); })) {
                return;
            }
        }
        ADD_FAILURE() << "The event did not happen.";
    }

    /// Of what `add(brush)` draws.
    template <class Add>
    Picture draw(const Add& add) {
        context_.makeCurrent(&surface_);
        graphics_->frame.bind();
        context_.functions()->glViewport(0, 0, sizePx.width(), sizePx.height());
        context_.functions()->glClearColor(0, 0, 0, 1);
        context_.functions()->glClear(GL_COLOR_BUFFER_BIT);
        const preview::Camera camera(run, presentation, 1, sizePx, 1);
        graphics_->atlas.use(run.data());
        add(preview::Brush{camera, graphics_->atlas, graphics_->batch, presentation.options().flashes});
        graphics_->batch.draw(graphics_->atlas.texture(), sizePx);
        return {graphics_->frame.toImage(), camera.pixelsPerMetre};
    }
    Picture scene() {
        return draw([&](const preview::Brush& brush) { preview::addScene(run, presentation, brush); });
    }
    Picture layer(void (*add)(const RunState&, const preview::Brush&)) {
        return draw([&](const preview::Brush& brush) { add(run.state(), brush); });
    }
    Picture swings() {
        return draw([&](const preview::Brush& brush) { preview::addSwings(presentation.swings(), brush); });
    }
    Picture warnings() {
        return draw([&](const preview::Brush& brush) { preview::addAttackWarnings(run, brush); });
    }

    Run run;
    preview::Presentation presentation;

private:
    struct Graphics {
        QOpenGLFramebufferObject frame{sizePx};
        preview::SpriteBatch batch;
        preview::Atlas atlas;
    };

    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::unique_ptr<Graphics> graphics_;
};

} // namespace hs::test

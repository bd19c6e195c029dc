// Hits on an area. Each shows its whole area from its first frame, and its flourish stays inside that.
#include "core/base/random.h"
#include "preview/common/boss_pose.h"
#include "preview/render/scene_layers.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hs::preview {
namespace {

class SwingArt {
public:
    SwingArt(const Swing& swing, const Brush& brush)
        : swing_(swing), area_(swing.area), color_(swing.color), brush_(brush),
          age_(std::clamp((brush.camera.tick - swing.born) / ticksPerSec / swing.lifeSec(), 0.0, 1.0)),
          fade_(std::min(1.0, 1.6 * (1 - age_))),
          random_(Seed{}, "swing", Hasher().add(swing.born, floorOf((area_.to - area_.from).x * 64)).value()) {}

    void add() {
        using enum Swing::Look;
        switch (swing_.look) {
        case Slash: addSlash(); break;
        case Lash: addLash(); break;
        case Nova: addNova(); break;
        case Smite: addSmite(); break;
        case Beam: addBeam(); break;
        case Drain: addDrain(); break;
        case Chain: addLightning(area_.from, area_.to, 0.07); break;
        case Blast: addBlast(); break;
        }
    }

private:
    /// Filling much of the view is a flash, so a large area is fainter.
    double fillOpacity(double opacity) const {
        const double fullUpToMetres = brush_.mayFlash ? 3 : 1.5;
        return opacity * fade_ * std::min(1.0, fullUpToMetres / area_.radius);
    }

    /// A crescent that is thickest at its leading edge, which sweeps across the arc.
    void addSlash() {
        const double half = area_.arcDeg / 720;
        const double lead = std::min(1.0, 0.55 + 1.6 * age_);
        const double way = area_.heading.x < 0 ? -1 : 1; // Downward, on either side.
        const int slices = 8 + static_cast<int>(area_.arcDeg / 6);
        const auto point = [&](int slice, double depth) {
            const double share = static_cast<double>(slice) / slices;
            return area_.from + rotated(area_.heading, direction(way * half * (2 * share * lead - 1))) *
                                    toFloat(area_.radius * (1 - depth * share * std::sqrt(share)));
        };
        brush_.fill(area_, color_, fillOpacity(0.24));
        brush_.sector(area_.from, area_.heading, {area_.radius - 0.05, area_.radius}, {-half, half}, color_, fade_);
        for (int i = 0; i < slices; ++i) {
            const double strength = fade_ * (i + 1) / slices;
            brush_.patch({point(i, 0), point(i + 1, 0), point(i + 1, 0.6), point(i, 0.6)}, color_, 0.6 * strength);
            brush_.patch({point(i, 0), point(i + 1, 0), point(i + 1, 0.25), point(i, 0.25)}, Qt::white, strength);
        }
    }

    /// A ribbon along the area's line. `middle` and `width` take the share of the way, and give shares of the radius.
    template <class Middle, class Width>
    void addRibbon(const Middle& middle, const Width& width, const QColor& color, double opacity) const {
        constexpr int slices = 28;
        const Vec2 side = perpendicular(normalized(area_.to - area_.from)) * area_.radius;
        const auto point = [&](int slice, double edge) {
            const double share = static_cast<double>(slice) / slices;
            return between(area_.from, area_.to, toFloat(share)) +
                   side * toFloat(std::clamp(middle(share) + edge * width(share), -1.0, 1.0));
        };
        for (int i = 0; i < slices; ++i) {
            brush_.patch({point(i, -1), point(i + 1, -1), point(i + 1, 1), point(i, 1)}, color, opacity);
        }
    }

    void addLash() {
        const auto swell = [](double share) { return std::sin(share * share * std::numbers::pi); };
        const auto wave = [&](double share) { return 0.6 * std::sqrt(share) * std::sin(share * 8 - age_ * 7); };
        brush_.fill(area_, color_, fillOpacity(0.22));
        addRibbon(wave, [&](double share) { return 0.14 + 0.62 * swell(share); }, color_, 0.8 * fade_);
        addRibbon(wave, [&](double share) { return 0.04 + 0.22 * swell(share); }, Qt::white, fade_);
    }

    void addNova() {
        const double front = area_.radius * std::min(1.0, 0.35 + std::sqrt(age_));
        brush_.fill(area_, color_, fillOpacity(0.25));
        brush_.sector(area_.from, {1, 0}, {front * 0.8, front}, {0, 1}, color_, fillOpacity(0.5));
        brush_.sector(area_.from, {1, 0}, {front - 0.08, front}, {0, 1}, Qt::white, 0.8 * fade_);
        brush_.outline(area_, 0.05, color_, fade_);
    }

    void addBlast() {
        brush_.fill(area_, color_, fillOpacity(0.5));
        for (int i = 0; i < 7; ++i) {
            brush_.sprite(
                "puff",
                area_.from + direction(i / 7.0 + swing_.born * 0.1) * toFloat(area_.radius * (0.3 + 0.28 * age_)),
                area_.radius * 0.8, {.turnRad = i * 1.0, .tint = color_.lighter(125), .opacity = fillOpacity(0.8)});
        }
        brush_.glow(area_.from, area_.radius * 2, QColor(255, 244, 210), fillOpacity(1 - age_));
        brush_.outline(area_, 0.07, color_.lighter(150), fade_);
    }

    void addSmite() {
        constexpr float skyMetres = 7;
        brush_.fill(area_, color_, fillOpacity(0.4));
        brush_.outline(area_, 0.06, color_.lighter(130), fade_);
        brush_.glow(area_.from, area_.radius * 2, Qt::white, fillOpacity(1 - age_));
        addLightning(area_.from + Vec2{random_.between(-1, 1), -skyMetres}, area_.from, 0.12);
    }

    void addLightning(Vec2 from, Vec2 to, double widthMetres) {
        const int joints = std::clamp(static_cast<int>(length(to - from) / 0.6F), 3, 24);
        const Vec2 side = perpendicular(normalized(to - from));
        Vec2 last = from;
        for (int i = 1; i <= joints; ++i) {
            const float swerve = i == joints ? 0 : random_.between(-0.15F, 0.4F) * (i % 2 == 0 ? 1.0F : -1.0F);
            const Vec2 next = between(from, to,
                                      (static_cast<float>(i) + (i == joints ? 0 : random_.between(-0.3F, 0.3F))) /
                                          static_cast<float>(joints)) +
                              side * swerve;
            brush_.line(last, next, widthMetres * 3, color_, 0.6 * fade_);
            brush_.line(last, next, widthMetres * (1 - age_ / 2), Qt::white, fade_);
            last = next;
        }
        brush_.glow(to, 1.1, color_, fade_);
    }

    void addBeam() {
        Warning core = area_;
        core.radius *= toFloat(0.45 * (1 - age_));
        brush_.fill(area_, color_, 0.65 * fade_);
        brush_.fill(core, Qt::white, fade_);
        brush_.glow(area_.to, 0.6 + area_.radius * 3, color_, fade_);
    }

    /// Two strands, and beads of life that run back to the owner.
    void addDrain() {
        const double metres = length(area_.to - area_.from);
        brush_.fill(area_, color_, 0.35 * fade_);
        for (const double strand : {-0.7, 0.7}) {
            addRibbon(
                [&](double share) {
                    return strand * std::sin(share * std::min(14.0, metres * 3) + brush_.camera.tick * 0.5);
                },
                [](double) { return 0.28; }, color_.lighter(135), fade_);
        }
        const int beads = std::clamp(static_cast<int>(metres), 2, 10);
        for (int i = 0; i < beads; ++i) {
            const Vec2 at = between(area_.to, area_.from, toFloat(std::fmod((i + brush_.camera.tick / 8) / beads, 1)));
            brush_.glow(at, 0.6, QColor(110, 255, 170), 0.6 * fade_);
            brush_.sprite("plus", at, 0.32, {.tint = QColor(170, 255, 200), .opacity = fade_});
        }
        brush_.glow(area_.to, 0.8 + area_.radius * 3, color_, fade_);
    }

    const Swing& swing_;
    const Warning& area_;
    const QColor& color_;
    const Brush& brush_;
    /// From 0 to 1, and from 1 to 0.
    double age_;
    double fade_;
    /// The same in each frame.
    Random random_;
};

} // namespace

void addSwings(const Swings& swings, const Brush& brush) {
    for (const Swing& swing : swings.all()) {
        if (brush.isVisible(swing.area)) {
            SwingArt(swing, brush).add();
        }
    }
}

} // namespace hs::preview

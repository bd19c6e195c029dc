#pragma once

#include "app/workbench/common/qt_fwd.h"

#include <QColor>
#include <QIcon>

namespace hs::ui {

enum class ThemeKind { Dark, Light };

struct Theme {
    ThemeKind kind{};
    QColor window, base, raised, border, grid, text, dimText, accent, selection, error, warning, good, previewOnly,
        chartLine;
};

const Theme& theme();
/// Sets the application's style and font, once.
void setUpStyle();
/// Sets the application's palette. Widgets that cache a colour follow QEvent::PaletteChange.
void applyTheme(ThemeKind kind);
/// Sets the application's style sheet, in the theme's colours. Call it after a window's widgets are built: under a
/// sheet, Qt styles a widget and all its children again whenever it gets a new parent.
void applyStyleSheet();

/// A line icon from resources/icons, drawn in one of the current theme's colours.
QIcon themedIcon(const QString& name, QColor Theme::* color = &Theme::text);

/// The red icon of an error, or the yellow one of a warning.
inline QIcon problemIcon(bool isError) {
    return isError ? themedIcon("error", &Theme::error) : themedIcon("warning", &Theme::warning);
}

/// A translucent background for 0 to 1: from blue to orange, which stay apart under colour blindness.
QColor scaleTint(double share);

/// A label in one of the style sheet's roles: "title", "subtitle", "heading", "hint" or plain "text". It is never
/// read as HTML.
QLabel* makeLabel(const char* role, const QString& text = {});

/// These two give rich text.
QString inColor(const QString& plainText, const QColor& color);
QString linkTo(const QString& target, const QString& plainText);

/// For a tooltip, which would otherwise read a designer's text as HTML. Long lines wrap.
QString tooltip(const QString& plainText);

} // namespace hs::ui

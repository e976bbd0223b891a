#pragma once

#include <QIcon>

namespace sluice::ui {

/// Sets the application's style, palette and style sheet.
void applyTheme(bool dark);
bool themeIsDark();
/// Ask before the first applyTheme(), which replaces the desktop's palette.
bool desktopIsDark();
/// By its name in the style sheet, for what is painted by hand.
QColor themeColour(const char *name);

QIcon appIcon();
/// One of resources/icons, in the colours of the theme: the accent when it is on.
QIcon themedIcon(const QString &name);

} // namespace sluice::ui

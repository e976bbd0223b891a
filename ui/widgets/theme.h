#pragma once

#include <QIcon>

namespace sluice::ui {

/// Sets the application's style, palette and style sheet.
void applyTheme(bool dark);
/// Ask before the first applyTheme(), which replaces the desktop's palette.
bool desktopIsDark();

QIcon appIcon();

} // namespace sluice::ui

#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace sluice::ui {

void applyTheme(bool dark)
{
    const auto pick = [&](const char *onLight, const char *onDark) { return QColor(dark ? onDark : onLight); };
    const QMap<QString, QColor> colours{
        {"window", pick("#f4f6f7", "#15191c")},  {"surface", pick("#ffffff", "#1e2428")},
        {"border", pick("#e0e5e8", "#30383e")},  {"outline", pick("#b4bec4", "#56626a")},
        {"text", pick("#1b2428", "#e6ebee")},    {"quiet", pick("#5b686f", "#9aa7ae")},
        {"accent", pick("#0f766e", "#3cc5b5")},  {"onAccent", pick("#ffffff", "#06211e")},
        {"tint", pick("#e2f3f0", "#183532")},    {"selection", pick("#c8e9e4", "#21504a")},
        {"warning", pick("#fdf0d2", "#443714")}, {"error", pick("#fce3e1", "#4d2220")},
    };

    QPalette palette(colours["surface"], colours["window"]);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours["text"]);
        palette.setColor(QPalette::Disabled, role, colours["outline"]);
    }
    palette.setColor(QPalette::Base, colours["surface"]);
    palette.setColor(QPalette::Highlight, colours["selection"]);
    palette.setColor(QPalette::Link, colours["accent"]);
    palette.setColor(QPalette::PlaceholderText, colours["quiet"]);
    palette.setColor(QPalette::Midlight, colours["border"]);

    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (auto colour = colours.begin(); colour != colours.end(); ++colour)
        sheet.replace('@' + colour.key(), colour.value().name());
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

bool desktopIsDark()
{
    return QApplication::palette().window().color().lightness() < 128;
}

QIcon appIcon()
{
    return QIcon(":/icons/sluice.svg");
}

} // namespace sluice::ui

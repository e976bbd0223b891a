#include "widgets/theme.h"

#include "base/files.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace sluice::ui {
namespace {

/// On light, and on dark.
const std::map<std::string_view, std::pair<QRgb, QRgb>> colours{
    {"window", {0xf4f6f7, 0x15191c}},    {"surface", {0xffffff, 0x1e2428}},  {"border", {0xe0e5e8, 0x30383e}},
    {"outline", {0xb4bec4, 0x56626a}},   {"text", {0x1b2428, 0xe6ebee}},     {"quiet", {0x5b686f, 0x9aa7ae}},
    {"accent", {0x0f766e, 0x3cc5b5}},    {"onAccent", {0xffffff, 0x06211e}}, {"tint", {0xe2f3f0, 0x183532}},
    {"selection", {0xc8e9e4, 0x21504a}}, {"warning", {0xfdf0d2, 0x443714}},  {"error", {0xfce3e1, 0x4d2220}},
    {"danger", {0xb42318, 0xff8a80}},    {"mark", {0xffdf80, 0x6b5410}},     {"keyword", {0x2451b8, 0x8db0ff}},
    {"literal", {0xa14a00, 0xf5b078}},
};

} // namespace

QColor themeColour(const char *name)
{
    return themeIsDark() ? colours.at(name).second : colours.at(name).first;
}

bool themeIsDark()
{
    return qApp->property("dark").toBool();
}

void applyTheme(bool dark)
{
    const bool isFirst = !qApp->property("dark").isValid();
    qApp->setProperty("dark", dark);
    QPalette palette(themeColour("surface"), themeColour("window"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, themeColour("text"));
        palette.setColor(QPalette::Disabled, role, themeColour("outline"));
    }
    palette.setColor(QPalette::Base, themeColour("surface"));
    palette.setColor(QPalette::Highlight, themeColour("selection"));
    palette.setColor(QPalette::Link, themeColour("accent"));
    palette.setColor(QPalette::PlaceholderText, themeColour("quiet"));

    QString sheet = QString::fromUtf8(resource(":/style.qss"));
    for (const auto &colour : colours)
        sheet.replace('@' + QString::fromLatin1(colour.first.data()), themeColour(colour.first.data()).name());
    if (isFirst)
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

QIcon themedIcon(const QString &name)
{
    QIcon icon;
    for (const auto state : {QIcon::Off, QIcon::On}) {
        const QByteArray colour = themeColour(state == QIcon::On ? "accent" : "quiet").name().toLatin1();
        QSvgRenderer renderer(resource(":/icons/" + name + ".svg").replace("currentColor", colour));
        for (const int scale : {1, 2, 3}) {
            QPixmap pixmap(renderer.defaultSize() * scale);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            renderer.render(&painter);
            painter.end();
            icon.addPixmap(pixmap, QIcon::Normal, state);
        }
    }
    return icon;
}

} // namespace sluice::ui

#pragma once

#include <QJsonDocument>
#include <QStringList>

#include <optional>

/// Results go to standard output; progress and messages to standard error. Control characters from a file never
/// reach the terminal.
namespace sluice::cli {

void print(const QString &text);
void printJson(const QJsonDocument &json);
void say(const QString &message);
std::optional<QString> askPassword(bool lastWasWrong);

/// Lines whose cells line up. Those in the columns `rightAligned` are numbers.
QString alignedTable(const QList<QStringList> &rows, const QList<int> &rightAligned = {});

/// One line that is redrawn in place, where standard error is a terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(std::optional<double> fraction, const QString &text);
    void clear();

private:
    bool m_isShown = false;
};

} // namespace sluice::cli

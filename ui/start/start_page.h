#pragma once

#include <QWidget>

class QFrame;
class QPushButton;

namespace sluice::ui {

class Banner;

class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

    void setDragActive(bool active);

signals:
    void fileWanted();
    void folderWanted();
    void sampleReady(const QString &path);

private:
    void makeSample();

    QFrame *m_dropZone;
    QPushButton *m_sample;
    Banner *m_banner;
};

} // namespace sluice::ui

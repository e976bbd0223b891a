#include "recipe/flow_view.h"

#include "base/language.h"
#include "base/units.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

#include <QButtonGroup>
#include <QPainter>
#include <QPainterPath>

namespace sluice::ui {
namespace {

using StepKind = StepReport::Kind;

constexpr int layerCount = 4;
constexpr int gapBetweenLayers = 44;
constexpr int gapBetweenBoxes = 6;

QColor colourOf(StepKind kind)
{
    return kind == StepKind::Output
               ? themeColour("accent")
               : QColor(std::array<QRgb, 3>{0xb9773c, 0x94a3ad, 0xd9a514}.at(static_cast<size_t>(kind)));
}

} // namespace

class FlowView::Box : public QAbstractButton {
public:
    using QAbstractButton::QAbstractButton;

    const StepReport &step() const { return m_step; }
    bool isTable() const { return m_step.kind == StepKind::Silver || m_step.kind == StepKind::Gold; }

    void setStep(StepReport step)
    {
        m_step = std::move(step);
        const bool isRunning = m_step.state == StepReport::State::Running;
        QStringList facts{m_step.rows > 0 || (m_step.rows == 0 && !isRunning) ? formatRows(m_step.rows)
                          : isRunning                                         ? FlowView::tr("Running…")
                          : m_step.kind == StepKind::Source                   ? FlowView::tr("Read when it runs")
                                                                              : FlowView::tr("Not run yet")};
        if (const qint64 leftOut = m_step.duplicates + m_step.quarantined() + m_step.rejected; leftOut > 0)
            facts << FlowView::tr("%1 set aside").arg(formatCount(leftOut));
        else if (m_step.state == StepReport::State::Done && m_step.seconds > 0)
            facts << formatDuration(m_step.seconds);
        setText(dotted(facts));
        setObjectName("step:" + m_step.title());
        setAccessibleName(m_step.layerTitle() + ": " + m_step.title());
        setAccessibleDescription(text());
        setToolTip(plainToolTip((m_step.name + '\n' + translated(m_step.how) + '\n'
                                 + (m_step.state == StepReport::State::Done ? m_step.remark() : QString()))
                                    .trimmed()));
        setCheckable(isTable());
        setFocusPolicy(isTable() ? Qt::StrongFocus : Qt::NoFocus);
        setCursor(isTable() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isMarked = isChecked() || hasFocus() || m_step.state == StepReport::State::Running;
        painter.setPen(QPen(themeColour(isMarked ? "accent" : "outline"), hasFocus() ? 2 : 1));
        painter.setBrush(themeColour(isChecked()                                  ? "tint"
                                     : m_step.state == StepReport::State::Running ? "warning"
                                                                                  : "surface"));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(m_step.kind));
        painter.drawRoundedRect(QRectF(7, 8, 4, height() - 16), 2, 2);
        const QRect inside = rect().adjusted(19, 5, -8, -5);
        painter.setPen(themeColour(m_step.quarantined() + m_step.rejected > 0 ? "danger" : "quiet"));
        painter.drawText(inside, Qt::AlignBottom, fontMetrics().elidedText(text(), Qt::ElideRight, inside.width()));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(themeColour("text"));
        painter.drawText(inside, Qt::AlignTop,
                         painter.fontMetrics().elidedText(m_step.title(), Qt::ElideMiddle, inside.width()));
    }

private:
    StepReport m_step;
};

class FlowView::Canvas : public QWidget {
public:
    QList<Box *> boxes;

    void arrange()
    {
        std::array<int, layerCount> tops{};
        const int boxHeight = 2 * fontMetrics().height() + 12;
        for (Box *box : std::as_const(boxes)) {
            const auto layer = static_cast<int>(box->step().kind);
            box->setGeometry(leftOf(layer), headingHeight() + tops.at(layer), boxWidth(), boxHeight);
            tops.at(layer) += boxHeight + gapBetweenBoxes;
        }
        setMinimumHeight(headingHeight() + *std::max_element(tops.begin(), tops.end()));
        update();
    }

protected:
    void resizeEvent(QResizeEvent * /*event*/) override { arrange(); }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(themeColour("quiet"));
        const QStringList headings{FlowView::tr("Bronze: as written"), FlowView::tr("Silver: cleaned"),
                                   FlowView::tr("Gold: joined and summed"), FlowView::tr("Outputs")};
        for (int layer = 0; layer < layerCount; ++layer)
            painter.drawText(QRect(leftOf(layer) + 2, 0, boxWidth(), headingHeight()), headings[layer]);
        for (const Box *to : std::as_const(boxes)) {
            for (const Box *from : std::as_const(boxes)) {
                const bool fills = from->step().kind == StepKind::Source && to->step().kind == StepKind::Silver
                                   && from->step().reads.contains(to->step().name);
                if (fills
                    || (to->step().kind >= StepKind::Gold && from->isTable()
                        && to->step().reads.contains(from->step().name)))
                    drawLink(painter, *from, *to);
            }
        }
    }

private:
    int headingHeight() const { return fontMetrics().height() + 5; }
    int boxWidth() const { return (width() - (layerCount - 1) * gapBetweenLayers) / layerCount; }
    int leftOf(int layer) const { return layer * (boxWidth() + gapBetweenLayers); }

    /// One that skips a column runs between the boxes of that, so that it does not seem to come from one of them.
    void drawLink(QPainter &painter, const Box &from, const Box &to) const
    {
        const bool isBeside = from.step().kind == to.step().kind;
        QPainterPath path(QPointF(isBeside ? from.x() : from.geometry().right(), from.geometry().center().y()));
        const auto curveTo = [&](QPointF end) {
            const double bend = isBeside ? -gapBetweenLayers / 2.0 : gapBetweenLayers / 2.0;
            path.cubicTo(path.currentPosition() + QPointF(bend, 0), end - QPointF(std::abs(bend), 0), end);
        };
        if (static_cast<int>(to.step().kind) - static_cast<int>(from.step().kind) > 1) {
            const bool hasGold = std::any_of(boxes.begin(), boxes.end(),
                                             [](const Box *box) { return box->step().kind == StepKind::Gold; });
            const double level =
                hasGold ? from.geometry().bottom() + gapBetweenBoxes / 2.0 : from.geometry().center().y();
            curveTo({static_cast<double>(leftOf(2)), level});
            path.lineTo(leftOf(2) + boxWidth(), level);
        }
        curveTo(QPointF(to.x() + 1, to.geometry().center().y()));
        painter.strokePath(path, QPen(themeColour(from.isChecked() || to.isChecked() ? "accent" : "outline"), 1.5));
    }
};

FlowView::FlowView()
    : m_canvas(new Canvas)
    , m_group(new QButtonGroup(this))
{
    setObjectName("flow");
    setAccessibleName(tr("The steps of the recipe"));
    m_canvas->setObjectName("scrolled");
    setWidget(m_canvas);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    connect(m_group, &QButtonGroup::buttonClicked, this, [this](const QAbstractButton *button) {
        if (const auto *box = static_cast<const Box *>(button); box->isTable()) {
            choose(box->step().name);
            emit chosen(m_chosen);
        }
    });
}

void FlowView::setSteps(std::vector<StepReport> steps)
{
    StepReport earlier{.name = tr("Earlier loads"), .state = StepReport::State::Done};
    for (const StepReport &table : steps) {
        const auto fills = [&](const StepReport &source) {
            return source.kind == StepKind::Source && source.reads.contains(table.name);
        };
        if (table.kind == StepKind::Silver && std::none_of(steps.begin(), steps.end(), fills)) {
            earlier.reads << table.name;
            earlier.rows += table.bronzeRows;
        }
    }
    if (!earlier.reads.isEmpty())
        steps.insert(steps.begin(), earlier);
    QList<Box *> &boxes = m_canvas->boxes;
    while (boxes.size() > std::ssize(steps))
        delete boxes.takeLast();
    for (qsizetype index = 0; const StepReport &step : steps) {
        if (index == boxes.size()) {
            m_group->addButton(boxes.emplace_back(new Box(m_canvas)));
            boxes.last()->show();
        }
        boxes[index++]->setStep(step);
    }
    m_canvas->arrange();
    choose(m_chosen);
}

void FlowView::choose(const QString &table)
{
    m_chosen = table;
    for (Box *box : std::as_const(m_canvas->boxes)) {
        if (box->isTable() && box->step().name == table)
            box->setChecked(true);
    }
    m_canvas->update();
}

} // namespace sluice::ui

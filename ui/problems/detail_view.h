#pragma once

#include "models/views/details/detail.h"

#include <QScrollArea>

namespace saltlift {

/// Shows Details as plain text, with real buttons.
class DetailView : public QScrollArea
{
    Q_OBJECT

public:
    DetailView(const QString &name, const QString &accessibleName);

    /// Keeps the scrolling while the subject stays the same.
    void setDetails(const QString &subject, const Details &details);

signals:
    void chosen(std::optional<saltlift::Choice> choice);

private:
    QWidget *makeWidget(const Detail &detail);

    QString m_subject;
    Details m_details;
};

} // namespace saltlift

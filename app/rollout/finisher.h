#pragma once

#include "app/rollout/run_context.h"

namespace saltlift {

/// The end of a run: puts minimum_auth_version back, and proves every host once more.
class Finisher : public QObject
{
public:
    Finisher(RunContext &run, QObject *parent, Then done);
    void begin();

private:
    void findStragglers();
    void askAboutStragglers(const QStringList &stragglers);
    void awaitDecision();
    void restoreAuthVersion();
    void proveAgain();
    void note(const QString &host, const QString &text);

    RunContext &m_run;
    Then m_done;
    QStringList m_lowered; ///< The masters on which the setting is still lowered.
    qsizetype m_proving = 0;
    QDateTime m_lapse; ///< When the first of them puts it back by itself.
};

} // namespace saltlift

#pragma once

#include "app/rollout/rechecker.h"

namespace saltlift {

/// The end of a run: puts minimum_auth_version back, proves every host once more, and removes the masters' baselines.
class Finisher : public QObject
{
public:
    Finisher(RunContext &run, Rechecker &rechecker, QObject *parent, Then done);
    void begin();

private:
    void findStragglers();
    QStringList stragglersOf(const QString &master, const Result<Answers, QString> &answers);
    void askAboutStragglers(const QStringList &stragglers);
    void awaitDecision();
    void restoreAuthVersion();
    void proveAgain();
    void forgetBaselines();
    void note(const QString &host, const QString &text);

    RunContext &m_run;
    Rechecker &m_rechecker;
    Then m_done;
    QStringList m_lowered; ///< The masters on which the setting is still lowered.
    QDateTime m_lapse;     ///< When the first of them puts it back by itself.
};

} // namespace saltlift

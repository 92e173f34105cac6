#pragma once

#include "models/change/workflow.h"
#include "models/options/option_table.h"
#include "models/views/hosts/fleet_summary.h"
#include "ui/widgets/bound_form.h"

namespace saltlift {

/// The hosts that a plan can be made for.
struct PlanScope {
    QStringList fleet;
    QStringList shown;
    QStringList selected;
    TargetChoices targets;
    bool choosesHosts = false; ///< Also offers the version. A retry and a roll back have both fixed.
};

/// Every option of a plan. Only the hosts, the version and the ticket are in view at first.
class PlanForm : public BoundForm
{
    Q_OBJECT

public:
    /// A retry, a roll back or a repair has no scope, and nothing to choose about hosts or versions.
    PlanForm(ChangeRequest initial, PlanScope scope);

    Result<ChangeRequest> request();
    /// A form for the same hosts, with other options.
    PlanForm *with(const PlanOptions &options) const;
    /// `wave` is a Wave::number.
    void move(const QStringList &hosts, int wave);
    void setLeftOut(const QStringList &hosts, bool out);

signals:
    /// A choice was made in one step, so there is no more typing to wait for.
    void settled();

private:
    void addHosts();
    std::optional<Error> chooseHosts(const QString &expression);
    void beginOptionSection(OptionSection section);
    template <typename T>
    void addField(const Option &option, T &value);
    void addField(const Option &option, QString &value);
    void addField(const Option &option, QMap<Family, QString> &value);
    void addField(const Option &option, QMap<Role, QStringList> &value);
    void addField(const Option &option, Stragglers &value);
    void addField(const Option &option, Rehearse &value);
    /// `words` are in the order of the enum's values.
    template <typename E>
    void addEnum(const Option &option, E &value, const QStringList &words);
    void addField(const Option &option, QList<NamedWave> &value);
    void addField(const Option &option, QMap<QString, QStringList> &value);

    ChangeRequest m_request;
    PlanScope m_scope;
    QStringList m_givenHosts;
    // Fields need values with stable addresses, and the options must have no empty entries, so these are kept apart.
    std::map<Family, QString> m_familyTargets;
    std::map<Role, QStringList> m_extraPackages;
};

} // namespace saltlift

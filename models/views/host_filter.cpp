#include "models/views/host_filter.h"

namespace saltlift {

HostFilter HostFilter::fromKey(const QString &key)
{
    return {static_cast<Kind>(key.section(':', 0, 0).toInt()), key.section(':', 1)};
}

bool HostFilter::accepts(const HostTableModel &model, const HostRow &row) const
{
    if (kind == Kind::InRun || kind == Kind::Working || kind == Kind::NotDone) {
        const HostRun *host = model.hostRun(row);
        if (!host || kind == Kind::InRun)
            return host != nullptr;
        return kind == Kind::Working ? !host->result && host->phase != Phase::Waiting
                                     : host->result && !isSuccess(host->result->outcome);
    }
    if (!row.inFleet)
        return false;
    switch (kind) {
    case Kind::Attention: return row.record.isFlagged();
    case Kind::Upgradable: return row.upgradable;
    case Kind::Unreachable: return row.unreachable;
    case Kind::Master: return row.record.masters.contains(name);
    case Kind::Group: return row.record.host.groups.contains(name);
    case Kind::Release: return row.release == name;
    default: return true;
    }
}

} // namespace saltlift

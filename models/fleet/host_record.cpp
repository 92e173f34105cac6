#include "models/fleet/host_record.h"

#include "models/base/tr.h"

#include <QHash>

#include <algorithm>

namespace saltlift {

namespace {

// The grains os and os_family, as Salt spells them, by the ID of os-release.
std::pair<QString, QString> osGrains(const QString &id)
{
    static const QHash<QString, std::pair<QString, QString>> known{
        {"debian", {"Debian", "Debian"}}, {"ubuntu", {"Ubuntu", "Debian"}},       {"rhel", {"RedHat", "RedHat"}},
        {"centos", {"CentOS", "RedHat"}}, {"rocky", {"Rocky", "RedHat"}},         {"fedora", {"Fedora", "RedHat"}},
        {"amzn", {"Amazon", "RedHat"}},   {"almalinux", {"AlmaLinux", "RedHat"}}, {"ol", {"OEL", "RedHat"}},
        {"sles", {"SUSE", "Suse"}},       {"opensuse-leap", {"SUSE", "Suse"}}};
    return known.value(id, {id, id});
}

} // namespace

bool HostRecord::has(const FindingId &id) const
{
    return std::ranges::find(findings, id, &Finding::id) != findings.end();
}

bool HostRecord::has(Severity severity) const
{
    return std::ranges::find(findings, severity, &Finding::severity) != findings.end();
}

Version HostRecord::candidate() const
{
    return facts() && facts()->core() ? facts()->core()->candidate : Version();
}

Host HostRecord::withGrains() const
{
    Host result = host;
    if (!facts())
        return result;
    const auto [os, family] = osGrains(facts()->osId);
    const auto add = [&result](const QString &name, const QString &value) {
        if (!value.isEmpty() && !result.grains.contains(name))
            result.grains.insert(name, {value});
    };
    add("os", os);
    add("os_family", family);
    add("osrelease", facts()->osRelease);
    add("cpuarch", facts()->architecture);
    add("id", facts()->minionId);
    if (const auto release = facts()->installed().release())
        result.grains.insert("saltversion", {release->toString()});
    return result;
}

QString diagnosis(const HostRecord &record)
{
    QStringList lines{QStringLiteral("%1 (%2)").arg(record.host.name, record.host.address),
                      Tr::tr("Scanned: %1").arg(record.seen.time.toString(Qt::ISODate))};
    if (const Facts *facts = record.facts()) {
        lines << facts->osName;
        for (const Package &package : facts->packages)
            lines << QStringLiteral("%1 %2 %3").arg(package.status, package.name, package.version.text());
        for (const Unit &unit : facts->units)
            lines << QStringLiteral("%1: %2, %3").arg(unit.name, idOf(unit.activity), idOf(unit.enablement));
    }
    for (const Finding &finding : record.findings) {
        lines << QString()
              << QStringLiteral("[%1] %2: %3").arg(idOf(finding.severity), idOf(finding.id), finding.summary.text());
        for (const QString &line : finding.evidence.text().split('\n', Qt::SkipEmptyParts))
            lines << "    " + line;
        if (!finding.advice.isEmpty())
            lines << finding.advice.text();
    }
    return lines.join('\n') + '\n';
}

} // namespace saltlift

#include "models/views/details/cause_details.h"

#include "models/base/text.h"
#include "models/base/tr.h"

namespace saltlift {

Details causeDetails(const CauseGroup &group, const std::function<const HostRecord *(const QString &)> &find)
{
    struct Variant {
        const Repair *repair;
        PackageManager manager;
        QStringList hosts;
    };
    constexpr qsizetype mostAdvice = 3;
    const Cause &cause = group.cause;
    QList<Variant> variants;
    QStringList advice;
    QStringList otherPackages;
    for (const QString &name : group.hosts) {
        const HostRecord *record = find(name);
        if (!record || idOf(record->findings.value(0).id) != cause.id)
            continue;
        const Repair *repair = repairOf(*record, cause.choice);
        const Finding &finding = record->findings.first();
        const QString text = cause.choice ? std::ranges::find(record->offers, *cause.choice, &Offer::choice)->price
                             : repair     ? QString()
                                          : QString(finding.summary.text() + ' ' + finding.advice.text());
        if (advice.size() < mostAdvice && !advice.contains(text))
            advice << text;
        if (!repair)
            continue;
        otherPackages << repair->otherPackages;
        const PackageManager manager = record->facts()->manager;
        const auto same = std::ranges::find_if(variants, [&](const Variant &other) {
            return other.repair->steps == repair->steps && other.manager == manager;
        });
        (same == variants.end() ? variants.emplaceBack(Variant{repair, manager}) : *same).hosts << name;
    }
    otherPackages.removeDuplicates();

    Details details;
    addDetail(details, Detail::Kind::Heading, headlineOf(group));
    addDetail(details, Detail::Kind::Line, cause.action, markOf(cause.severity));
    for (const QString &text : std::as_const(advice))
        addDetail(details, Detail::Kind::Aside, text);
    addOtherPackagesWarning(details, otherPackages);
    for (const Variant &variant : std::as_const(variants)) {
        addDetail(details, Detail::Kind::Aside,
                  variants.size() > 1 ? Tr::tr("On %1:").arg(someOf(variant.hosts, 3)) : QString());
        addDetail(details, Detail::Kind::Code, stepList(variant.repair->steps, variant.manager));
    }
    return details;
}

} // namespace saltlift

#include "models/rehearsal/coverage.h"

#include "models/base/text.h"
#include "models/base/tr.h"

#include <numeric>

namespace saltlift {

namespace {

bool takesOnlyRendering(const QString &why)
{
    return why == u"computed-name" || why == u"python";
}

} // namespace

void Coverage::add(const Rehearsal &rehearsal)
{
    if (!rehearsal.estate.isEmpty())
        m_estates[rehearsal.estate] = std::max(m_estates.value(rehearsal.estate), rehearsal.files);
    m_mostFiles = std::max(m_mostFiles, rehearsal.files);
    m_unlisted =
        std::max(m_unlisted, rehearsal.files - rehearsal.checked - static_cast<int>(rehearsal.notChecked.size()));
    for (const QString &file : rehearsal.rendered)
        m_rendered << file;
    for (const UncheckedFile &file : rehearsal.notChecked) {
        if (!takesOnlyRendering(file.why) || !m_notChecked.contains(file.file))
            m_notChecked.insert(file.file, file.why);
    }
}

int Coverage::files() const
{
    return std::max({std::accumulate(m_estates.begin(), m_estates.end(), 0), m_mostFiles,
                     m_unlisted + static_cast<int>(m_notChecked.size())});
}

int Coverage::checked() const
{
    return files() - m_unlisted - static_cast<int>(notChecked().size());
}

QList<UncheckedFile> Coverage::notChecked() const
{
    QList<UncheckedFile> files;
    for (const auto &[file, why] : m_notChecked.asKeyValueRange()) {
        if (!takesOnlyRendering(why) || !m_rendered.contains(file))
            files << UncheckedFile{file, why};
    }
    return files;
}

QString Coverage::sentence() const
{
    constexpr qsizetype most = 3;
    if (files() == 0)
        return {};
    const QString count = (hasEstate() ? Tr::tr("%1 of %n file(s) checked.", nullptr, files())
                                       : Tr::tr("%1 of the host's %n file(s) checked.", nullptr, files()))
                              .arg(checked());
    QStringList named;
    for (const UncheckedFile &file : notChecked())
        named << Tr::tr("%1 (%2)").arg(file.file, whyNotChecked(file));
    return named.isEmpty() ? count : count + ' ' + Tr::tr("Not checked: %1.").arg(someOf(named, most));
}

Coverage coverageOf(const Rehearsal &rehearsal)
{
    Coverage coverage;
    coverage.add(rehearsal);
    return coverage;
}

QString whyNotChecked(const UncheckedFile &file)
{
    const QHash<QString, QString> reasons{{"broken", Tr::tr("it does not render under the installed Salt")},
                                          {"sandboxed", Tr::tr("the sandbox refused it something")},
                                          {"computed-name", Tr::tr("it computes the name of a state or a function")},
                                          {"python", Tr::tr("it is in Python, and no host has run it")},
                                          {"renderer", Tr::tr("Saltlift cannot read what its renderer takes")},
                                          {"unreadable", Tr::tr("it cannot be read or parsed")},
                                          {"too-large", Tr::tr("it is larger than 1 MB")},
                                          {"remote", Tr::tr("one of its templates comes from a URL")}};
    return reasons.value(file.why, file.why);
}

} // namespace saltlift

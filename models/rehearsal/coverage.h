#pragma once

#include "models/rehearsal/rehearsal.h"

#include <QMap>
#include <QSet>

namespace saltlift {

/// The files that the rehearsals of some hosts have checked, and those that they have not.
class Coverage
{
public:
    void add(const Rehearsal &rehearsal);

    /// Whether a master has checked the files of its file server and its pillar.
    bool hasMasterFiles() const { return !m_estates.isEmpty(); }
    /// The number of files on the masters, or else on the host with the most. Zero for a result of an earlier Saltlift.
    int files() const;
    int checked() const;
    QList<UncheckedFile> notChecked() const;
    /// Such as "212 of 215 files checked. Not checked: …", with the first few of those. Empty if nothing is known.
    Message sentence() const;

private:
    QMap<QString, int> m_estates;
    QMap<QString, QString> m_notChecked;
    QSet<QString> m_rendered;
    int m_mostFiles = 0;
    int m_unlisted = 0; ///< Unchecked files with no name, since a host lists only a limited number.
};

Coverage coverageOf(const Rehearsal &rehearsal);
Message whyNotChecked(const UncheckedFile &file);

} // namespace saltlift

#include "models/rehearsal/state_causes.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/host/salt/salt_extensions.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace saltlift {

namespace {

bool isAboutAModule(const StateCause &cause)
{
    return !cause.id.startsWith(u"requisite-") && (cause.id.endsWith(u"-missing") || cause.id.endsWith(u"-unloadable"));
}

// The subject is the module, or the function if the module still exists.
QString subjectOf(const StateCause &cause)
{
    return isAboutAModule(cause) && cause.detail != u"function" ? cause.what.section('.', 0, 0) : cause.what;
}

// Earlier releases stored the line as the detail.
int lineOf(const StateCause &cause)
{
    return cause.line > 0 || cause.id == u"too-slow" ? cause.line : cause.detail.toInt();
}

QString placeOf(const StateCause &cause)
{
    return lineOf(cause) > 0 ? cause.where + ':' + QString::number(lineOf(cause)) : cause.where;
}

QString subjectAndFile(const StateCause &cause)
{
    return subjectOf(cause) + '\t' + cause.where;
}

bool titleNamesThePlace(const StateCause &cause)
{
    return cause.where.isEmpty() || cause.where == cause.what ||
           (cause.id.startsWith(u"pillar-") && cause.id != u"pillar-masked" && cause.where == u"pillar");
}

Message kindOfModule(const StateCause &cause)
{
    const QHash<QString, Message> kinds{{"states", MESSAGE("module-state", "state module")},
                                        {"modules", MESSAGE("module-execution", "execution module")},
                                        {"pillar", MESSAGE("module-pillar", "external pillar")},
                                        {"fileserver", MESSAGE("module-file-server", "file server back end")},
                                        {"returners", MESSAGE("module-returner", "returner")},
                                        {"engines", MESSAGE("module-engine", "engine")},
                                        {"beacons", MESSAGE("module-beacon", "beacon")},
                                        {"auth", MESSAGE("module-auth", "authentication")},
                                        {"runners", MESSAGE("module-runner", "runner")},
                                        {"renderers", MESSAGE("module-renderer", "renderer")},
                                        {"serializers", MESSAGE("module-serializer", "serializer")},
                                        {"grains", MESSAGE("module-grains", "grains module")},
                                        {"output", MESSAGE("module-outputter", "outputter")}};
    return cause.detail == u"function" ? MESSAGE("module-function", "function")
                                       : kinds.value(folderOf(cause), folderOf(cause));
}

Message whyNotRehearsed(const StateCause &cause)
{
    if (cause.id == u"sandboxed") {
        const QHash<QString, Message> needs{{"write", MESSAGE("needs-write", "to write a file")},
                                            {"privilege", MESSAGE("needs-privilege", "a privilege or a device")},
                                            {"master", MESSAGE("needs-master", "to send something to the master")},
                                            {"", MESSAGE("needs-write-or-daemon", "to write, or to reach a daemon")}};
        const QString need = lineOf(cause) > 0 && cause.line == 0 ? QString() : cause.detail;
        return MESSAGE("sandbox-refused", "%1 needs %2, which the sandbox refused")
            .arg(cause.what, needs.value(need, need));
    }
    if (cause.id == u"no-sandbox")
        return MESSAGE("no-sandbox", "The host cannot make a sandbox (%1)").arg(cause.detail);
    if (cause.id == u"no-master")
        return MESSAGE("rehearsal-got-no-pillar", "Salt could not sign in to the master, or got no pillar");
    if (cause.id == u"too-slow")
        return MESSAGE("compile-too-slow", "Compiling took more than %1 s").arg(cause.detail);
    if (cause.id == u"salt-failed")
        return MESSAGE("salt-failed", "Salt stopped with an error (%1)").arg(cause.detail);
    if (cause.id == u"no-sign-in")
        return MESSAGE("target-did-not-sign-in",
                       "The target could not sign in to the master, and compiled what the installed Salt had fetched");
    const QString why = cause.detail.endsWith('.') ? cause.detail.chopped(1) : cause.detail;
    return MESSAGE("not-rehearsed", "Not rehearsed: %1")
        .arg(!cause.why.isEmpty() ? cause.why
             : why.isEmpty()      ? cause.id
                                  : why);
}

Message titleOf(const StateCause &cause, const Version &to)
{
    const bool before = cause.effect == Effect::Before;
    const QString subject = subjectOf(cause);
    const Message release = to.release() ? to.release()->toString() : to.text();
    const Message under = before ? MESSAGE("installed-salt", "the installed Salt") : release;
    if (isAboutAModule(cause) && cause.id.endsWith(u"-missing")) {
        return before
                   ? MESSAGE("module-already-missing", "%1 (%2) is already missing").arg(subject, kindOfModule(cause))
               : cause.hint.isEmpty()
                   ? MESSAGE("module-gone", "%1 (%2) is gone in %3").arg(subject, kindOfModule(cause), release)
                   : MESSAGE("module-file-gone", "%1 (%2), which has %3, is gone in %4")
                         .arg(cause.hint, kindOfModule(cause), cause.what, release);
    }
    if (cause.id.endsWith(u"-unloadable"))
        return MESSAGE("module-unloadable", "%1 (%2) does not load under %3").arg(subject, kindOfModule(cause), under);
    if (cause.id == u"argument-needed")
        return MESSAGE("argument-needed", "%1 needs the argument %2 under %3").arg(subject, cause.detail, under);
    if (cause.id == u"order-differs")
        return MESSAGE("order-differs", "Under %1, the state at %2 runs after the one at %3, and no longer before it")
            .arg(under, placeOf(cause), cause.hint);
    if (cause.id == u"argument-refused")
        return MESSAGE("argument-refused", "%1 does not take the argument %2 under %3")
            .arg(subject, cause.detail, under);
    if (cause.id == u"argument-ignored")
        return MESSAGE("argument-ignored", "%1 ignores the argument %2 under %3").arg(subject, cause.detail, under);
    if (cause.id == u"pillar-masked" && cause.detail == u"text")
        return MESSAGE("pillar-masked-as-text",
                       "A list or a dictionary from pillar turns into ********** as text under %1")
            .arg(under);
    if (cause.id == u"pillar-masked" && cause.detail == u"type")
        return MESSAGE("pillar-masked-type",
                       "%1 fails under %2, since it sees ********** for a number or a truth value")
            .arg(subject, under);
    if (cause.id == u"module-broken") {
        return (cause.effect == Effect::Note
                    ? MESSAGE("unused-module-broken", "The custom module %1, which no state uses, fails at %2 under %3")
                    : MESSAGE("module-broken", "The custom module %1 fails at %2 under %3"))
            .arg(subject, cause.detail, under);
    }
    const QHash<QString, Message> forms{
        {"render-failed", MESSAGE("render-failed", "%1 does not render under %2")},
        {"compile-failed", MESSAGE("compile-failed", "%1 does not compile under %2")},
        {"requisite-cycle",
         MESSAGE("requisite-cycle", "The requisite \"%1\" makes a cycle, for which %2 refuses all states")},
        {"requisite-missing",
         MESSAGE("requisite-missing", "The requisite \"%1\" names no state, for which %2 refuses all states")},
        {"pillar-masked", MESSAGE("pillar-masked", "%1 gives ********** in place of the value under %2")},
        {"filter-differs",
         MESSAGE("filter-differs", "Under %2, a match of %1 without groups is true, and no longer empty")},
        {"pillar-failed", MESSAGE("render-failed", "%1 does not render under %2")},
        {"test-failed", MESSAGE("test-run-failed", "%1 fails a test run under %2")},
        {"settings-refused", MESSAGE("settings-refused", "The settings of the %1 are refused by %2")},
        {"pillar-lost", MESSAGE("pillar-key-lost", "The pillar key %1 is lost under %2")},
        {"pillar-differs", MESSAGE("pillar-value-differs", "The pillar key %1 has another value under %2")},
        {"states-differ", MESSAGE("states-differ", "%1 renders differently under %2")}};
    if (!forms.contains(cause.id))
        return whyNotRehearsed(cause);
    const Message title = forms.value(cause.id).arg(subject, under);
    return titleNamesThePlace(cause) && lineOf(cause) > 0
               ? MESSAGE("with-line", "%1, at line %2").arg(title).arg(lineOf(cause))
               : title;
}

Message withFiles(const Message &title, const StateCause &cause, const QStringList &places)
{
    const bool used = isAboutAModule(cause) && !cause.id.startsWith(u"plugin-");
    const Message text = titleNamesThePlace(cause)
                             ? title
                             : (used ? MESSAGE("with-users", "%1: used by %2") : MESSAGE("with-files", "%1: in %2"))
                                   .arg(title, listOf(places, 3));
    return cause.runBy.isEmpty() ? text : MESSAGE("with-runner", "%1 (run by %2)").arg(text, cause.runBy);
}

Message remedyForLostModule(const StateCause &cause)
{
    if (cause.detail == u"function")
        return MESSAGE("find-replacement-function",
                       "The module is still there. Look in its documentation for what replaces the function.");
    const QString folder = folderOf(cause);
    if (const QString extension = extensionWith(folder, subjectOf(cause)); !extension.isEmpty())
        return MESSAGE("install-extension",
                       "The extension %1 provides it. Add it to the plan (--install-extension %1).")
            .arg(extension);
    return MESSAGE("write-fix",
                   "No extension is known to provide it. \"Write the fix\" (rehearse --write-fix FOLDER) gathers it "
                   "from the installed Salt, for _%1/ in the file server.")
        .arg(folder);
}

Message remedyForArgument(const StateCause &cause)
{
    if (cause.id == u"argument-needed")
        return MESSAGE("add-argument", "Add the argument to the state.");
    return cause.hint.isEmpty()
               ? MESSAGE("remove-argument", "Remove the argument. The new version has none that is like it.")
               : MESSAGE("rename-argument", "The argument is probably called %1 now.").arg(cause.hint);
}

QString commandToSeeError(const StateCause &cause)
{
    static const QRegularExpression stateFile(QStringLiteral(R"(\A(?:([\w-]+):)?([\w][\w/-]*?)(?:/init)?\.sls\z)"));
    const QRegularExpressionMatch file = stateFile.match(cause.where);
    if (cause.id == u"pillar-failed")
        return QStringLiteral("salt-call pillar.get _errors");
    // A file that something else runs is not in the highstate, so the command must name it.
    if (cause.runBy.isEmpty() || !file.hasMatch())
        return QStringLiteral("salt-call state.apply test=True");
    return "salt-call state.apply " + file.captured(2).replace('/', '.') +
           (file.captured(1).isEmpty() ? QString() : " saltenv=" + file.captured(1)) + " test=True";
}

} // namespace

Message nameOf(RehearsalVerdict verdict)
{
    switch (verdict) {
    case RehearsalVerdict::Sound: return MESSAGE("rehearsal-sound", "Sound");
    case RehearsalVerdict::Differs: return MESSAGE("rehearsal-differs", "Differs");
    case RehearsalVerdict::BrokenBefore: return MESSAGE("rehearsal-broken-before", "Already broken");
    case RehearsalVerdict::Unknown: return MESSAGE("rehearsal-unknown", "No verdict");
    case RehearsalVerdict::Breaks: return MESSAGE("rehearsal-breaks", "Would break");
    }
    return {};
}

RehearsalVerdict verdictOf(Effect effect)
{
    return Rehearsal{true, {{effect}}}.verdict();
}

Message nameOf(Effect effect)
{
    return effect == Effect::Note      ? MESSAGE("effect-note", "Note")
           : effect == Effect::Warning ? MESSAGE("effect-warning", "Would break if run")
                                       : nameOf(verdictOf(effect));
}

bool isLostModule(const StateCause &cause)
{
    return cause.id.endsWith(u"-missing") && isAboutAModule(cause) && cause.detail != u"function" &&
           cause.effect != Effect::Before;
}

QString folderOf(const StateCause &cause)
{
    return cause.id.startsWith(u"state-") ? "states" : cause.id.startsWith(u"plugin-") ? cause.detail : "modules";
}

QString keyOf(const StateCause &cause)
{
    return QStringList{idOf(cause.effect), cause.id, subjectOf(cause), cause.detail, cause.hint, cause.runBy}.join(
        '\t');
}

Message describe(const StateCause &cause, const Version &to)
{
    return withFiles(titleOf(cause, to), cause, {placeOf(cause)}) + (cause.why.isEmpty() ? "." : "");
}

Message describe(const QList<StateCause> &causes, const Version &to)
{
    constexpr qsizetype most = 3;
    Messages all;
    for (const StateCause &cause : causes)
        all << describe(cause, to);
    const Messages sentences = distinct(all);
    const qsizetype more = sentences.size() - most;
    return join(sentences.mid(0, most) << (more > 0 ? PLURAL_MESSAGE("and-more-sentences", "And %n more.").count(more)
                                                    : Message()));
}

Message remedyFor(const StateCause &cause)
{
    if (cause.effect == Effect::Before)
        return MESSAGE("see-earlier-error", "The upgrade is not the cause. To see the error, run there: %1")
            .arg(commandToSeeError(cause));
    if (cause.id == u"pillar-masked" && cause.detail == u"text")
        return MESSAGE(
            "avoid-masked-text",
            "From 3008 on, str() and format() mask those. Use json.dumps() or join(), or take single values.");
    if (cause.id == u"pillar-masked" && cause.detail == u"type")
        return MESSAGE("avoid-masked-type", "List those keys under \"present\", or check their types in Jinja.");
    if (cause.id == u"not-rehearsed" && cause.detail.contains(u"No matching distribution"))
        return MESSAGE(
            "bring-wheels",
            "The host's pip cannot get that package. Bring it, and all that it needs, in a folder (--wheels).");
    if (cause.id.startsWith(u"argument-"))
        return remedyForArgument(cause);
    if (isAboutAModule(cause) && cause.id.endsWith(u"-missing"))
        return remedyForLostModule(cause);
    if (cause.id.endsWith(u"-unloadable"))
        return MESSAGE("add-python-library",
                       "It probably lacks a Python library there. Let the plan reinstall the salt-pip modules "
                       "(--reinstall-pip), or add the library (--install-extension).");
    const Message readOnHost =
        MESSAGE("read-error-on-host",
                "Its error can quote a secret, and so stays on the host. Check the file against the "
                "release notes, or run this on a host that has the new version: salt-call state.apply test=True");
    const Message orOverride =
        MESSAGE("resolve-or-override", "Resolve that and rehearse again, or go on with a reason (--override).");
    const QHash<QString, Message> remedies{
        {"module-broken", MESSAGE("mend-custom-module",
                                  "Change the module so that it loads under both versions, or add the library that it "
                                  "imports (--install-extension).")},
        {"requisite-cycle", MESSAGE("break-requisite-cycle",
                                    "Remove that requisite, or let it name single states. From 3008 on, \"sls:\" also "
                                    "covers the files that the named one includes.")},
        {"filter-differs",
         MESSAGE("compare-with-none", "Compare the result with none, which works alike under both versions.")},
        {"order-differs", MESSAGE("add-requisite", "If the order of the two matters, say so with a requisite.")},
        {"requisite-missing",
         MESSAGE("remove-requisite", "Remove that requisite, or include the file that has the state.")},
        {"pillar-masked",
         MESSAGE("unmask-pillar",
                 "From 3008 on, pillar is masked outside templates. Read the value in a Jinja template or "
                 "from __pillar__, or pass unmask=True once every host has 3008.")},
        {"sandboxed", MESSAGE("move-call-out-of-template",
                              "The result may depend on that call. Move it from the template into a state, or check "
                              "this file by hand and go on with a reason (--override).")},
        {"render-failed", readOnHost},
        {"compile-failed",
         MESSAGE("check-required-states",
                 "Check that the file exists, and that each state which it requires or extends does.")},
        {"pillar-failed", readOnHost},
        {"test-failed", readOnHost},
        {"settings-refused",
         MESSAGE("check-settings", "Check the settings against the release notes. From 3008 on, discovery needs "
                                   "master_finger.")},
        {"pillar-lost",
         MESSAGE("resolve-other-causes", "Resolve the master's other causes first; one of them may provide this key.")},
        {"pillar-differs", MESSAGE("make-pillar-alike",
                                   "A master that serves other pillar fails its proof. Make the key render alike under "
                                   "both versions.")},
        {"states-differ", MESSAGE("check-version-dependence",
                                  "Check that the file is meant to depend on Salt's version or on what it has. With "
                                  "--deep, the cause can also be an onlyif or an unless that ends otherwise.")},
        {"no-sign-in", MESSAGE("rehearsed-again-in-job",
                               "Each host is rehearsed again in its own job, once its master is upgraded.")}};
    return remedies.value(cause.id, orOverride);
}

QString SharedCause::title() const
{
    const QString text = titleOf(cause, to).text();
    return !cause.why.isEmpty() && text.endsWith('.') ? text.chopped(1) : text;
}

QString SharedCause::sentence() const
{
    const auto count = static_cast<int>(hosts.size());
    // A note or a warning can come from a master that has only read the file, and may never run it.
    return (cause.effect <= Effect::Warning ? Tr::tr("%1, found by %n host(s)", nullptr, count)
                                            : Tr::tr("%1, on %n host(s)", nullptr, count))
        .arg(withFiles(title(), cause, places).text());
}

void RehearsalTally::add(const QString &host, const Rehearsal &rehearsal, const Version &to)
{
    ++m_counts.at(static_cast<size_t>(rehearsal.verdict()));
    if (!to.isEmpty() && !m_versions.contains(to.text()))
        m_versions << to.text();
    m_standIns += rehearsal.like.isEmpty() ? 0 : 1;
    m_coverage.add(rehearsal);
    m_withFix |= rehearsal.withFix;
    for (const StateCause &cause : rehearsal.causes) {
        if (cause.effect <= Effect::Warning) {
            m_minorCauses << MinorCause{host, cause, to};
        } else {
            m_groups.add(host, cause, to);
            m_subjectsOfMajorCauses << subjectAndFile(cause);
        }
    }
}

void RehearsalTally::Groups::add(const QString &host, const StateCause &cause, const Version &to)
{
    const QString key = keyOf(cause) + cause.why.text();
    if (!indexes.contains(key)) {
        indexes.insert(key, causes.size());
        causes << SharedCause{cause, to};
    }
    SharedCause &shared = causes[indexes.value(key)];
    if (shared.hosts.isEmpty() || shared.hosts.last() != host)
        shared.hosts << host;
    const auto addOnce = [](QStringList &list, const QString &text) {
        if (!text.isEmpty() && !list.contains(text))
            list << text;
    };
    addOnce(shared.files, cause.where);
    addOnce(shared.places, placeOf(cause));
    addOnce(shared.subjects, cause.what);
}

QList<RehearsalTally::MinorCause> RehearsalTally::minorCauses() const
{
    QList<MinorCause> left = m_minorCauses;
    left.removeIf(
        [this](const MinorCause &minor) { return m_subjectsOfMajorCauses.contains(subjectAndFile(minor.cause)); });
    return left;
}

QList<SharedCause> RehearsalTally::causes() const
{
    Groups groups = m_groups;
    for (const MinorCause &minor : minorCauses())
        groups.add(minor.host, minor.cause, minor.to);
    QList<SharedCause> sorted = groups.causes;
    std::ranges::stable_sort(sorted, std::greater(), [](const SharedCause &shared) {
        return std::pair(shared.cause.effect, shared.hosts.size());
    });
    return sorted;
}

int RehearsalTally::hosts() const
{
    return std::accumulate(m_counts.begin(), m_counts.end(), 0);
}

RehearsalVerdict RehearsalTally::worst() const
{
    RehearsalVerdict worst = RehearsalVerdict::Sound;
    for (size_t index = 0; index < m_counts.size(); ++index)
        worst = m_counts.at(index) > 0 ? static_cast<RehearsalVerdict>(index) : worst;
    return worst;
}

QString RehearsalTally::headline() const
{
    const QString verdict = count(RehearsalVerdict::Breaks) > 0
                                ? Tr::tr("%n host(s) would break", nullptr, count(RehearsalVerdict::Breaks))
                            : count(RehearsalVerdict::Unknown) > 0
                                ? Tr::tr("%n host(s) have no verdict", nullptr, count(RehearsalVerdict::Unknown))
                                : Tr::tr("No host would break");
    const QString text = m_versions.isEmpty() ? verdict : Tr::tr("%1 on %2").arg(verdict, someOf(m_versions, 3));
    return m_withFix ? Tr::tr("%1 with the fix").arg(text) : text;
}

QString RehearsalTally::caveats() const
{
    QSet<QString> warned;
    for (const MinorCause &minor : minorCauses()) {
        if (minor.cause.effect == Effect::Warning)
            warned << minor.cause.where;
    }
    QStringList parts;
    if (!warned.isEmpty())
        parts << Tr::tr("%n file(s) outside the highstates would break if run.", nullptr,
                        static_cast<int>(warned.size()));
    if (m_coverage.files() > 0 && !m_coverage.hasMasterFiles())
        parts << Tr::tr("No master was rehearsed, so files outside these hosts' own states were not checked.");
    if (m_coverage.hasMasterFiles() || hosts() == 1 || !m_coverage.notChecked().isEmpty())
        parts << m_coverage.sentence().text();
    return parts.join(' ').trimmed();
}

QString RehearsalTally::summary() const
{
    return (caveats() + ' ' + counts()).trimmed();
}

bool RehearsalTally::isClean() const
{
    const auto warns = [](const MinorCause &minor) { return minor.cause.effect == Effect::Warning; };
    return std::ranges::none_of(minorCauses(), warns) && m_coverage.checked() == m_coverage.files();
}

QString RehearsalTally::counts() const
{
    QStringList parts;
    for (size_t index = 0; index < m_counts.size(); ++index) {
        if (m_counts.at(index) > 0)
            parts.prepend(Tr::tr("%1: %2").arg(label(static_cast<RehearsalVerdict>(index))).arg(m_counts.at(index)));
    }
    const QString others = Tr::tr("Others of their kind stood in for %n host(s).", nullptr, m_standIns);
    return parts.join(", ") + '.' + (m_standIns > 0 ? ' ' + others : QString());
}

} // namespace saltlift

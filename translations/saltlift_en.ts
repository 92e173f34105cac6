<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>age-days</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>age-hours</name>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>age-minutes</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>and-more</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>and-more-sentences</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>estate-files-checked</name>
    <message numerus="yes">
        <source>%1 of %n file(s) checked.</source>
        <translation>
            <numerusform>%1 of %n file checked.</numerusform>
            <numerusform>%1 of %n files checked.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>highstate-shrank</name>
    <message numerus="yes">
        <source>The highstate had %n state(s) from %1, and now has %2.</source>
        <translation>
            <numerusform>The highstate had %n state from %1, and now has %2.</numerusform>
            <numerusform>The highstate had %n states from %1, and now has %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>host-files-checked</name>
    <message numerus="yes">
        <source>%1 of the host&apos;s %n file(s) checked.</source>
        <translation>
            <numerusform>%1 of the host&apos;s %n file checked.</numerusform>
            <numerusform>%1 of the host&apos;s %n files checked.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mine-shrank</name>
    <message numerus="yes">
        <source>The mine had %1 from %n minion(s), and now has it from %2. To fill it, run: salt &apos;*&apos; mine.update</source>
        <translation>
            <numerusform>The mine had %1 from %n minion, and now has it from %2. To fill it, run: salt &apos;*&apos; mine.update</numerusform>
            <numerusform>The mine had %1 from %n minions, and now has it from %2. To fill it, run: salt &apos;*&apos; mine.update</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::AccessController</name>
    <message numerus="yes">
        <source>%n host(s) cannot be scanned until you trust a new host key.</source>
        <translation>
            <numerusform>%n host cannot be scanned until you trust a new host key.</numerusform>
            <numerusform>%n hosts cannot be scanned until you trust a new host key.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::Banners</name>
    <message numerus="yes">
        <source>%n note(s). The last: %1</source>
        <translation>
            <numerusform>%n note. The last: %1</numerusform>
            <numerusform>%n notes. The last: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::CauseList</name>
    <message numerus="yes">
        <source>Repair %n…</source>
        <translation>
            <numerusform>Repair %n…</numerusform>
            <numerusform>Repair %n…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n in progress</source>
        <translation>
            <numerusform>%1: %n in progress</numerusform>
            <numerusform>%1: %n in progress</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %n</source>
        <translation>
            <numerusform>Repair %n</numerusform>
            <numerusform>Repair %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::HostKeysDialog</name>
    <message numerus="yes">
        <source>This machine does not know the keys of %n host(s). Compare each fingerprint with one from a source that you trust, such as ssh-keygen -l on the host&apos;s console. The ticked keys are added to %1.</source>
        <translation>
            <numerusform>This machine does not know the key of %n host. Compare the fingerprint with one from a source that you trust, such as ssh-keygen -l on the host&apos;s console. The ticked keys are added to %1.</numerusform>
            <numerusform>This machine does not know the keys of %n hosts. Compare each fingerprint with one from a source that you trust, such as ssh-keygen -l on the host&apos;s console. The ticked keys are added to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Trust %n key(s)</source>
        <translation>
            <numerusform>&amp;Trust %n key</numerusform>
            <numerusform>&amp;Trust %n keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::LogView</name>
    <message numerus="yes">
        <source>[%n earlier character(s) not shown]</source>
        <translation>
            <numerusform>[%n earlier character not shown]</numerusform>
            <numerusform>[%n earlier characters not shown]</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::PlanDialog</name>
    <message numerus="yes">
        <source>C&amp;heck %n host(s)</source>
        <translation>
            <numerusform>C&amp;heck %n host</numerusform>
            <numerusform>C&amp;heck %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Re&amp;hearse %n host(s) again</source>
        <translation>
            <numerusform>Re&amp;hearse %n host again</numerusform>
            <numerusform>Re&amp;hearse %n hosts again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Rehearse on %n host(s) first</source>
        <translation>
            <numerusform>&amp;Rehearse on %n host first</numerusform>
            <numerusform>&amp;Rehearse on %n hosts first</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::PlanView</name>
    <message numerus="yes">
        <source>Move %n host(s) to:</source>
        <translation>
            <numerusform>Move %n host to:</numerusform>
            <numerusform>Move %n hosts to:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repair %n host(s) &amp;first…</source>
        <translation>
            <numerusform>Repair %n host &amp;first…</numerusform>
            <numerusform>Repair %n hosts &amp;first…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::RepairController</name>
    <message numerus="yes">
        <source>The diagnosis of %n host(s) is on the clipboard.</source>
        <translation>
            <numerusform>The diagnosis of %n host is on the clipboard.</numerusform>
            <numerusform>The diagnosis of %n hosts is on the clipboard.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::ReportController</name>
    <message numerus="yes">
        <source>Removed %n run(s).</source>
        <translation>
            <numerusform>Removed %n run.</numerusform>
            <numerusform>Removed %n runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n folder(s) from the hosts.</source>
        <translation>
            <numerusform>Removed %n folder from the hosts.</numerusform>
            <numerusform>Removed %n folders from the hosts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::RunController</name>
    <message numerus="yes">
        <source>The run that %1 started on %2 is unfinished: %3 of %n host(s) done.</source>
        <translation>
            <numerusform>The run that %1 started on %2 is unfinished: %3 of %n host done.</numerusform>
            <numerusform>The run that %1 started on %2 is unfinished: %3 of %n hosts done.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::SecretDialog</name>
    <message numerus="yes">
        <source>%n more question(s) waiting. Cancel declines them all.</source>
        <translation>
            <numerusform>%n more question waiting. Cancel declines them all.</numerusform>
            <numerusform>%n more questions waiting. Cancel declines them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::SourceController</name>
    <message numerus="yes">
        <source>The master knows %n host(s).</source>
        <translation>
            <numerusform>The master knows %n host.</numerusform>
            <numerusform>The master knows %n hosts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hosts were read, with %n note(s).</source>
        <translation>
            <numerusform>The hosts were read, with %n note.</numerusform>
            <numerusform>The hosts were read, with %n notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>saltlift::Tr</name>
    <message numerus="yes">
        <source>%1 (and %n more)</source>
        <translation>
            <numerusform>%1 (and %n more)</numerusform>
            <numerusform>%1 (and %n more)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) to change</source>
        <translation>
            <numerusform>%n host to change</numerusform>
            <numerusform>%n hosts to change</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held back</source>
        <translation>
            <numerusform>%n held back</numerusform>
            <numerusform>%n held back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation>
            <numerusform>%n left out</numerusform>
            <numerusform>%n left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n already current</source>
        <translation>
            <numerusform>%n already current</numerusform>
            <numerusform>%n already current</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation>
            <numerusform>%n skipped</numerusform>
            <numerusform>%n skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>%n hour ago</numerusform>
            <numerusform>%n hours ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n succeeded</source>
        <translation>
            <numerusform>%n succeeded</numerusform>
            <numerusform>%n succeeded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n min ago</source>
        <translation>
            <numerusform>%n min ago</numerusform>
            <numerusform>%n min ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) to check</source>
        <translation>
            <numerusform>%n host to check</numerusform>
            <numerusform>%n hosts to check</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Upgrade %n host(s)</source>
        <translation>
            <numerusform>&amp;Upgrade %n host</numerusform>
            <numerusform>&amp;Upgrade %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Repair %n host(s)</source>
        <translation>
            <numerusform>&amp;Repair %n host</numerusform>
            <numerusform>&amp;Repair %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Download on %n host(s)</source>
        <translation>
            <numerusform>&amp;Download on %n host</numerusform>
            <numerusform>&amp;Download on %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Roll %n host(s) back</source>
        <translation>
            <numerusform>&amp;Roll %n host back</numerusform>
            <numerusform>&amp;Roll %n hosts back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wave(s) of minions</source>
        <translation>
            <numerusform>%n wave of minions</numerusform>
            <numerusform>%n waves of minions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n host(s)</source>
        <translation>
            <numerusform>%1: %n host</numerusform>
            <numerusform>%1: %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next: %1, with %n host(s)</source>
        <translation>
            <numerusform>Next: %1, with %n host</numerusform>
            <numerusform>Next: %1, with %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to go</source>
        <translation>
            <numerusform>%n to go</numerusform>
            <numerusform>%n to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So far %1. Next: %2, with %n host(s).</source>
        <translation>
            <numerusform>So far %1. Next: %2, with %n host.</numerusform>
            <numerusform>So far %1. Next: %2, with %n hosts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Scanning, %n to go</source>
        <translation>
            <numerusform>Scanning, %n to go</numerusform>
            <numerusform>Scanning, %n to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n at the target</source>
        <translation>
            <numerusform>%n at the target</numerusform>
            <numerusform>%n at the target</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n behind</source>
        <translation>
            <numerusform>%n behind</numerusform>
            <numerusform>%n behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n broken</source>
        <translation>
            <numerusform>%n broken</numerusform>
            <numerusform>%n broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not known</source>
        <translation>
            <numerusform>%n not known</numerusform>
            <numerusform>%n not known</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n master(s)</source>
        <translation>
            <numerusform>%n master</numerusform>
            <numerusform>%n masters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) have broken since.</source>
        <translation>
            <numerusform>%n host has broken since.</numerusform>
            <numerusform>%n hosts have broken since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rehearsing on %n host(s) first. This installs nothing.</source>
        <translation>
            <numerusform>Rehearsing on %n host first. This installs nothing.</numerusform>
            <numerusform>Rehearsing on %n hosts first. This installs nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Rehearse on %n host(s)</source>
        <translation>
            <numerusform>&amp;Rehearse on %n host</numerusform>
            <numerusform>&amp;Rehearse on %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, on %n host(s)</source>
        <translation>
            <numerusform>%1, on %n host</numerusform>
            <numerusform>%1, on %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) would break</source>
        <translation>
            <numerusform>%n host would break</numerusform>
            <numerusform>%n hosts would break</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) have no verdict</source>
        <translation>
            <numerusform>%n host has no verdict</numerusform>
            <numerusform>%n hosts have no verdict</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Others of their kind stood in for %n host(s).</source>
        <translation>
            <numerusform>Others of their kind stood in for %n host.</numerusform>
            <numerusform>Others of their kind stood in for %n hosts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rehearsed</source>
        <translation>
            <numerusform>%n rehearsed</numerusform>
            <numerusform>%n rehearsed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) to rehearse</source>
        <translation>
            <numerusform>%n host to rehearse</numerusform>
            <numerusform>%n hosts to rehearse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more of the same kinds</source>
        <translation>
            <numerusform>%n more of the same kinds</numerusform>
            <numerusform>%n more of the same kinds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) must be rehearsed before the first change.</source>
        <translation>
            <numerusform>%n host must be rehearsed before the first change.</numerusform>
            <numerusform>%n hosts must be rehearsed before the first change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the failed are safe on the old version</source>
        <translation>
            <numerusform>%n of the failed is safe on the old version</numerusform>
            <numerusform>%n of the failed are safe on the old version</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n went back</source>
        <translation>
            <numerusform>%n went back</numerusform>
            <numerusform>%n went back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n approval(s)</source>
        <translation>
            <numerusform>%n approval</numerusform>
            <numerusform>%n approvals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them with a warning</source>
        <translation>
            <numerusform>%n of them with a warning</numerusform>
            <numerusform>%n of them with a warning</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n module file(s)</source>
        <translation>
            <numerusform>%n module file</numerusform>
            <numerusform>%n module files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n extension(s)</source>
        <translation>
            <numerusform>%n extension</numerusform>
            <numerusform>%n extensions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) outside the highstates would break if run.</source>
        <translation>
            <numerusform>%n file outside the highstates would break if run.</numerusform>
            <numerusform>%n files outside the highstates would break if run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, found by %n host(s)</source>
        <translation>
            <numerusform>%1, found by %n host</numerusform>
            <numerusform>%1, found by %n hosts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>step-accept-breaks</name>
    <message numerus="yes">
        <source>Accept the %n cause(s) that the rehearsal has shown, and no other</source>
        <translation>
            <numerusform>Accept the %n cause that the rehearsal has shown, and no other</numerusform>
            <numerusform>Accept the %n causes that the rehearsal has shown, and no other</numerusform>
        </translation>
    </message>
</context>
</TS>

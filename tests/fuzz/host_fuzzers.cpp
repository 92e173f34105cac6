#include "tests/fuzz/fuzzer.h"

#include "app/host/readers/job_log.h"
#include "app/host/readers/probe_reader.h"
#include "app/host/readers/reply.h"
#include "models/base/text.h"

namespace saltlift::fuzz {

namespace {

// The input as a whole reply, and then with each of its lines tagged, which gets further into the probe's reader.
const Fuzzer probeFuzzer("probe", [](const QByteArray &input) {
    const QByteArray mark = replyMark.toByteArray();
    const QByteArray tagged = mark + QByteArray("begin\n" + input + "\nend").replace('\n', '\n' + mark) + '\n';
    require(static_cast<bool>(parseReply(tagged)), "a reply with both markers is read");
    for (const QByteArray &output : {input, tagged}) {
        const auto lines = parseReply(output);
        if (!lines)
            continue;
        require(output.contains(mark), "a reply has tagged lines");
        for (const Line &line : *lines)
            require(printable(line.from(0)) == line.from(0), "a reply's text is printable");
        const Facts facts = readFacts(*lines);
        facts.installed();
    }
});

const Fuzzer jobLogFuzzer("job-log", [](const QByteArray &input) {
    for (const bool whole : {false, true}) {
        const LogPiece piece = readLogPiece(input, whole, {"first", "second"});
        require(piece.consumed >= (whole ? input.size() : 0) && piece.consumed <= input.size(),
                "the offset is in the log");
        require(piece.percent.value_or(0) >= 0 && piece.percent.value_or(0) <= 100, "a percentage is one");
        require(printable(piece.text) == piece.text, "the log's text is printable");
    }
});

} // namespace

} // namespace saltlift::fuzz

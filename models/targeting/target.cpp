#include "models/targeting/target.h"

#include "models/base/text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <vector>

namespace saltlift {

struct TargetNode {
    enum class Kind { Term, Not, All, Any };
    Kind kind = Kind::Term;
    TargetTerm term;
    std::vector<TargetNode> operands;
};

namespace {

constexpr int deepestTarget = 64;
constexpr qsizetype mostTargetWords = 10'000;

// Counts the closing parentheses at the end of a word that have no opening one in it. E@(web|db) has none of those.
qsizetype unpairedClosers(QStringView word)
{
    const qsizetype spare = (word.count(')') - word.count(u"\\)")) - (word.count('(') - word.count(u"\\("));
    qsizetype closers = 0;
    while (closers < spare && word.chopped(closers).endsWith(')'))
        ++closers;
    return closers;
}

// Salt needs spaces around parentheses, but people often leave them out. Splitting stops once there are too many words.
QStringList targetWords(const QString &expression)
{
    QStringList words;
    const QString simple = expression.simplified();
    for (QStringView word : QStringView(simple).split(' ', Qt::SkipEmptyParts)) {
        while ((word.startsWith('(') || word.startsWith(u"not(")) && words.size() <= mostTargetWords) {
            const qsizetype length = word.startsWith('(') ? 1 : 3;
            words << word.first(length).toString();
            word = word.sliced(length);
        }
        if (words.size() > mostTargetWords)
            break;
        const qsizetype closers = unpairedClosers(word);
        if (word.size() > closers)
            words << word.chopped(closers).toString();
        words << QStringList(closers, QStringLiteral(")"));
    }
    return words;
}

class TargetParser
{
    Q_DECLARE_TR_FUNCTIONS(Target)

public:
    using Parsed = Result<TargetNode, QString>;

    TargetParser(QStringList words, Target::TermReader readTerm)
        : m_words(std::move(words)), m_readTerm(std::move(readTerm))
    {}

    Parsed parseAll()
    {
        if (m_words.isEmpty())
            return tr("The target is empty.");
        if (m_words.size() > mostTargetWords)
            return tr("The target has more than %1 words; name many hosts with L@.").arg(mostTargetWords);
        Parsed node = parseChain(TargetNode::Kind::Any, 0);
        if (node && m_next < m_words.size())
            return isNext(u")") ? tr("The target has a \")\" without its \"(\".") : missingOperator();
        return node;
    }

private:
    bool isNext(QStringView word) const
    {
        return m_next < m_words.size() && m_words[m_next].compare(word, Qt::CaseInsensitive) == 0;
    }

    bool take(QStringView word)
    {
        if (!isNext(word))
            return false;
        ++m_next;
        return true;
    }

    QString shownWord(qsizetype index) const { return printableLine(m_words[index].left(80)); }

    QString missingOperator() const
    {
        return tr(R"(The target needs "and" or "or" before "%1".)").arg(shownWord(m_next));
    }

    Parsed parseChain(TargetNode::Kind kind, int depth)
    {
        const bool any = kind == TargetNode::Kind::Any;
        TargetNode node{kind};
        // As in Salt, "a not b" is "a and not b".
        do {
            Parsed next = any ? parseChain(TargetNode::Kind::All, depth) : parseOperand(depth);
            if (!next)
                return next;
            node.operands.push_back(std::move(*next));
        } while (any ? take(u"or") : take(u"and") || isNext(u"not"));
        return node;
    }

    Parsed parseOperand(int depth)
    {
        if (depth > deepestTarget)
            return tr("The target is nested more than %1 deep.").arg(deepestTarget);
        if (m_next == m_words.size())
            return tr("The target ends too early, after \"%1\".").arg(shownWord(m_next - 1));
        if (isNext(u"and") || isNext(u"or") || isNext(u")"))
            return tr("The target needs a pattern before \"%1\".").arg(shownWord(m_next));
        if (take(u"not")) {
            Parsed inner = parseOperand(depth + 1);
            if (!inner)
                return inner;
            TargetNode node{TargetNode::Kind::Not};
            node.operands.push_back(std::move(*inner));
            return node;
        }
        if (take(u"(")) {
            Parsed inner = parseChain(TargetNode::Kind::Any, depth + 1);
            if (inner && !take(u")"))
                return m_next < m_words.size() ? missingOperator() : tr("The target has a \"(\" without its \")\".");
            return inner;
        }
        const auto term = m_readTerm(m_words[m_next]);
        if (!term)
            return tr("The target cannot use \"%1\": %2.").arg(shownWord(m_next), term.error());
        ++m_next;
        return TargetNode{TargetNode::Kind::Term, *term};
    }

    QStringList m_words;
    Target::TermReader m_readTerm;
    qsizetype m_next = 0;
};

TermMatch evaluateTarget(const TargetNode &node, const Host &host)
{
    if (node.kind == TargetNode::Kind::Term)
        return node.term(host);
    if (node.kind == TargetNode::Kind::Not) {
        const TermMatch inner = evaluateTarget(node.operands.front(), host);
        if (inner == TermMatch::Undecided)
            return inner;
        return inner == TermMatch::Yes ? TermMatch::No : TermMatch::Yes;
    }
    const bool any = node.kind == TargetNode::Kind::Any;
    const TermMatch decisive = any ? TermMatch::Yes : TermMatch::No;
    TermMatch result = any ? TermMatch::No : TermMatch::Yes;
    for (const TargetNode &operand : node.operands) {
        const TermMatch match = evaluateTarget(operand, host);
        if (match == decisive)
            return match;
        if (match == TermMatch::Undecided)
            result = match;
    }
    return result;
}

} // namespace

Result<Target> Target::parse(const QString &expression)
{
    return parse(targetWords(expression), parseTargetTerm);
}

Result<Target> Target::parse(const QStringList &words, const TermReader &readTerm)
{
    auto root = TargetParser(words, readTerm).parseAll();
    if (!root)
        return Error{ErrorId::BadTarget, root.error()};
    Target target;
    target.m_root = std::make_shared<const TargetNode>(std::move(*root));
    target.m_words = words;
    return target;
}

bool Target::looksLikeExpression(const QString &text)
{
    // A leading "not" alone does not make a target, since "not installed" is a status to search for.
    static const QRegularExpression targetSyntax(
        QStringLiteral(R"([*?]|\[.+\]|(^|[\s(])[A-Z]@|\S\s+(and|or)\s+\S|^\S+,\S+$)"));
    return targetSyntax.match(text.trimmed()).hasMatch();
}

TermMatch Target::match(const Host &host) const
{
    return m_root ? evaluateTarget(*m_root, host) : TermMatch::Yes;
}

} // namespace saltlift

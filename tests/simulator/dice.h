#pragma once

#include "app/async/clock.h"

#include <QRandomGenerator>

namespace saltlift::simulator {

/// Every choice of a simulation, from one seed. Roll once a statement: C++ leaves the order of arguments open.
class Dice : public QRandomGenerator
{
public:
    using QRandomGenerator::QRandomGenerator;

    bool percent(int chance) { return bounded(100) < chance; }
    int between(int least, int most) { return bounded(least, most + 1); }
    std::chrono::seconds seconds(int least, int most) { return std::chrono::seconds(between(least, most)); }
    Milliseconds time(Milliseconds least, Milliseconds most)
    {
        return Milliseconds(between(static_cast<int>(least.count()), static_cast<int>(most.count())));
    }

    template <typename T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[bounded(static_cast<int>(choices.size()))];
    }
};

} // namespace saltlift::simulator

#pragma once

#include "app/inventory/collector.h"
#include "app/inventory/table/table_header.h"

namespace saltlift::inventory {

/// CSV or TSV as spreadsheets save it. Throws Refusal.
void readTable(const QString &text, const TableHeader &header, Collector &collector);

} // namespace saltlift::inventory

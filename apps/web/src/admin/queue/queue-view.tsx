import { dayOf, formatDay, type Locale } from "@prokura/core";
import type { Queue, QueueFilter, QueueRow } from "@prokura/signoff/queue";
import type { ReactNode } from "react";
import { currentLocale } from "@/server/locale";
import { PageLinks } from "@/ui/page-links";
import { queueAddress, viewOf } from "./address";
import type { ShownCase } from "./case-row";
import { CaseTable } from "./case-table";
import { elapsed } from "./elapsed";
import { NothingHere } from "./empty";
import { FilterForm } from "./filter-form";
import { HandOver } from "./hand-over";
import { SearchForm } from "./search-form";
import { UnassignedNotice, Views } from "./views";
import { casesWords } from "./words";

interface Props {
  queue: Queue;
  filter: QueueFilter;
  staffId: string;
}

export async function QueueView({ queue, filter, staffId }: Props): Promise<ReactNode> {
  const locale = await currentLocale();
  const { rows, next, total, counts, colleagues } = queue;
  const { q, after, whose = "all", ...others } = filter;
  const isNarrowed = whose !== "all" || Object.keys(others).length > 0;
  const view = viewOf(filter);
  const active = colleagues.filter(({ isActive }) => isActive);
  return (
    <>
      {counts.unassigned.count > 0 && view !== "unassigned" && <UnassignedNotice count={counts.unassigned} />}
      <div className="mt-6 flex flex-wrap gap-x-6 gap-y-3">
        <Views current={view} counts={counts} />
        <SearchForm typed={q} />
      </div>
      <FilterForm filter={filter} colleagues={colleagues} isOpen={isNarrowed && !view} />
      <CaseTable
        key={queueAddress(filter)}
        cases={rows.map((row) => shown(row, queue, locale))}
        total={casesWords(total.count, total.isCapped)[locale]}
        colleagues={active}
        staffId={staffId}
        empty={rows.length === 0 && <NothingHere filter={filter} isNarrowed={isNarrowed} />}
      />
      <PageLinks
        first={after && queueAddress({ ...filter, after: undefined })}
        next={next && queueAddress({ ...filter, after: next })}
      />
      <HandOver colleagues={active} />
    </>
  );
}

function shown(
  { waitingSince, assigneeId, ...row }: QueueRow,
  { colleagues }: Queue,
  locale: Locale,
): ShownCase {
  return {
    ...row,
    kind: row.kind[locale],
    status: row.status[locale],
    since: row.turn ? elapsed(waitingSince, locale) : formatDay(dayOf(waitingSince)),
    followUpOn: row.followUpOn && formatDay(row.followUpOn),
    assignee: colleagues.find(({ id }) => id === assigneeId)?.name,
  };
}

import { boolean, date, index, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { id } from "./columns";
import { companyId } from "./companies";
import { flowRecords } from "./flows";
import { companyRows } from "./policies";

/** The incorporation, so that one begun afresh starts with a clean roadmap. */
const recordId = () =>
  uuid()
    .notNull()
    .references(() => flowRecords.id);

/** The founder's column of the roadmap. The staff's is the case's `passed`, and neither writes to the other. */
export const roadmapMarks = pgTable(
  "roadmap_marks",
  {
    id: id(),
    companyId: companyId(),
    recordId: recordId(),
    step: text().notNull(),
    markedOn: date().notNull(),
    /** By a person's own click in a form. No other mark ends a reminder. */
    inPerson: boolean().notNull(),
    notarisedOn: date(),
    registerCourt: text(),
    registerNumber: text(),
    registeredOn: date(),
  },
  (table) => [
    unique().on(table.recordId, table.step),
    index().on(table.companyId),
    index().on(table.notarisedOn),
    index().on(table.registeredOn),
    companyRows(),
  ],
);

/** What the deadlines depend on and the incorporation did not ask. */
export const roadmapDetails = pgTable(
  "roadmap_details",
  {
    id: id(),
    companyId: companyId(),
    recordId: recordId().unique(),
    businessStartsOn: date(),
    land: text(),
  },
  (table) => [index().on(table.companyId), index().on(table.businessStartsOn), companyRows()],
);

export type RoadmapMark = typeof roadmapMarks.$inferSelect;

import type { HistoryEntry, Text } from "@prokura/core";
import type { Cell } from "../server/csv";
import { approvalInWords, channelWords } from "./words";

const head: Text[] = [
  { de: "Nr.", en: "No." },
  { de: "Zeit (UTC)", en: "Time (UTC)" },
  { de: "Wer", en: "Who" },
  { de: "Über", en: "Through" },
  { de: "Chat", en: "Conversation" },
  { de: "Was", en: "What" },
  { de: "Aktion", en: "Action" },
  { de: "Freigabe", en: "Approval" },
  { de: "Nimmt zurück", en: "Takes back" },
  { de: "Datensatz", en: "Record" },
  { de: "Angabe", en: "Field" },
  { de: "Vorher", en: "Before" },
  { de: "Nachher", en: "After" },
];

function rowsOf(entry: HistoryEntry): Cell[][] {
  const { revision, at, by, via, conversationId, label, action, approval, reverts, records } = entry;
  const shared = [
    revision,
    at.toISOString(),
    by,
    channelWords[via],
    conversationId,
    label,
    action,
    approval && approvalInWords(approval),
    reverts,
  ];
  const changed = records.flatMap(({ title, lines }) =>
    lines.map(({ label, before, after }) => [title, label, before, after]),
  );
  return (changed.length > 0 ? changed : [["", "", "", ""]]).map((cells) => [...shared, ...cells]);
}

/** A row per changed value, from the `first` page on. */
export async function* historyRows(
  readPage: (before?: number) => Promise<HistoryEntry[]>,
  first: HistoryEntry[],
): AsyncGenerator<Cell[][]> {
  yield [head];
  for (let page = first; page.length > 0; page = await readPage(page.at(-1)?.revision))
    yield page.flatMap(rowsOf);
}

import { defineRoom } from "@prokura/core";
import { getRoadmap } from "./actions/get";
import { markStep } from "./actions/mark-step";
import { unmarkStep } from "./actions/unmark-step";
import { updateDetails } from "./actions/update-details";
import { describeDetails, describeMarks, roadmapTitle } from "./describers";
import { ownerActions, ownerTables } from "./owners";
import { reopenIncorporation } from "./reopen";

export const roadmap = defineRoom({
  id: "roadmap",
  title: roadmapTitle,
  summary: {
    de: "Die Schritte und Fristen vom Notar bis zum Transparenzregister",
    en: "Steps and deadlines from the notary to the Transparenzregister",
  },
  roles: ["owner", "member"],
  suits: ({ submitted }) => submitted.includes("incorporation"),
  actions: [getRoadmap, markStep, unmarkStep, updateDetails, ...ownerActions, reopenIncorporation],
  tables: {
    roadmap_marks: describeMarks,
    roadmap_details: describeDetails,
    ...ownerTables,
  },
  examples: new URL("./examples.txt", import.meta.url),
  prompt:
    "The incorporation is submitted. Take dates and amounts from roadmap.get; never work them out. A mark files nothing, and yours ends no reminder until the user confirms it on the roadmap page.",
  starters: [
    { de: "Was sind die nächsten Schritte?", en: "What are the next steps?" },
    { de: "Wie viel muss jeder Gründer einzahlen?", en: "How much does each founder have to deposit?" },
    { de: "Wir waren beim Notar", en: "We have been to the notary" },
  ],
});

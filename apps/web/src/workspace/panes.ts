import type { Person } from "@prokura/signoff";
import type { ReactNode } from "react";
import { RoadmapPane } from "@/roadmap/roadmap-pane";

export type Pane = (props: { person: Person }) => Promise<ReactNode>;

/** What stands beside the chat in a room without a form. The server draws it again after each change. */
export const panes: Record<string, Pane> = { roadmap: RoadmapPane };

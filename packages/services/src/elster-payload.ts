import type { ElsterEntry, ElsterForm } from "@prokura/core";
import type { XmlTree } from "./xml";

/** The form without an envelope: what ERiC is to send, and what Mein ELSTER imports. */
export function elsterPayload({
  schema: { root, wrapper, namespace, version },
  entries,
}: ElsterForm): XmlTree {
  const tree = treeOf(entries);
  return { [root]: { "@xmlns": namespace, "@version": version, ...(wrapper ? { [wrapper]: tree } : tree) } };
}

function treeOf(entries: ElsterEntry[]): XmlTree {
  const root: XmlTree = {};
  for (const { at, value } of entries) {
    if (value !== undefined) at.split("/").reduce(childOf, root)["#text"] = value;
  }
  return root;
}

/** `step` is a name, with its position in brackets unless that is the first. */
function childOf(parent: XmlTree, step: string): XmlTree {
  const [name = "", position = "1"] = step.split(/[[\]]/);
  parent[name] ??= [];
  const siblings = parent[name] as XmlTree[];
  siblings[Number(position) - 1] ??= {};
  return siblings[Number(position) - 1] as XmlTree;
}

import type { Equipment } from "@prokura/agent";
import { corpusOf } from "@prokura/catalog";
import { type Action, type Catalog, defineCatalog, type Room, type Router } from "@prokura/core";
import { createRouter } from "@prokura/router";

const copies = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const copyOf = (action: Action, copy: number): Action => ({ ...action, id: `${action.id}_${copy}` });

/** Each letter moved along the alphabet: as many and as varied words, about something else. */
function inOtherWords(text: string, copy: number): string {
  return text
    .toLowerCase()
    .replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + copy) % 26)));
}

/** Really trained on nine copies of each built action, each with examples of its own. */
export function tenfoldRouter(catalog: Catalog): Router {
  const corpus = corpusOf(catalog);
  const intents = corpus.intents.filter(({ id }) => catalog.actions.has(id));
  const examples = corpus.examples.filter(({ label }) => catalog.actions.has(label));
  return createRouter({
    ...corpus,
    intents: corpus.intents.concat(
      copies.flatMap((copy) =>
        intents.map(({ id, room, summary: { de, en } }) => ({
          id: `${id}_${copy}`,
          room,
          summary: { de: inOtherWords(de, copy), en: inOtherWords(en, copy) },
        })),
      ),
    ),
    examples: corpus.examples.concat(
      copies.flatMap((copy) =>
        examples.map(({ label, text }) => ({ label: `${label}_${copy}`, text: inOtherWords(text, copy) })),
      ),
    ),
  });
}

export function inSameRooms(equipment: Equipment): Equipment {
  const rooms = equipment.catalog.rooms.map((room) => ({
    ...room,
    actions: room.actions.concat(
      copies.flatMap((copy) => room.actions.map((action) => copyOf(action, copy))),
    ),
  }));
  return { ...equipment, catalog: defineCatalog(rooms) };
}

export function inTenfoldRooms(equipment: Equipment): Equipment {
  const { catalog, library } = equipment;
  const rooms = copies.flatMap((copy) =>
    catalog.rooms.map(({ flow, submissions, ...room }) => ({
      ...room,
      id: `${room.id}_${copy}`,
      actions: room.actions.map((action) => copyOf(action, copy)),
    })),
  );
  const playbooks = copies.flatMap((copy) =>
    library.playbooks.map((playbook) => ({
      ...playbook,
      name: `${playbook.name}-${copy}`,
      room: `${playbook.room}_${copy}`,
    })),
  );
  return withMore(equipment, rooms, playbooks);
}

function withMore(
  equipment: Equipment,
  rooms: Room[],
  playbooks: Equipment["library"]["playbooks"],
): Equipment {
  const { catalog, library } = equipment;
  return {
    ...equipment,
    catalog: defineCatalog([...catalog.rooms, ...rooms]),
    library: { ...library, playbooks: [...library.playbooks, ...playbooks] },
  };
}

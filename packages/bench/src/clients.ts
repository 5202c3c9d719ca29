import type { Sql } from "@prokura/db";
import { sql } from "drizzle-orm";
import type { Figure } from "./figures";
import { type Calls, growthFigures } from "./growth";
import { drawn, endings, firstNames, oneOf, stems, trades } from "./invented-names";

const towns =
  "Berlin Hamburg München Köln Frankfurt Stuttgart Düsseldorf Leipzig Dresden Hannover Nürnberg Bremen";

const calls: Calls = {
  "the first page": ["client.list", {}],
  "the archive": ["client.list", { archived: true }],
  "search for one letter": ["client.list", { search: "s" }],
  "search for a surname": ["client.list", { search: "gruenberger" }],
  "search for a full name": ["client.list", { search: "Weißmann Logistik GmbH" }],
  "search for a rare name": ["client.list", { search: "acme" }],
  "search for two common words that never meet": ["client.list", { search: "kaffee logistik" }],
  "search for a town": ["client.list", { search: "köln" }],
  "search for a trade in a town": ["client.list", { search: "kaffee dresden" }],
  "search for an address": ["client.list", { search: "post77@example.com" }],
  "search for a number": ["client.list", { search: "10500" }],
  "search with a typo": ["client.list", { search: "Rosnethal" }],
  "search for a rare name with a typo": ["client.list", { search: "amce" }],
  "search without a hit": ["client.list", { search: "xylophon gmbh" }],
  "one client by name": ["client.get", { client: "Acme" }],
};

/** One in twenty is archived. */
async function seedClients(owner: Sql, companyId: string, count: number): Promise<void> {
  await owner.execute(sql`update companies set legal_form = 'gmbh' where id = ${companyId}`);
  await owner.execute(sql`
    insert into clients (company_id, number, name, contact_name, email, postcode, city, archived_on)
    select ${companyId}, 10000 + n,
      case when n = 1 then 'ACME GmbH' else concat_ws(' ',
        ${oneOf("stem", stems)} || ${oneOf("ending", endings)}, ${oneOf("trade", trades)}, ${oneOf("form", "GmbH UG KG")}) end,
      ${oneOf("given", firstNames)}, 'post' || n || '@example.com', 20000 + ${drawn("postcode", 70_000)},
      ${oneOf("town", towns)}, case when n % 20 = 0 then current_date end
    from generate_series(1, ${count}::int) n`);
  await owner.execute(sql`vacuum (analyze) clients, client_words`);
}

/** Each through the runner, among few clients and among a hundred times as many. */
export const clientFigures = (): AsyncGenerator<Figure> => growthFigures("clients", seedClients, calls);

import { randomUUID } from "node:crypto";
import { cases, companies, deliveries, letters, submissions } from "@prokura/db";

export const daysAgo = (days) => new Date(Date.now() - days * 24 * 3600 * 1000);

/** A case of a new company, put in through the owner's connection. Unless `values` say otherwise, it has just come in. */
export async function addCase(db, values = {}) {
  const id = randomUUID();
  const about = { companyId: id, kind: "incorporation", subject: "" };
  const snapshot = { sections: [], reports: [], warnings: [] };
  await db.unsafeOwner.insert(companies).values({ id });
  await db.unsafeOwner
    .insert(submissions)
    .values({ id, ...about, input: {}, snapshot, handedOver: true, submittedAt: new Date() });
  const [row] = await db.unsafeOwner
    .insert(cases)
    .values({
      ...about,
      submissionId: id,
      reference: "2222-2222",
      title: "Elbtal Rösterei UG",
      sender: { name: "Mara Lindner", email: "mara@example.com" },
      recipient: { name: "Notariat Seidel", email: "notariat@example.com" },
      state: "open",
      turn: "staff",
      ...values,
    })
    .returning();
  return row;
}

export async function addLetter(db, companyId, values = {}) {
  const words = { de: "Vertraulich", en: "Vertraulich" };
  const [row] = await db.unsafeOwner
    .insert(deliveries)
    .values({
      companyId,
      recipientId: randomUUID(),
      topic: randomUUID(),
      state: "failed",
      ...values,
    })
    .returning();
  await db.unsafeOwner.insert(letters).values({ deliveryId: row.id, companyId, subject: words, text: words });
  return row;
}

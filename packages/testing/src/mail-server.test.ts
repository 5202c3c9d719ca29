import { createTransport } from "nodemailer";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { startMailServer } from "./mail-server";

const server = await startMailServer();
const transport = createTransport(server.url);
const letter = { from: "Prokura <post@example.com>", to: "notar@example.test", text: "Grüße" };
beforeEach(server.reset);
afterAll(server.close);

describe("the mail server", () => {
  it("keeps what was sent, byte for byte", async () => {
    const bytes = Uint8Array.from({ length: 256 }, (_, index) => index);
    const arrival = server.waitFor(1);
    const { messageId } = await transport.sendMail({
      ...letter,
      bcc: "kopie@example.test",
      replyTo: "lucja@example.com",
      subject: "Gründung: Łucja Şahin",
      attachments: [{ filename: "Übersicht.pdf", content: Buffer.from(bytes) }],
    });
    expect(await arrival).toEqual([
      {
        recipients: ["notar@example.test", "kopie@example.test"],
        from: "post@example.com",
        fromName: "Prokura",
        replyTo: "lucja@example.com",
        subject: "Gründung: Łucja Şahin",
        text: expect.stringMatching(/^Grüße\s*$/),
        messageId,
        attachments: [{ fileName: "Übersicht.pdf", mimeType: "application/pdf", bytes }],
      },
    ]);
  });

  it.each([
    ["refuse", 550],
    ["defer", 451],
  ])("can %s all recipients of one mail with %i", async (fault, responseCode) => {
    server.failNext(fault);
    await expect(transport.sendMail({ ...letter, cc: "kopie@example.test" })).rejects.toMatchObject({
      responseCode,
    });
    expect(server.messages).toEqual([]);
    await transport.sendMail(letter);
    expect(server.messages).toHaveLength(1);
  });

  it("can take a mail and hang up before saying so", async () => {
    server.failNext("drop");
    const error = await transport.sendMail(letter).catch((thrown) => thrown);
    expect([error.code, error.responseCode]).toEqual(["ECONNECTION", undefined]);
    expect(server.messages).toHaveLength(1);
  });

  it("says how many mails came when too few did", async () => {
    await expect(server.waitFor(2, 1)).rejects.toThrow("Expected 2 mails within 1 ms, got 0.");
  });
});

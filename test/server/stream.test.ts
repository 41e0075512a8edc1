import { expect, test, vi } from "vitest";
import { Stream } from "../../src/server/stream.ts";
import { finding, hosting, seatsAt } from "./hosting.ts";

test("a slow reader is queued one message, catches up with one more, and is dropped if it never reads", async () => {
  const { url, rooms } = await hosting();
  const [host] = await seatsAt(url, { rules: "wfrp2" });
  const [room, connection] = [rooms.room(host.card.table), { once() {}, destroy: vi.fn() }];
  const stream = new Stream(connection, room.hosted, room.hosted.terms.seats[0], 0);
  room.streams.add(stream);
  for (let after = 0; after < 20; after += 1) await host.play({ after, command: finding });
  for (let beats = 0; beats < 3; beats += 1) stream.beat();
  expect(connection.destroy).toHaveBeenCalledOnce();
  const reader = stream.body.getReader();
  const next = async () => JSON.parse(`${(await reader.read()).value}`.split("data: ")[1]);
  expect([(await next()).log.length, (await next()).log.length]).toEqual([0, 20]);
});

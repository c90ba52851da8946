import { create, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { Page, WebSocketRoute } from "@playwright/test";
import {
  type ClientMessage,
  ClientMessageSchema,
  type ServerMessage,
  ServerMessageSchema,
} from "../src/gen/hexfleet/session_pb";

type Told = MessageInitShape<typeof ServerMessageSchema>["kind"];

/** Stands between a page and the server, from the page's next load on. */
export async function tap(page: Page) {
  let route: WebSocketRoute | undefined;
  const wire = {
    /** Says whether a message gets through to the server. */
    up: (_: ClientMessage["kind"], _request: number): boolean => true,
    /** May alter a message on its way to the page. */
    down: (_: ServerMessage["kind"]): void => {},
    /** How many sockets the page has opened. */
    links: 0,
    tell: (kind: Told, request = 0) =>
      route?.send(
        Buffer.from(toBinary(ServerMessageSchema, create(ServerMessageSchema, { kind, request }))),
      ),
    cut: () => route?.close(),
  };
  await page.routeWebSocket(/ws$/, (client) => {
    route = client;
    wire.links++;
    const server = client.connectToServer();
    client.onMessage((data) => {
      const { kind, request } = fromBinary(ClientMessageSchema, data as Buffer);
      if (wire.up(kind, request)) server.send(data);
    });
    server.onMessage((data) => {
      const { kind, request } = fromBinary(ServerMessageSchema, data as Buffer);
      wire.down(kind);
      if (client === route) wire.tell(kind, request);
    });
  });
  await page.reload();
  return wire;
}

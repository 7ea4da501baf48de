// What the server needs of ssh2 and its interface leaves out.
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import type { Connection, Session } from 'ssh2';

interface Protocol {
  _packetRW: {
    write: {
      allocStartKEX: number;
      alloc(length: number, force: true): Buffer;
      finalize(packet: Buffer, force: true): Buffer;
    };
  };
}

const DISCONNECT = 1;
const BY_APPLICATION = 11;

/** Says why a connection is ending, in the packet whose text clients print. ssh2 always sends it empty. */
export function sendFarewell(client: Connection, words: string): void {
  try {
    const protocol = (client as unknown as { _protocol: Protocol })._protocol;
    const { write } = protocol._packetRW;
    const text = Buffer.from(words);
    const payload = Buffer.alloc(13 + text.length);
    payload[0] = DISCONNECT;
    payload.writeUInt32BE(BY_APPLICATION, 1);
    payload.writeUInt32BE(text.length, 5);
    text.copy(payload, 9);
    const packet = write.alloc(payload.length, true);
    payload.copy(packet, write.allocStartKEX);
    const { sendPacket } = createRequire(import.meta.url)('ssh2/lib/protocol/utils.js');
    sendPacket(protocol, write.finalize(packet, true), true);
  } catch {
    // The connection is broken already, and ends without the words.
  }
}

/** The largest packet that the client says it takes. Told 0, ssh2 would loop for ever on the first write. */
export function packetSizeOf(session: Session): number {
  return (session as unknown as { _chanInfo: { outgoing: { packetSize: number } } })._chanInfo.outgoing
    .packetSize;
}

export function socketOf(client: Connection): Socket {
  return (client as unknown as { _sock: Socket })._sock;
}
